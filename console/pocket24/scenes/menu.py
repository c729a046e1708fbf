"""A numbered list to choose from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pocket24.game.phrase import Text
from pocket24.scenes.base import CHOOSE, DOWN, RETURN, UP, Next, Report, Reporter, Scene
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded

_ROWS = len(widgets.BODY_LINES)
_ROW_WIDTH = WIDTH - 4


class Item(NamedTuple):
    """An action that returns no scene stays in the menu."""

    label: Text
    action: Callable[[], Scene | None]
    value: Text = ""


class Menu(Scene):
    """`items` is asked afresh each time, so a value shows its change at once."""

    def __init__(
        self,
        title: Text,
        items: Callable[[], Sequence[Item]],
        back: Next | None,
        *,
        notes: Sequence[Text] = (),
        cursor: int = 0,
        first_number: int = 1,
        name: str = "menu",
        reporter: Reporter = lambda now: {},
    ) -> None:
        self.name = name
        self._title, self._notes, self._items, self._back = title, notes, items, back
        self._first_number, self._reporter = first_number, reporter
        self._top = 0
        self._move_to(cursor)

    def press(self, key: str, now: int) -> Scene:
        items = self._items()
        if key in (UP, DOWN):
            self._move_to((self._cursor + (1 if key == DOWN else -1)) % len(items))
        elif key == RETURN and self._back:
            return self._back()
        elif key == CHOOSE:
            return items[self._cursor].action() or self
        elif key.isdigit() and 0 <= int(key) - self._first_number < len(items):
            self._move_to(int(key) - self._first_number)
            return items[self._cursor].action() or self
        return self

    def draw(self, canvas: Canvas, now: int) -> None:
        items = self._items()
        widgets.header(canvas, self._title, *self._notes)
        for index, y in zip(range(self._top, len(items)), widgets.BODY_LINES, strict=False):
            canvas.text(2, y, f"[{index + self._first_number}]")
            canvas.text(15, y, items[index].label)
            canvas.text(_ROW_WIDTH - 2, y, items[index].value, "right")
            if index == self._cursor:
                canvas.invert(0, y - 1, rounded(_ROW_WIDTH, 13))
        if len(items) > _ROWS:
            widgets.scroll_bar(canvas, self._top, _ROWS, len(items))
        back = [widgets.BACK] if self._back else []
        widgets.legend(canvas, widgets.UP_DOWN, [*back, widgets.OK])

    def report(self, now: int) -> Report:
        return self._reporter(now)

    def _move_to(self, cursor: int) -> None:
        self._cursor = cursor
        self._top = min(max(self._top, cursor - _ROWS + 1), cursor)
