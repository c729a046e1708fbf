"""The title picture. It is the first thing on the panel, so it imports next to nothing."""

from pocket24.ui.font import LARGE, TEXT
from pocket24.ui.sprite import WIDTH, Sprite, outline, rounded

_CARD_WIDTH, _CARD_HEIGHT = 24, 30


def logo() -> Sprite:
    bits = LARGE.line("pocket").at(9, 26)
    for x, y, digit, suit in (67, 19, "2", "♠"), (94, 16, "4", "♥"):
        face = TEXT.glyph(suit).at(2, 2) | LARGE.glyph(digit).at(11, 13)
        shape = rounded if digit == "4" else outline
        bits |= Sprite(shape(_CARD_WIDTH, _CARD_HEIGHT).bits ^ face, _CARD_WIDTH).at(x, y)
    signs = TEXT.line("+     −     ×     ÷")
    return Sprite(bits | signs.at((WIDTH - signs.width) // 2, 4), WIDTH)
