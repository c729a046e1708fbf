"""The playing cards, as pictures."""

from collections.abc import Container, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from pocket24.arithmetic.cards import LETTERS, MOST_CARDS, Card
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE, NARROW, TEXT, TINY, PixelFont
from pocket24.ui.sprite import CHEQUER, WIDTH, Sprite, block, outline

CARD_WIDTH, CARDS_TOP = 29, 16
# Merging repaints whole cards. The short ones fill three pages of the panel, and not four.
TALL, SHORT = 28, 24
# These are underlined, for a player who sits opposite.
_MARKED = "6", "9"
_VALUE_TOP = {TALL: 11, SHORT: 8}
# Each card's width and the distance to the next, by their number. Six share their edges.
_USUAL, _NARROW = (CARD_WIDTH, 33), {5: (24, 26), 6: (22, 21)}


def width_for(count: int) -> int:
    return _NARROW.get(count, _USUAL)[0]


def left_of(place: int, count: int) -> int:
    """The cards lie in the middle."""
    width, pitch = _NARROW.get(count, _USUAL)
    return place * pitch + (WIDTH - width - (count - 1) * pitch) // 2


def draw_faces(canvas: Canvas, faces: Sequence[Sprite]) -> None:
    for place, face in enumerate(faces):
        canvas.stamp(left_of(place, len(faces)), CARDS_TOP, face)


def name_the_places(canvas: Canvas, count: int) -> None:
    width = min(_NARROW.get(count, _USUAL))
    for place in range(count):
        canvas.area(f"card_{place + 1}", left_of(place, count), CARDS_TOP, width, TALL)


def draw_hand(canvas: Canvas, cards: Sequence[Card], used: Container[int] = ()) -> None:
    draw_faces(canvas, faces_of(cards, used=used))


def faces_of(cards: Sequence[Card], height: int = TALL, used: Container[int] = ()) -> list[Sprite]:
    """Six are plain numbers, with no suits."""
    width = width_for(len(cards))
    if len(cards) == MOST_CARDS:
        return [
            plain_face(str(card.value), height, width, used=place in used)
            for place, card in enumerate(cards)
        ]
    return [card_face(card, height, width, used=place in used) for place, card in enumerate(cards)]


@lru_cache(maxsize=32)
def card_face(
    card: Card, height: int = TALL, width: int = CARD_WIDTH, *, used: bool = False
) -> Sprite:
    text = str(card.value)
    font = _font_for([text], width, LARGE, NARROW)
    # A short card has no row to spare under its value, so one with a mark moves up.
    top = _VALUE_TOP[height] - (height == SHORT and text in _MARKED)
    corners = TEXT if height == TALL else TINY
    bits = _value(text, font, top, width, used) | corners.glyph(card.suit).at(2, 2)
    if card.value in LETTERS:
        letter = corners.glyph(LETTERS[card.value])
        bits |= letter.at(width - 3 - letter.width, 2)
    return Sprite(_edge(height, width) | bits, width)


@lru_cache(maxsize=32)
def plain_face(
    text: str, height: int = TALL, width: int = CARD_WIDTH, *, used: bool = False
) -> Sprite:
    """A card with no suit: a number that the player typed or made."""
    font = _font_for([text], width, LARGE, NARROW if text.isdigit() else TEXT)
    if font.line(text).width > width - 2:
        half = len(text) // 2
        return _stacked(text[:half], text[half:], height, width, bar=False)
    top = (height - font.height) // 2
    return Sprite(_edge(height, width) | _value(text, font, top, width, used), width)


@lru_cache(maxsize=8)
def value_face(value: Fraction, height: int, width: int = CARD_WIDTH) -> Sprite:
    top = str(value.numerator).replace("-", "−")
    if value.denominator == 1:
        return plain_face(top, height, width)
    return _stacked(top, str(value.denominator), height, width, bar=True)


def gap(height: int = TALL, width: int = CARD_WIDTH) -> Sprite:
    """A place with no card."""
    return Sprite(_edge(height, width) & CHEQUER, width)


def selected(face: Sprite, height: int = TALL) -> Sprite:
    return Sprite(face.bits ^ block(face.width - 2, height - 2).at(1, 1), face.width)


@cache
def _edge(height: int, width: int) -> int:
    return outline(width, height).bits


def _value(text: str, font: PixelFont, top: int, width: int, used: bool) -> int:
    digits = font.line(text)
    bits = _centred(digits, top, width)
    if text in _MARKED:
        bits |= _centred(block(digits.width, 1), top + font.height + 1, width)
    if not used:
        return bits
    if font is LARGE:
        return bits & CHEQUER
    # Thin strokes would vanish if they were greyed.
    return bits | _centred(block(width - 4, 1), top + font.height // 2, width)


def _stacked(upper: str, lower: str, height: int, width: int, *, bar: bool) -> Sprite:
    font, middle = _font_for([upper, lower], width, TEXT), height // 2 - 1
    # Only a sum that has gone far astray makes more digits than fit.
    most = (width - 1) // (TINY.line("0").width + 1)
    above, below = font.line(upper[:most]), font.line(lower[:most])
    bits = _centred(above, middle - 1 - font.height, width) | _centred(below, middle + 2, width)
    if bar:
        bits |= _centred(block(min(max(above.width, below.width) + 4, width - 4), 1), middle, width)
    return Sprite(_edge(height, width) | bits, width)


def _font_for(texts: list[str], width: int, *fonts: PixelFont) -> PixelFont:
    fitting = (font for font in fonts if all(font.line(t).width <= width - 4 for t in texts))
    return next(fitting, TINY)


def _centred(sprite: Sprite, y: int, width: int) -> int:
    return sprite.at(max((width - sprite.width) // 2, 0), y)
