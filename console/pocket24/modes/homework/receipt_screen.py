"""The end of Homework: its receipt as a QR code, and then as text to copy."""

from collections.abc import Callable
from textwrap import wrap

from pocket24.assignment.code import code_of
from pocket24.assignment.receipt import Receipt
from pocket24.game.phrase import _
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene, step_of
from pocket24.scenes.navigation import start_over
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.qr_code import qr_code
from pocket24.ui.sprite import HEIGHT, WIDTH

_BESIDE_THE_CODE = (HEIGHT + WIDTH) // 2 + 1
_SIGNS_A_LINE = 18
_AGAIN = Meaning("digit", "1")


class ReceiptScreen(Scene):
    name = "over"
    kinds = ("up", "down", "submit", "back")
    unasked = True

    def __init__(self, receipt: Receipt, again: Callable[[], Move]) -> None:
        self._receipt, self._text, self._again = receipt, receipt.text, again
        self._right = sum(hand.result == "correct" for hand in receipt.hands)
        self._picture = qr_code(self._text)
        self._pages = widgets.by_the_page(wrap(self._text, _SIGNS_A_LINE, break_on_hyphens=False))
        self._page = 0

    def takes(self, meaning: Meaning) -> bool:
        return super().takes(meaning) or (meaning == _AGAIN and self._is_on_the_last_page)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning == _AGAIN:
            return self._again()
        if meaning.kind == "back":
            return start_over()
        self._page = (self._page + step_of(meaning)) % (len(self._pages) + 2)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        if self._is_on_the_last_page:
            widgets.header(canvas, _("Receipt"), self._receipt.name)
            widgets.paragraph(canvas, _("It is kept in Homework.\n[1] Do this set again"))
        elif self._page:
            widgets.header(canvas, _("Receipt"), f"{self._page}/{len(self._pages)}")
            for y, line in zip(widgets.BODY_LINES, self._pages[self._page - 1], strict=False):
                canvas.text(8, y, line)
        else:
            self._draw_code(canvas)
        widgets.legend(canvas, [], [widgets.BACK, widgets.NEXT])

    def report(self, now: int) -> Report:
        assignment = self._receipt.assignment
        return {
            "mode": "homework",
            "score": self._right,
            "code": code_of(assignment),
            "sheet_version": self._receipt.version,
            "lesson": assignment.lesson,
            "receipt": self._text,
        }

    @property
    def _is_on_the_last_page(self) -> bool:
        return self._page > len(self._pages)

    def _draw_code(self, canvas: Canvas) -> None:
        canvas.stamp(0, 0, self._picture)
        score = f"✓ {self._right}/{len(self._receipt.hands)}"
        canvas.text(_BESIDE_THE_CODE, widgets.HEADER_Y, score, "centre")
        lines = self._receipt.name, *canvas.words(_("Show your\nteacher")).splitlines()
        for y, line in zip((17, 30, 42), lines, strict=False):
            canvas.text(_BESIDE_THE_CODE, y, line, "centre")
