"""A few pages to leaf through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Reporter, Scene, no_report, step_of
from pocket24.scenes.navigation import BACK, Action, Later, close_and
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

Page = Callable[[Canvas], None]


@dataclass(frozen=True)
class Doorway:
    """A page on which one more key does something."""

    page: Page
    meaning: Meaning
    move: Later

    def __call__(self, canvas: Canvas) -> None:
        self.page(canvas)


class Pages(Scene):
    """Going on from the last page closes the pages, and `then` follows."""

    kinds = ("up", "down", "submit", "back")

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

    def takes(self, meaning: Meaning) -> bool:
        page = self._pages[self._index]
        return super().takes(meaning) or (isinstance(page, Doorway) and meaning == page.meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        last, page = len(self._pages) - 1, self._pages[self._index]
        if isinstance(page, Doorway) and meaning == page.meaning:
            return page.move()
        if meaning.kind == "back":
            return BACK
        if meaning.kind == "submit" and self._index == last:
            return close_and(self._then) if self._then else BACK
        self._index = min(max(self._index + step_of(meaning), 0), last)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        self._pages[self._index](canvas)
        position = widgets.position(self._index, len(self._pages))
        widgets.legend(canvas, position, [widgets.BACK, widgets.NEXT])

    def report(self, now: int) -> Report:
        return self._reporter(now)
