"""What is wrong with a screen's layout."""

from itertools import combinations

from pocket24.ui.sprite import HEIGHT, WIDTH, block

HEADER = block(WIDTH, 16).bits
TOP_ROW = block(WIDTH + 1, 1).bits


def flaws(canvas):
    for piece in canvas.written:
        if piece.x < 0 or piece.x + piece.sprite.width > WIDTH:
            yield f"{piece.text!r} is clipped at the side"
        # A sprite that runs off the bottom comes back at the top of the next column.
        if piece.y > HEIGHT // 2 and piece.bits & TOP_ROW:
            yield f"{piece.text!r} is clipped at the bottom"
        if piece.bits & HEADER and piece.bits & ~HEADER:
            yield f"{piece.text!r} straddles the two colours"
        if not canvas.typeface.can_draw(piece.text):
            yield f"{piece.text!r} lacks a glyph"
    for one, other in combinations(canvas.written, 2):
        if with_margin(one) & other.bits:
            yield f"{one.text!r} touches {other.text!r}"


def with_margin(piece):
    bits = piece.bits
    return bits | bits << 1 | bits >> 1 | bits << HEIGHT | bits >> HEIGHT
