"""The playing cards, as pictures."""

from collections.abc import Container, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from pocket24.arithmetic.cards import HAND_SIZE, LETTERS, Card
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE, TEXT, TINY, PixelFont
from pocket24.ui.sprite import CHEQUER, Sprite, block, outline

CARD_WIDTH, CARDS_TOP = 29, 16
# Merging repaints whole cards. The short ones fill three pages of the panel, and not four.
TALL, SHORT = 28, 24
_PITCH = 33
_ROOM = CARD_WIDTH - 2
_VALUE_TOP = {TALL: 11, SHORT: 8}


def left_of(place: int, count: int) -> int:
    """Fewer than four cards lie in the middle."""
    return place * _PITCH + (HAND_SIZE - count) * _PITCH // 2


def draw_faces(canvas: Canvas, faces: Sequence[Sprite]) -> None:
    for place, face in enumerate(faces):
        canvas.stamp(left_of(place, len(faces)), CARDS_TOP, face)


def name_the_places(canvas: Canvas, count: int) -> None:
    for place in range(count):
        canvas.area(f"card_{place + 1}", left_of(place, count), CARDS_TOP, CARD_WIDTH, TALL)


def draw_hand(canvas: Canvas, cards: Sequence[Card], used: Container[int] = ()) -> None:
    draw_faces(canvas, [card_face(card, used=place in used) for place, card in enumerate(cards)])


@lru_cache(maxsize=32)
def card_face(card: Card, height: int = TALL, *, used: bool = False) -> Sprite:
    value = _centred(LARGE.line(str(card.value)), _VALUE_TOP[height])
    corners = TEXT if height == TALL else TINY
    bits = _edge(height) | (value & CHEQUER if used else value) | corners.glyph(card.suit).at(2, 2)
    if card.value in LETTERS:
        letter = corners.glyph(LETTERS[card.value])
        bits |= letter.at(CARD_WIDTH - 3 - letter.width, 2)
    return Sprite(bits, CARD_WIDTH)


def plain_face(text: str, height: int = TALL) -> Sprite:
    """A card with no suit: a number that the player typed or made."""
    font = _font_for([text], LARGE, TEXT)
    if font.line(text).width > _ROOM:
        half = len(text) // 2
        return _stacked(text[:half], text[half:], height, bar=False)
    top = (height - font.height) // 2
    return Sprite(_edge(height) | _centred(font.line(text), top), CARD_WIDTH)


@lru_cache(maxsize=8)
def value_face(value: Fraction, height: int) -> Sprite:
    top = str(value.numerator).replace("-", "−")
    if value.denominator == 1:
        return plain_face(top, height)
    return _stacked(top, str(value.denominator), height, bar=True)


def gap(height: int = TALL) -> Sprite:
    """A place with no card."""
    return Sprite(_edge(height) & CHEQUER, CARD_WIDTH)


def selected(face: Sprite, height: int = TALL) -> Sprite:
    return Sprite(face.bits ^ block(CARD_WIDTH - 2, height - 2).at(1, 1), CARD_WIDTH)


@cache
def _edge(height: int) -> int:
    return outline(CARD_WIDTH, height).bits


def _stacked(upper: str, lower: str, height: int, *, bar: bool) -> Sprite:
    font, middle = _font_for([upper, lower], TEXT), height // 2 - 1
    above, below = font.line(upper), font.line(lower)
    bits = _centred(above, middle - 1 - font.height) | _centred(below, middle + 2)
    if bar:
        bits |= _centred(block(min(max(above.width, below.width) + 4, _ROOM - 2), 1), middle)
    return Sprite(_edge(height) | bits, CARD_WIDTH)


def _font_for(texts: list[str], *fonts: PixelFont) -> PixelFont:
    fitting = (font for font in fonts if all(font.line(t).width <= _ROOM - 2 for t in texts))
    return next(fitting, TINY)


def _centred(sprite: Sprite, y: int) -> int:
    return sprite.at(max((CARD_WIDTH - sprite.width) // 2, 0), y)
