"""The parts that screens share.

Rows 0-15 are the header, which is yellow on two-colour panels, so nothing straddles row 16. The
body is three lines, or the cards and the line under them. The last seven rows are the legend of
the keys, in signs that need no translation.
"""

from collections.abc import Sequence
from typing import TypeVar

from pocket24.game.phrase import Text, _
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE
from pocket24.ui.sprite import CHEQUER, HEIGHT, WIDTH, Sprite, block, rounded

CENTRE = WIDTH // 2
HEADER_Y = 1
BODY_LINES = (18, 31, 44)
# One page of the panel holds the whole entry line, so a typed key sends few bytes.
ENTRY_Y = 46
UNDER_CARDS = 45
OK, NEXT = "[#]✓", "[#]▶"
BACK, CANCEL, DELETE, PAUSE = "[*]↩", "[*]✗", "[*]←", "[*]‖"
# A tap deletes, and a long press pauses.
DELETE_OR_PAUSE, UNDO_OR_PAUSE = "[*]←…‖", "[*]↩…‖"
UP_DOWN = ("[A]▲", "[B]▼")
_LEFT_OF_THE_CLOCK = 96
LEGEND_Y, WORDED_LEGEND_Y = 55, 53
# The area that goes on from a screen which waits for the typing to stop.
GO_ON = "go_on"
_RULE = Sprite(block(WIDTH, 1).bits & CHEQUER, WIDTH)
_Row = TypeVar("_Row")


def header(canvas: Canvas, title: Text, *notes: Text) -> None:
    """Notes stand at the right. The last ones give way if the title needs the room."""
    room = WIDTH - canvas.text(0, HEADER_Y, title) - 4
    words = [canvas.words(note) for note in notes if note]
    while words and canvas.width_of("  ".join(words)) > room:
        words.pop()
    canvas.text(WIDTH, HEADER_Y, "  ".join(words), "right")
    canvas.stamp(0, 14, _RULE)


def status(canvas: Canvas, badges: Sequence[Text], clock: str, *, urgent: bool = False) -> None:
    """The header of a scene with a running clock."""
    x = 0
    for badge in badges:
        x += canvas.text(x, HEADER_Y, badge) + 7
    canvas.text(WIDTH - 3 * urgent, HEADER_Y, clock, "right")
    if urgent:
        canvas.invert(WIDTH - 11, 1, rounded(11, 11))
    canvas.stamp(0, 14, _RULE)


def banner(canvas: Canvas, text: Text) -> None:
    """A remark in place of the header's left part. The countdown and its bar stay in sight."""
    width = canvas.width_of(text) + 6
    canvas.erase(0, 0, block(max(width + 1, _LEFT_OF_THE_CLOCK), 13))
    canvas.text(3, HEADER_Y, text)
    canvas.invert(0, 0, rounded(width, 13))


def ask_to_stop_typing(canvas: Canvas, *, can_go_on: bool) -> None:
    """At the header's right, so that its title still says what has happened."""
    if not can_go_on:
        banner(canvas, _("Stop! Hands off"))
        return
    words = _("Go on ▶") if canvas.device == "touch" else _("Hold [#]▶")
    width = canvas.width_of(words) + 6
    canvas.erase(WIDTH - width - 1, 0, block(width + 1, 13))
    canvas.text(WIDTH - 3, HEADER_Y, words, "right")
    canvas.invert(WIDTH - width, 0, rounded(width, 13))
    canvas.area(GO_ON, WIDTH - width, 0, width, 14)


def time_bar(canvas: Canvas, left: int, whole: int) -> None:
    canvas.stamp(0, 13, block(WIDTH * left // whole, 2))


def scroll_bar(canvas: Canvas, first: int, shown: int, count: int, *, height: int = 39) -> None:
    top = BODY_LINES[0] - 1
    thumb = height * shown // count
    canvas.stamp(WIDTH - 1, top, Sprite(block(1, height).bits & CHEQUER, 1))
    canvas.stamp(WIDTH - 2, top + (height - thumb) * first // (count - shown), block(2, thumb))


def row(canvas: Canvas, y: int, left: Text, right: Text) -> None:
    canvas.text(0, y, left)
    canvas.text(WIDTH, y, right, "right")


def by_the_page(rows: Sequence[_Row]) -> list[Sequence[_Row]]:
    """As many rows at a time as the body holds."""
    return [rows[top : top + len(BODY_LINES)] for top in range(0, len(rows), len(BODY_LINES))]


def caption(canvas: Canvas, text: Text) -> None:
    canvas.text(CENTRE, UNDER_CARDS, text, "centre")


def legend(canvas: Canvas, left: Sequence[str], right: Sequence[str]) -> None:
    row(canvas, LEGEND_Y, "  ".join(left), "  ".join(right))


def worded_legend(canvas: Canvas, left: Text, right: Text) -> None:
    """A legend in words. It is taller, so the body has to be shorter."""
    canvas.text(0, WORDED_LEGEND_Y, left)
    canvas.text(WIDTH - 2, WORDED_LEGEND_Y, right, "right")  # Room for a highlight.


def name_the_answers(canvas: Canvas, left: str, right: str, top: int = WORDED_LEGEND_Y) -> None:
    """Each half of the screen's foot answers a question, by the name of an item."""
    canvas.area(left, 0, top, CENTRE - 20, HEIGHT - top)
    canvas.area(right, CENTRE - 10, top, CENTRE + 10, HEIGHT - top)


def highlight_worded_legend(canvas: Canvas, right: Text) -> None:
    width = canvas.width_of(right) + 4
    canvas.invert(WIDTH - width, WORDED_LEGEND_Y, block(width, 11))


def position(index: int, count: int) -> list[str]:
    """The legend for leafing through pages."""
    return [*UP_DOWN, f"{index + 1}/{count}"] if count > 1 else []


def slotted_legend(canvas: Canvas, slots: Sequence[str]) -> None:
    """Six keys that keep their places, so that a change of meaning sends only a few bytes."""
    for x, text in zip((0, 19, 38, 57, 77, 111), slots, strict=True):
        canvas.text(x, LEGEND_Y, text)


def paragraph(canvas: Canvas, text: Text, *, above_words: bool = False) -> None:
    lines = canvas.typeface.wrap(canvas.words(text), WIDTH)
    pitch = 10 if len(lines) > 3 else 13 - above_words
    top = (28 if above_words else 30) - (len(lines) - 1) * pitch // 2
    for index, line in enumerate(lines):
        canvas.text(CENTRE, top + index * pitch, line, "centre")


def figure(canvas: Canvas, y: int, digits: str) -> None:
    canvas.write(CENTRE, y, digits, LARGE.line(digits), "centre")
