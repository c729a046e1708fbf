"""A few pages to leaf through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pocket24.scenes.base import CHOOSE, DOWN, RETURN, UP, Report, Reporter, Scene, no_report
from pocket24.scenes.events import Press
from pocket24.scenes.navigation import BACK, Action, Later, Move, close_and
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

Page = Callable[[Canvas], None]


@dataclass(frozen=True)
class Doorway:
    """A page on which one more key does something."""

    page: Page
    key: str
    move: Later

    def __call__(self, canvas: Canvas) -> None:
        self.page(canvas)


class Pages(Scene):
    """Going on from the last page closes the pages, and `then` follows."""

    def __init__(
        self,
        name: str,
        pages: Sequence[Page],
        *,
        then: Action | None = None,
        reporter: Reporter = no_report,
    ) -> None:
        self.name, self._pages, self._then, self._reporter = name, pages, then, reporter
        self._index = 0

    def press(self, press: Press) -> Move | None:
        last, page = len(self._pages) - 1, self._pages[self._index]
        if isinstance(page, Doorway) and press.key == page.key:
            return page.move()
        if press.key == RETURN:
            return BACK
        if press.key == CHOOSE and self._index == last:
            return close_and(self._then) if self._then else BACK
        step = {UP: -1, DOWN: 1, CHOOSE: 1}.get(press.key, 0)
        self._index = min(max(self._index + step, 0), last)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        self._pages[self._index](canvas)
        position = widgets.position(self._index, len(self._pages))
        widgets.legend(canvas, position, [widgets.BACK, widgets.NEXT])

    def report(self, now: int) -> Report:
        return self._reporter(now)
