"""Whose buzzer is which, and the scoreboard."""

from collections.abc import Container

from pocket24.game.phrase import _, in_a_line
from pocket24.game.round import Round
from pocket24.in_game.play import HURRY_SECONDS
from pocket24.modes.versus.rules import BUZZERS, Versus, score_text
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Align, Canvas
from pocket24.ui.sprite import CHEQUER, WIDTH, Sprite, block, rounded

# Each seat's name stands at the edge of the screen that its buzzer has on the keypad.
_EDGES: tuple[tuple[int, int, Align], ...] = (
    (0, 34, "left"),
    (WIDTH, 34, "right"),
    (widgets.CENTRE, 17, "centre"),
    (widgets.CENTRE, 52, "centre"),
)
_COLUMN, _GUTTER, _ROW = 62, 4, 12
_MARGIN = 20


def draw_countdown(canvas: Canvas, game: Versus, count: int) -> None:
    widgets.header(canvas, in_a_line([game.stage, _("Get set")]), widgets.PAUSE)
    _name_the_pause(canvas)
    widgets.figure(canvas, 33, str(count))
    for seat in game.may_buzz:
        x, y, align = _EDGES[seat]
        canvas.text(x, y, f"[{BUZZERS[seat]}] {canvas.words(game.title_of(seat))}", align)


def draw_open_hand(canvas: Canvas, game: Versus, round_: Round, now: int) -> None:
    """A seat shows its buzzer, the seconds that it has yet to wait, or that it is out."""
    seen_ms = round_.stopwatch.read(now)
    seconds = _whole_seconds(game.open_seconds * 1000 - seen_ms)
    badges = [*game.badges(round_), widgets.PAUSE]
    widgets.status(canvas, badges, str(seconds), urgent=seconds <= HURRY_SECONDS)
    widgets.time_bar(canvas, seconds, game.open_seconds)
    # Two rows of names leave no room for tall cards.
    height, top = (cards.SHORT, 41) if len(game.seats) > 2 else (cards.TALL, 49)
    cards.draw_faces(canvas, [cards.card_face(card, height) for card in round_.cards])
    _name_the_pause(canvas)
    for seat in range(len(game.seats)):
        if seat not in game.may_buzz:
            sign = "✗"
        elif seen_ms < game.wait_ms(seat):
            # With no unit, it would pass for a score or a key.
            left = _whole_seconds(game.wait_ms(seat) - seen_ms)
            sign = f"{left}s" if left < 100 else f"{round(left / 60)}m"
        else:
            sign = f"[{BUZZERS[seat]}]"
        x, y = _cell(seat, top)
        canvas.area(f"key_{BUZZERS[seat]}", x, y, _COLUMN, _ROW)
        canvas.text(x + 8, y, sign, "centre")
        canvas.text(x + 19, y, game.title_of(seat))


def draw_scores(canvas: Canvas, game: Versus, middle: int, marked: Container[int | None]) -> None:
    """Two rows about the height `middle`, in two columns if there are more than two seats."""
    top, is_split = middle - _ROW, len(game.seats) > 2
    width = _COLUMN if is_split else WIDTH - 2 * _MARGIN
    if is_split:
        canvas.stamp(widgets.CENTRE - 1, top, Sprite(block(1, 2 * _ROW - 1).bits & CHEQUER, 1))
    for seat, score in enumerate(game.scores):
        x, y = _cell(seat, top) if is_split else (_MARGIN, top + seat * _ROW)
        canvas.text(x + 2, y, game.title_of(seat))
        canvas.text(x + width - 2, y, score_text(score), "right")
        if seat in marked:
            canvas.invert(x, y - 1, rounded(width, 13))


def _name_the_pause(canvas: Canvas) -> None:
    """The legend is in the header here, so all of the header pauses."""
    canvas.area("key_Escape", 0, 0, WIDTH, 13)


def _cell(seat: int, top: int) -> tuple[int, int]:
    return seat % 2 * (_COLUMN + _GUTTER), top + seat // 2 * _ROW


def _whole_seconds(milliseconds: int) -> int:
    return -(-milliseconds // 1000)
