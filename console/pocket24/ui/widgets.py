"""The parts that screens share.

Rows 0-15 are the header, which is yellow on two-colour panels, so nothing straddles row 16. The
body is three lines, or the cards and the line under them. The last seven rows are the legend of
the keys, in signs that need no translation.
"""

from collections.abc import Sequence

from pocket24.game.expression import typeset
from pocket24.game.phrase import Text
from pocket24.game.solution import Solution
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE
from pocket24.ui.sprite import CHEQUER, WIDTH, Sprite, block, rounded

CENTRE = WIDTH // 2
HEADER_Y = 1
BODY_LINES = (18, 31, 44)
BANNER_WIDTH = 110
OK, BACK, NEXT, CANCEL = "[#]✓", "[*]↩", "[#]▶", "[*]✗"
_LEGEND_Y = 55
_RULE = Sprite(block(WIDTH, 1).bits & CHEQUER, WIDTH)


def header(canvas: Canvas, title: Text, *notes: Text) -> None:
    """Notes stand at the right. The last ones give way if the title needs the room."""
    room = WIDTH - canvas.text(0, HEADER_Y, title) - 4
    words = [canvas.words(note) for note in notes]
    while words and canvas.width_of("  ".join(words)) > room:
        words.pop()
    canvas.text(WIDTH, HEADER_Y, "  ".join(words), "right")
    canvas.stamp(0, 14, _RULE)


def banner(canvas: Canvas, text: Text) -> None:
    """A remark in place of the header's left part. The countdown stays in sight."""
    canvas.erase(0, 0, block(BANNER_WIDTH + 2, 13))
    width = canvas.text(3, HEADER_Y, text)
    canvas.invert(0, 0, rounded(width + 6, 13))


def time_bar(canvas: Canvas, left: int, whole: int) -> None:
    canvas.stamp(0, 14, _RULE)
    canvas.stamp(0, 14, block(WIDTH * left // whole, 2))


def under_cards(canvas: Canvas) -> int:
    """The top of the line under the cards. Chinese is taller, and must clear the legend."""
    return 45 if canvas.is_chinese else 46


def legend(canvas: Canvas, left: Sequence[str], right: Sequence[str]) -> None:
    canvas.text(0, _LEGEND_Y, "  ".join(left))
    canvas.text(WIDTH, _LEGEND_Y, "  ".join(right), "right")


def slotted_legend(canvas: Canvas, slots: Sequence[str]) -> None:
    """Six keys that keep their places, so that a change of meaning sends only a few bytes."""
    for x, text in zip((0, 20, 40, 60, 83, 106), slots, strict=True):
        canvas.text(x, _LEGEND_Y, text)


def paragraph(canvas: Canvas, text: Text) -> None:
    lines = canvas.typeface.wrap(canvas.words(text), WIDTH)
    pitch = 13 if canvas.is_chinese or len(lines) < 4 else 10
    top = 31 - (len(lines) - 1) * pitch // 2 - (len(lines) == 4)
    for index, line in enumerate(lines):
        canvas.text(CENTRE, top + index * pitch, line, "centre")


def figure(canvas: Canvas, y: int, digits: str) -> None:
    canvas.write(CENTRE, y, digits, LARGE.line(digits), "centre")


def worked_solution(canvas: Canvas, solution: Solution) -> None:
    """The sum, and under it its three steps with their equals signs in a column."""
    steps = solution.steps
    canvas.text(CENTRE, 16, f"{typeset(solution.text)} = {steps[-1].value}", "centre")
    canvas.invert(0, 16, rounded(WIDTH, 11))
    halves = [str(step).split(" = ") for step in steps]
    left, right = (max(map(canvas.width_of, side)) for side in zip(*halves, strict=True))
    equals = (WIDTH + left - right) // 2
    for index, (work, value) in enumerate(halves):
        canvas.text(equals - 6, 27 + 9 * index, work, "right")
        canvas.text(equals - 2, 27 + 9 * index, f"= {value}")
