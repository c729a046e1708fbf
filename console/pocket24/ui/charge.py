"""The battery's sign, drawn over a finished screen wherever that has left room."""

from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, Sprite, block, from_art, in_a_row, outline
from pocket24.ui.widgets import CENTRE, HEADER_Y, LEGEND_Y

_BOLT = from_art(["...#", "..#.", ".##.", "####", ".##.", ".#..", "#..."])
_UPRIGHT = from_art([".###.", "#####", *["#...#"] * 5, "#####", "#####"]).lowered(1)
_BARS = 7
# From the top of a line of text to the top of its capitals.
_CAPITALS = 2


def draw_charge(canvas: Canvas, percent: int, *, charging: bool) -> None:
    """With its figure in the legend. In the header, a figure could be taken for the clock."""
    sign = (_BOLT if charging else _cell(percent)).lowered(_CAPITALS)
    words = f"{percent}%"
    whole = in_a_row([sign, canvas.typeface.line(words)], gap=2)
    left = CENTRE - whole.width // 2
    if canvas.is_blank(left - 2, LEGEND_Y + _CAPITALS, block(whole.width + 4, 7)):
        canvas.write(left, LEGEND_Y, words, whole)
        return
    for sprite, margin in (sign, 6), (_BOLT.lowered(_CAPITALS) if charging else _UPRIGHT, 2):
        room = block(sprite.width + 2 * margin, 11)
        for x in range(WIDTH - sprite.width, margin, -1):
            if canvas.is_blank(x - margin, HEADER_Y, room):
                canvas.write(x, HEADER_Y, words, sprite)
                return


def _cell(percent: int) -> Sprite:
    bars = -(-percent * _BARS // 100)
    body = outline(_BARS + 4, 7)
    return Sprite(body.bits | block(bars, 3).at(2, 2) | block(1, 3).at(body.width, 2), _BARS + 5)
