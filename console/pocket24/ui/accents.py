"""Latin letters with accents, put together from our own glyphs."""

from unicodedata import normalize

from pocket24.ui.font import ACCENTS, TEXT
from pocket24.ui.sprite import Sprite, block

# From a combining character to its picture in fonts/accents.txt.
_MARKS = dict(zip("\u0301\u0300\u0302\u0308\u0303\u030a\u030c\u0327", "´`^¨~˚ˇ¸", strict=True))
_CEDILLA = "¸"
_ABOVE_SMALL_LETTERS = 2


def accented(character: str, top: int) -> Sprite | None:
    """`top` is the row of a capital's top. There must be two rows above it."""
    letter, *marks = list(normalize("NFD", character))
    if letter not in TEXT or len(marks) != 1 or marks[0] not in _MARKS:
        return None
    name = _MARKS[marks[0]]
    base, mark = TEXT.glyph(letter), ACCENTS.glyph(name)
    if letter == "i":  # The accent takes the place of its dot.
        base = Sprite(base.bits & ~block(1, _ABOVE_SMALL_LETTERS).bits, 1)
    above = top - ACCENTS.height + letter.islower()
    width = max(base.width, mark.width)
    bits = base.at((width - base.width) // 2, top)
    bits |= mark.at((width - mark.width + 1) // 2, top + TEXT.height if name == _CEDILLA else above)
    return Sprite(bits, width)
