"""Reads words and cards from the panel's pixels, by the shapes that the console's fonts have."""

from functools import lru_cache

from pocket24.arithmetic.cards import HAND_SIZE, KING, SUITS, Card
from pocket24.config import KEYS, Font
from pocket24.hardware_setup.pictures import big_key
from pocket24.system_font import system_typeface
from pocket24.ui.canvas import Canvas
from pocket24.ui.cards import CARD_WIDTH, CARDS_TOP, TALL, card_face, left_of
from pocket24.ui.sprite import HEIGHT, WIDTH, block

_BIG_KEY = 31
_TYPEFACE = system_typeface(Font().path)
_DECK = {card_face(Card(value, suit)).bits: value for value in range(1, KING + 1) for suit in SUITS}
_CARD = block(CARD_WIDTH, TALL).bits


@lru_cache(maxsize=64)
def shows(frame: bytes, words: str, *, marked: bool = False) -> bool:
    """Anywhere on the screen, light on dark or dark on light. A `marked` item is the latter."""
    line = _TYPEFACE.line(words)
    inked = [row for row in range(HEIGHT) if line.bits & block(line.width, 1).at(0, row)]
    shape, box = line.bits >> inked[0], block(line.width, inked[-1] - inked[0] + 1).bits
    bits, shapes = _as_bits(frame), (shape ^ box,) if marked else (shape, shape ^ box)
    return any(bits >> place & box in shapes for place in range((WIDTH - line.width + 1) * HEIGHT))


@lru_cache(maxsize=64)
def key_asked_for(frame: bytes) -> str | None:
    """The keypad check's big key, while it is not held."""
    bits = _as_bits(frame)
    for key in KEYS:
        canvas = Canvas(_TYPEFACE)
        big_key(canvas, 0, 0, key, is_down=False)
        shape, box = _as_bits(canvas.frame()), block(_BIG_KEY, _BIG_KEY).bits
        if any(bits >> place & box == shape for place in range(WIDTH * HEIGHT)):
            return key
    return None


def hand_on(frame: bytes) -> list[int] | None:
    bits = _as_bits(frame)
    lefts = (left_of(place, HAND_SIZE) for place in range(HAND_SIZE))
    faces = [bits >> (left * HEIGHT + CARDS_TOP) & _CARD for left in lefts]
    return [_DECK[face] for face in faces] if all(face in _DECK for face in faces) else None


def _as_bits(frame: bytes) -> int:
    return int.from_bytes(b"".join(frame[x::WIDTH] for x in range(WIDTH)), "little")
