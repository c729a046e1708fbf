"""Asking for a name, whose letters are keyed as on an old phone."""

from collections.abc import Callable

from pocket24.game.names import LONGEST_NAME
from pocket24.game.phrase import Phrase, _
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.navigation import BACK
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH

# In the keypad's own three rows. After its letters, a key gives its digit.
LETTERS = dict(
    zip("123456789", ["", "ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"], strict=True)
)
# The same key within this time changes the last letter. After it, the key adds one.
_NEXT_LETTER_MS = 1000


class NameInput(Scene):
    """`accept` returns the next move, or what is wrong with the name."""

    name = "name"
    # Any other key ends the letter that is being changed.
    kinds = ("letter", "digit", "foreign", "submit", "back", "key")

    def __init__(self, accept: Callable[[str], Move | Phrase], *, takes_none: bool = False) -> None:
        self._accept, self._takes_none = accept, takes_none
        self._typed = ""
        # The key that gave the last letter, and would change it if it came again in time.
        self._changing: str | None = None
        self._changes_until = 0
        self._objection: Phrase | None = None

    def takes(self, meaning: Meaning) -> bool:
        return bool(self._typed) if meaning.kind == "delete" else super().takes(meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        changing = self._changing_letter(now)
        self._changing = self._objection = None
        match meaning.kind:
            case "back":
                return BACK
            case "delete":
                self._typed = self._typed[:-1]
            case "letter":
                self._typed = (self._typed + meaning.value)[:LONGEST_NAME]
            case "digit":
                self._key_letter(meaning.value, now, again=changing == meaning.value)
            case "foreign":
                self._objection = _("Only A to Z, 0 to 9")
            case "submit" if self._typed or self._takes_none:
                answer = self._accept(self._typed)
                if isinstance(answer, Move):
                    return answer
                self._objection = answer
        return None

    def wake_at(self, now: int) -> int | None:
        return self._changes_until if self._changing_letter(now) else None

    def draw(self, canvas: Canvas, now: int) -> None:
        more = not self._changing_letter(now) and len(self._typed) < LONGEST_NAME
        widgets.header(canvas, _("Name"))
        canvas.text(WIDTH // 2, widgets.HEADER_Y, self._typed + "_" * more)
        for index, (key, letters) in enumerate(LETTERS.items()):
            row, column = divmod(index, 3)
            canvas.area(f"key_{key}", 44 * column, widgets.BODY_LINES[row] - row, 40, 11)
            canvas.text(2 + 44 * column, widgets.BODY_LINES[row] - row, f"[{key}]{letters}")
        widgets.legend(canvas, [widgets.DELETE if self._typed else widgets.BACK], [widgets.OK])
        if self._objection:
            widgets.banner(canvas, self._objection)

    def report(self, now: int) -> Report:
        return {"entry": self._typed}

    def _changing_letter(self, now: int) -> str | None:
        return self._changing if now < self._changes_until else None

    def _key_letter(self, key: str, now: int, *, again: bool) -> None:
        letters = LETTERS.get(key, "") + key
        if again and len(letters) > 1:
            following = letters[(letters.index(self._typed[-1]) + 1) % len(letters)]
            self._typed = self._typed[:-1] + following
        elif len(self._typed) < LONGEST_NAME:
            self._typed += letters[0]
        else:
            return
        self._changing, self._changes_until = key, now + _NEXT_LETTER_MS
