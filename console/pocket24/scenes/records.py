"""The records: a page for each mode and set of rules, then the hands missed most."""

from functools import partial

from pocket24.arithmetic.cards import TARGET, hand_text
from pocket24.game.modes import MODES
from pocket24.game.modes.duel import RIVALS, Duel
from pocket24.game.modes.practice import GRADE_TITLES
from pocket24.game.phrase import Text, _, seconds_text
from pocket24.game.records import Miss, Notice, Saves, Tally
from pocket24.scenes.base import Next, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.pages import Page, Pages
from pocket24.scenes.settings import ENTRY_TITLES
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

# The words of `Game.rules` that are not figures.
_RULE_WORDS: dict[str, Text] = {
    **ENTRY_TITLES,
    **{name: rival.title for name, rival in RIVALS.items()},
    **{f"grade{grade}": title for grade, title in GRADE_TITLES.items()},
    "solvable": _("Solvable"),
}


def records(saves: Saves, back: Next) -> Scene:
    pages: list[Page] = [partial(_draw_tally, tally) for tally in saves.tallies()]
    if misses := saves.most_missed():
        pages.append(partial(_draw_misses, misses))
    if not pages:
        return Message(Notice(_("Records"), _("Nothing yet. Play a hand!")), back)
    return Pages("records", pages, then=back, back=back)


def _draw_tally(tally: Tally, canvas: Canvas) -> None:
    mode = MODES[tally.mode]
    words = [canvas.words(_RULE_WORDS.get(word, word)) for word in tally.rules.split()]
    rules, feats, times = widgets.BODY_LINES
    widgets.header(canvas, mode.title, f"✓{tally.right}/{tally.rounds}")
    canvas.text(0, rules, "  ".join(words))
    best: Text = "" if tally.best is None else _("Best {0}", mode.record_text(tally.best))
    if mode is Duel:
        best = _("Won {0}/{1}", tally.wins, tally.games)
    streak = _("Streak {0}", tally.best_streak)
    widgets.row(canvas, feats, *((best, streak) if best else (streak, "")))
    if tally.average_ms is not None:
        fastest = _("Fastest {0}", seconds_text(tally.fastest_ms)) if tally.fastest_ms else ""
        widgets.row(canvas, times, _("Mean {0}", seconds_text(tally.average_ms)), fastest)


def _draw_misses(misses: list[Miss], canvas: Canvas) -> None:
    widgets.header(canvas, _("Missed most"))
    for y, miss in zip(widgets.BODY_LINES, misses, strict=False):
        aim = "" if miss.target == TARGET else f" ({miss.target})"
        widgets.row(canvas, y, hand_text(miss.hand) + aim, f"✗{miss.times}")
