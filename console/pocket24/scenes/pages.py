"""A few pages to leaf through."""

from collections.abc import Callable, Sequence

from pocket24.scenes.base import CHOOSE, DOWN, RETURN, UP, Next, Report, Reporter, Scene
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

Page = Callable[[Canvas], None]


class Pages(Scene):
    def __init__(
        self,
        name: str,
        pages: Sequence[Page],
        *,
        then: Next,
        back: Next,
        reporter: Reporter = lambda now: {},
    ) -> None:
        self.name, self._pages, self._then, self._back = name, pages, then, back
        self._reporter = reporter
        self._index = 0

    def press(self, key: str, now: int) -> Scene:
        last = len(self._pages) - 1
        if key == RETURN:
            return self._back()
        if key == CHOOSE and self._index == last:
            return self._then()
        step = {UP: -1, DOWN: 1, CHOOSE: 1}.get(key, 0)
        self._index = min(max(self._index + step, 0), last)
        return self

    def draw(self, canvas: Canvas, now: int) -> None:
        self._pages[self._index](canvas)
        position = widgets.position(self._index, len(self._pages))
        widgets.legend(canvas, position, [widgets.BACK, widgets.NEXT])

    def report(self, now: int) -> Report:
        return self._reporter(now)
