"""Lines of text: our own glyphs, keycaps written as [A], and Chinese from a font."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

from pocket24.ui.accents import accented
from pocket24.ui.font import KEYS, TEXT
from pocket24.ui.sprite import Sprite, in_a_row

# A line is 11 rows tall, as Chinese glyphs are. Our capitals stand in the middle 7.
CAPITALS_TOP = 2
CHINESE_SIZE = 11
_FIRST_CHINESE = "\u2e80"
KEYCAP = r"\[(?:[0-9A-D*#]|Enter|Backspace|Esc)\]"
_PIECE = re.compile(rf"{KEYCAP}|.")
# A line may break at a space or after a Chinese character, but never before punctuation.
# Any letter past Cyrillic counts as Chinese: the exact range is slow to compile.
_CHINESE, _STOPS = r"[^\W\0-\u04ff]", "、。，！：；？）」"
_WORD = re.compile(rf"\n|(?:{_CHINESE}|(?:(?!{_CHINESE})[^ \n{_STOPS}])+)[{_STOPS}]* *|.")


class Typeface:
    """`chinese` draws a character in a square of CHINESE_SIZE, or gives None if it lacks it."""

    def __init__(self, chinese: Callable[[str], Sprite | None] = lambda character: None) -> None:
        self._chinese = chinese
        self._piece = lru_cache(maxsize=None)(self._draw_piece)
        self.line = lru_cache(maxsize=128)(self._draw_line)

    @cached_property
    def has_chinese(self) -> bool:
        return self.can_draw("简體")

    def can_draw(self, text: str) -> bool:
        return all(self._piece(piece) != self._piece("�") for piece in _PIECE.findall(text))

    @staticmethod
    def is_tall(text: str) -> bool:
        """Whether the text has Chinese, which fills all 11 rows of a line."""
        return max(text, default="") >= _FIRST_CHINESE

    def wrap(self, text: str, width: int) -> list[str]:
        lines = [""]
        for word in _WORD.findall(text):
            if word == "\n" or self._draw_line((lines[-1] + word).rstrip()).width > width:
                lines.append("")
            lines[-1] += word.strip("\n")
        return [line.rstrip() for line in lines]

    def _draw_line(self, text: str) -> Sprite:
        return in_a_row(map(self._piece, _PIECE.findall(text)))

    def _draw_piece(self, piece: str) -> Sprite:
        if len(piece) > 1:
            return KEYS.glyph(piece[1:-1]).lowered(CAPITALS_TOP)
        if piece in TEXT:
            return TEXT.glyph(piece).lowered(CAPITALS_TOP)
        # The font has other letters too, but each is as wide as a Chinese character.
        if piece >= _FIRST_CHINESE and (glyph := self._chinese(piece)):
            return glyph
        return accented(piece, CAPITALS_TOP) or TEXT.glyph("�").lowered(CAPITALS_TOP)
