"""A picture as one integer, column after column, so that a shift moves it and an OR draws it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

WIDTH, HEIGHT = 128, 64
_PAGES = HEIGHT // 8
_INK = str.maketrans("#.", "10")


class Sprite(NamedTuple):
    bits: int
    width: int

    def at(self, x: int, y: int) -> int:
        return self.bits << (x * HEIGHT + y)

    def lowered(self, rows: int) -> "Sprite":
        return Sprite(self.bits << rows, self.width)


def from_art(rows: Sequence[str]) -> Sprite:
    """From rows of text in which # is lit and . is dark."""
    columns = (int("".join(column)[::-1].translate(_INK), 2) for column in zip(*rows, strict=True))
    return Sprite(sum(column << x * HEIGHT for x, column in enumerate(columns)), len(rows[0]))


def in_a_row(sprites: Iterable[Sprite], gap: int = 1) -> Sprite:
    bits = x = 0
    for sprite in sprites:
        bits |= sprite.at(x, 0)
        x += sprite.width + gap
    return Sprite(bits, max(x - gap, 0))


@lru_cache(maxsize=64)
def block(width: int, height: int) -> Sprite:
    column = ((1 << height) - 1).to_bytes(_PAGES, "little")
    return Sprite(int.from_bytes(column * width, "little"), width)


def rounded(width: int, height: int) -> Sprite:
    return Sprite(block(width - 2, height).at(1, 0) | block(width, height - 2).at(0, 1), width)


def outline(width: int, height: int) -> Sprite:
    return Sprite(rounded(width, height).bits ^ block(width - 2, height - 2).at(1, 1), width)


# Every other pixel of the screen.
CHEQUER = int.from_bytes((b"\x55" * _PAGES + b"\xaa" * _PAGES) * (WIDTH // 2), "little")
_SCREEN = block(WIDTH, HEIGHT).bits


def to_frame(bits: int) -> bytes:
    """As the panel's RAM has it: 8 pages of 128 columns."""
    columns = (bits & _SCREEN).to_bytes(WIDTH * _PAGES, "little")
    return b"".join([columns[page::_PAGES] for page in range(_PAGES)])
