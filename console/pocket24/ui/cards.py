"""The four cards."""

from collections.abc import Container, Sequence
from fractions import Fraction
from functools import lru_cache

from pocket24.arithmetic.cards import LETTERS, Card
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE, TEXT, TINY, PixelFont
from pocket24.ui.sprite import CHEQUER, Sprite, block, outline

CARD_WIDTH, CARD_HEIGHT, CARDS_TOP = 29, 28, 16
_PITCH = 33
_ROOM = CARD_WIDTH - 2
_VALUE_TOP = 11
_EDGE = outline(CARD_WIDTH, CARD_HEIGHT)
_SELECTION = block(CARD_WIDTH - 2, CARD_HEIGHT - 2)
GAP = Sprite(_EDGE.bits & CHEQUER, CARD_WIDTH)


def left_of(place: int) -> int:
    return place * _PITCH


def draw_card(canvas: Canvas, place: int, face: Sprite, *, selected: bool = False) -> None:
    canvas.stamp(left_of(place), CARDS_TOP, face)
    if selected:
        canvas.invert(left_of(place) + 1, CARDS_TOP + 1, _SELECTION)


def draw_hand(canvas: Canvas, cards: Sequence[Card], used: Container[int] = ()) -> None:
    for place, card in enumerate(cards):
        draw_card(canvas, place, card_face(card, used=place in used))


@lru_cache(maxsize=32)
def card_face(card: Card, *, used: bool = False) -> Sprite:
    value = _centred(LARGE.line(str(card.value)), _VALUE_TOP)
    bits = _EDGE.bits | (value & CHEQUER if used else value) | TEXT.glyph(card.suit).at(2, 2)
    if card.value in LETTERS:
        letter = TEXT.glyph(LETTERS[card.value])
        bits |= letter.at(CARD_WIDTH - 3 - letter.width, 2)
    return Sprite(bits, CARD_WIDTH)


def plain_face(text: str) -> Sprite:
    """A card with no suit: a number that the player typed or made."""
    font = _font_for([text], LARGE, TEXT)
    if font.line(text).width > _ROOM:
        half = len(text) // 2
        return _stacked(text[:half], text[half:], bar=False)
    top = (CARD_HEIGHT - font.height) // 2
    return Sprite(_EDGE.bits | _centred(font.line(text), top), CARD_WIDTH)


@lru_cache(maxsize=8)
def value_face(value: Fraction) -> Sprite:
    top = str(value.numerator).replace("-", "−")
    if value.denominator == 1:
        return plain_face(top)
    return _stacked(top, str(value.denominator), bar=True)


def _stacked(upper: str, lower: str, *, bar: bool) -> Sprite:
    font, middle = _font_for([upper, lower], TEXT), CARD_HEIGHT // 2 - 1
    above, below = font.line(upper), font.line(lower)
    bits = _centred(above, middle - 2 - font.height) | _centred(below, middle + 3)
    if bar:
        bits |= _centred(block(min(max(above.width, below.width) + 4, _ROOM - 2), 1), middle)
    return Sprite(_EDGE.bits | bits, CARD_WIDTH)


def _font_for(texts: list[str], *fonts: PixelFont) -> PixelFont:
    fitting = (font for font in fonts if all(font.line(t).width <= _ROOM - 2 for t in texts))
    return next(fitting, TINY)


def _centred(sprite: Sprite, y: int) -> int:
    return sprite.at(max((CARD_WIDTH - sprite.width) // 2, 0), y)
