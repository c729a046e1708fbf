"""The project's own pixel fonts.

A font is a text file in fonts/. Each block has a line of characters (␣ for the space) and, under
each of them, its picture.
"""

from functools import cached_property
from pathlib import Path

from pocket24.ui.sprite import Sprite, from_art, in_a_row


class PixelFont:
    def __init__(self, name: str, height: int) -> None:
        self._name, self.height = name, height
        self._glyphs: dict[str, Sprite] = {}

    def __contains__(self, character: str) -> bool:
        return character in self._art

    def glyph(self, character: str) -> Sprite:
        if character not in self._glyphs:
            self._glyphs[character] = from_art(self._art[character])
        return self._glyphs[character]

    def line(self, text: str) -> Sprite:
        return in_a_row(map(self.glyph, text))

    @cached_property
    def _art(self) -> dict[str, list[str]]:
        sheet = (Path(__file__).parent / "fonts" / f"{self._name}.txt").read_text(encoding="utf-8")
        art = {}
        for strip in sheet.split("\n\n"):
            for character, *rows in zip(*map(str.split, strip.splitlines()), strict=True):
                art[character.replace("␣", " ")] = rows
        return art


TEXT = PixelFont("text", 7)
LARGE = PixelFont("large", 13)
# Digits as tall as LARGE and as wide as TEXT, for three on one card.
NARROW = PixelFont("narrow", 13)
TINY = PixelFont("tiny", 5)
KEYS = PixelFont("keys", 7)
ACCENTS = PixelFont("accents", 2)
