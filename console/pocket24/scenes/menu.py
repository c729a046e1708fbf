"""A numbered list to choose from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pocket24.game.phrase import Phrase, Text
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Reporter, Scene, no_report, step_of
from pocket24.scenes.navigation import BACK
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded

_ROWS = len(widgets.BODY_LINES)
_ROW_WIDTH = WIDTH - 4
_HIGHEST_DIGIT = 9


class Item(NamedTuple):
    """An action that returns no move stays in the menu, and a phrase is shown as a banner."""

    name: str
    label: Text
    action: Move | Callable[[], Move | Phrase | None]
    value: Text = ""


class Menu(Scene):
    """Items that come from a function are asked for each time, so a change shows at once.

    `notes` stand at the right of the header. `cursor` names the item that is marked at first.
    """

    kinds = ("digit", "up", "down", "scroll", "submit", "back")
    shows_charge = True

    def __init__(
        self,
        title: Text,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        *,
        back: Move | None = BACK,
        notes: Callable[[], Sequence[Text]] = tuple,
        cursor: str = "",
        first_number: int = 1,
        name: str = "menu",
        reporter: Reporter = no_report,
        unasked: bool = False,
    ) -> None:
        self.name, self.unasked = name, unasked
        self._items = items if callable(items) else lambda: items
        self._title, self._notes, self._back = title, notes, back
        self._first_number, self._reporter = first_number, reporter
        self._banner: Phrase | None = None
        self._top = self._cursor = 0
        names = self.item_names()
        self._move_to(names.index(cursor) if cursor in names else 0)

    def enter(self, now: int) -> None:
        super().enter(now)
        self._move_to(min(self._cursor, len(self._items()) - 1))

    def act(self, meaning: Meaning, now: int) -> Move | None:
        items = self._items()
        self._banner = None
        match meaning.kind:
            case "back":
                return self._back
            case "up" | "down":
                self._move_to((self._cursor + step_of(meaning)) % len(items))
                return None
            case "scroll":
                self._top = max(min(self._top + int(meaning.value), len(items) - _ROWS), 0)
                self._cursor = min(max(self._cursor, self._top), self._top + _ROWS - 1)
                return None
            case "item":
                self._move_to(self.item_names().index(meaning.value))
            case "digit" if 0 <= int(meaning.value) - self._first_number < len(items):
                self._move_to(int(meaning.value) - self._first_number)
            case "digit":
                return None
        return self._choose(items[self._cursor])

    def draw(self, canvas: Canvas, now: int) -> None:
        items = self._items()
        widgets.header(canvas, self._title, *self._notes())
        for index, y in zip(range(self._top, len(items)), widgets.BODY_LINES, strict=False):
            canvas.area(items[index].name, 0, y - 1, _ROW_WIDTH, 13)
            if (number := index + self._first_number) <= _HIGHEST_DIGIT:
                canvas.text(2, y, f"[{number}]")
            canvas.text(15, y, items[index].label)
            canvas.text(_ROW_WIDTH - 2, y, items[index].value, "right")
            if index == self._cursor:
                canvas.invert(0, y - 1, rounded(_ROW_WIDTH, 13))
        if len(items) > _ROWS:
            widgets.scroll_bar(canvas, self._top, _ROWS, len(items))
        back = [widgets.BACK] if self._back else []
        widgets.legend(canvas, widgets.UP_DOWN, [*back, widgets.OK])
        if self._banner:
            widgets.banner(canvas, self._banner)

    def item_names(self) -> Sequence[str]:
        return [item.name for item in self._items()]

    def report(self, now: int) -> Report:
        return self._reporter(now)

    def _choose(self, item: Item) -> Move | None:
        answer = item.action() if callable(item.action) else item.action
        if isinstance(answer, Phrase):
            self._banner = answer
            return None
        return answer

    def _move_to(self, cursor: int) -> None:
        self._cursor = cursor
        self._top = min(max(self._top, cursor - _ROWS + 1), cursor)
