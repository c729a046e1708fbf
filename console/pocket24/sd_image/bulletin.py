"""The card's notices at power-on. They come before the keypad check, so they trust no key."""

import re
from collections.abc import Sequence
from functools import partial

from pocket24.game.notice import Notice
from pocket24.game.phrase import Phrase
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.navigation import Action, Later, close_and, go_to
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.language import translate
from pocket24.ui.sprite import WIDTH

PAGE_MS = 15_000
_LINES = len(widgets.BODY_LINES)
# A name from a file may have no space to break the line at.
_LONG_WORD = re.compile(r"[!-~]{20}(?=[!-~])")


def announce(notices: Sequence[Notice], then: Later) -> Move:
    if notices:
        return go_to(Bulletin(notices[0], partial(announce, notices[1:], then)))
    return then()


def in_chinese(notice: Notice) -> Notice:
    """Whatever the console's own language is."""
    return Notice(*(Phrase("{0}", (translate(part, "zh-Hans"),)) for part in notice))


class Bulletin(Scene):
    """A notice of any length. Any key turns the page, and so does time."""

    name = "notice"
    kinds = ("key",)

    def __init__(self, notice: Notice, then: Action) -> None:
        self._notice, self._then = notice, then
        self._page, self._pages, self._turns_at = 0, 1, 0

    def enter(self, now: int) -> None:
        super().enter(now)
        self._turns_at = now + PAGE_MS

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return self._turn(now)

    def tick(self, now: int) -> Move | None:
        return self._turn(now) if now >= self._turns_at else None

    def wake_at(self, now: int) -> int:
        return self._turns_at

    def draw(self, canvas: Canvas, now: int) -> None:
        text = canvas.words(self._notice.text)
        text = _LONG_WORD.sub("\\g<0>\n", text)
        lines = [line for line in canvas.typeface.wrap(text, WIDTH - 6) if line]
        self._pages = -(-len(lines) // _LINES)  # Only the canvas knows the language and the font.
        widgets.header(canvas, self._notice.title)
        widgets.paragraph(canvas, "\n".join(lines[self._page * _LINES :][:_LINES]))
        position = [f"{self._page + 1}/{self._pages}"] if self._pages > 1 else []
        widgets.legend(canvas, position, [widgets.NEXT])

    def _turn(self, now: int) -> Move | None:
        self._page, self._turns_at = self._page + 1, now + PAGE_MS
        return close_and(self._then) if self._page >= self._pages else None
