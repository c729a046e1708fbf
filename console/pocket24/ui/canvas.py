"""The screen while it is being drawn."""

from typing import Literal, NamedTuple

from pocket24.game.phrase import Text
from pocket24.inputs.meanings import Device
from pocket24.ui.language import translate
from pocket24.ui.sprite import Sprite, to_frame
from pocket24.ui.typeface import Typeface

Align = Literal["left", "centre", "right"]


class Written(NamedTuple):
    text: str
    sprite: Sprite
    x: int
    y: int

    @property
    def bits(self) -> int:
        return self.sprite.at(max(self.x, 0), self.y)


class Canvas:
    """`written` lists the text, for screen readers and for tests of the layout."""

    def __init__(self, typeface: Typeface, language: str = "en", device: Device = "keypad") -> None:
        self.typeface, self._language, self.device = typeface, language, device
        # What can be touched: a name, and its left, top, width and height. See areas.py.
        self.areas: list[tuple[str, int, int, int, int]] = []
        self.written: list[Written] = []
        self._bits = 0

    def words(self, text: Text) -> str:
        if self.device != "keyboard":
            return translate(text, self._language)
        from pocket24.ui.keyboard_words import keyboard_sentence, with_keyboard_keys

        return with_keyboard_keys(translate(keyboard_sentence(text), self._language))

    @property
    def all_words(self) -> str:
        """A line for each piece."""
        return "\n".join(written.text for written in self.written)

    def area(self, name: str, x: int, y: int, width: int, height: int) -> None:
        self.areas.append((name, x, y, width, height))

    def button(self, name: str, x: int, y: int, text: Text, align: Align = "left") -> int:
        """Text that can be touched."""
        width = self.text(x, y, text, align)
        self.area(name, self.written[-1].x, y, width, 11)
        return width

    def width_of(self, text: Text) -> int:
        return self.typeface.line(self.words(text)).width

    def text(self, x: int, y: int, text: Text, align: Align = "left") -> int:
        """Writes one line with its top at y, and returns its width."""
        words = self.words(text)
        return self.write(x, y, words, self.typeface.line(words), align)

    def write(self, x: int, y: int, words: str, sprite: Sprite, align: Align = "left") -> int:
        x -= {"left": 0, "centre": sprite.width // 2, "right": sprite.width}[align]
        if words:
            self.written.append(Written(words, sprite, x, y))
            self.stamp(max(x, 0), y, sprite)
        return sprite.width

    def stamp(self, x: int, y: int, sprite: Sprite) -> None:
        self._bits |= sprite.at(x, y)

    def invert(self, x: int, y: int, sprite: Sprite) -> None:
        self._bits ^= sprite.at(x, y)

    def erase(self, x: int, y: int, sprite: Sprite) -> None:
        """Text that reaches into the area goes whole."""
        area = sprite.at(x, y)
        hit = [written for written in self.written if written.bits & area]
        for written in hit:
            area |= written.bits
            self.written.remove(written)
        self._bits &= ~area

    def is_blank(self, x: int, y: int, sprite: Sprite) -> bool:
        return not self._bits & sprite.at(x, y)

    def frame(self) -> bytes:
        return to_frame(self._bits)
