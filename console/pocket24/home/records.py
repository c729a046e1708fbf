"""The records: the rating, each mode's pages, the totals of all modes, and the missed hands."""

from collections.abc import Sequence
from functools import partial

from pocket24 import modes
from pocket24.arithmetic.cards import TARGET
from pocket24.game.game import Game
from pocket24.game.notice import Notice
from pocket24.game.phrase import Text, _, seconds_text
from pocket24.game.record_key import record_key_from
from pocket24.game.records import SOLVABLE_HANDS, Miss, PlayerRecords, Tally
from pocket24.home.rating import rating_pages
from pocket24.scenes.base import Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.pages import Pages
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import TINY
from pocket24.ui.sprite import WIDTH

_TINY_DROP, _TINY_GAP = 4, 3


def records_screen(session: Session) -> Scene:
    records = session.saves.records()
    player, pages = records.title, rating_pages(records.title, records.rating)
    for mode in map(modes.load, modes.NAMES):
        for tally in records.tallies:
            if tally.mode == mode.game.name:
                pages.append(partial(_draw_totals, player, mode.game, tally, mode.summary(tally)))
                pages += [partial(_draw_times, player, mode.game, tally)] if tally.right else []
        pages += mode.record_pages(records) if mode.record_pages else ()
    pages += [partial(_draw_all_modes, records)] if records.hands_solved or records.days else []
    pages += [partial(_draw_misses, player, some) for some in widgets.by_the_page(records.missed)]
    if not pages:
        return Message(Notice(_("Records"), _("Nothing yet. Play a hand!")), note=player)
    return Pages("records", pages)


def _draw_totals(player: Text, game: type[Game], tally: Tally, best: Text, canvas: Canvas) -> None:
    widgets.header(canvas, game.title, player)
    lines = [""]
    for word in map(canvas.words, record_key_from(tally.rules).in_words(game.variants)):
        longer = canvas.words(_("{0}, {1}", lines[-1], word)) if lines[-1] else word
        if canvas.width_of(longer) > WIDTH:
            lines.append(word)
        else:
            lines[-1] = longer
    *rule_lines, totals = widgets.BODY_LINES
    for y, line in zip(rule_lines, lines, strict=False):
        canvas.text(0, y, line)
    solved: Text = _("Solved {0} of {1}", tally.right, tally.rounds)
    if len(lines) == 1:
        canvas.text(0, rule_lines[1], solved)
        canvas.text(0, totals, best)
        return
    if canvas.width_of(solved) + canvas.width_of(best) + 4 > WIDTH:
        solved = f"✓ {tally.right}/{tally.rounds}"
    widgets.row(canvas, totals, solved, best)


def _draw_times(player: Text, game: type[Game], tally: Tally, canvas: Canvas) -> None:
    widgets.header(canvas, game.title, player)
    streak, mean, fastest = widgets.BODY_LINES
    widgets.row(canvas, streak, _("Longest streak"), str(tally.best_streak))
    if tally.average_ms is not None and tally.fastest_ms is not None:
        widgets.row(canvas, mean, _("Mean"), seconds_text(tally.average_ms))
        widgets.row(canvas, fastest, _("Fastest"), seconds_text(tally.fastest_ms))


def _draw_all_modes(records: PlayerRecords, canvas: Canvas) -> None:
    widgets.header(canvas, _("All modes"), records.title)
    hands, right, days = widgets.BODY_LINES
    widgets.row(canvas, hands, _("Hands solved"), f"{records.hands_solved}/{SOLVABLE_HANDS}")
    widgets.row(canvas, right, _("Right answers"), str(records.right))
    if records.days:
        widgets.row(canvas, days, _("Days played"), str(len(records.days)))


def _draw_misses(player: Text, misses: Sequence[Miss], canvas: Canvas) -> None:
    widgets.header(canvas, _("Missed hands"), player)
    for y, miss in zip(widgets.BODY_LINES, misses, strict=False):
        aim = "" if miss.target == TARGET else f"  ({miss.target})"
        cards, times = ", ".join(map(str, miss.hand)) + aim, f"✗{miss.times}"
        if canvas.width_of(f"{cards} {times}") <= WIDTH:
            widgets.row(canvas, y, cards, times)
        else:
            _draw_long_miss(miss, y, canvas)


def _draw_long_miss(miss: Miss, y: int, canvas: Canvas) -> None:
    """Five or six cards fit a line only in the tiny font."""
    x = 0
    for card in map(str, miss.hand):
        canvas.write(x, y + _TINY_DROP, card, figures := TINY.line(card))
        x += figures.width + _TINY_GAP
    canvas.text(x, y, f"={miss.target}")
    canvas.text(WIDTH, y, f"✗{miss.times}", "right")
