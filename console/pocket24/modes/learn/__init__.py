from pocket24.game.phrase import _
from pocket24.in_game.mode import Mode
from pocket24.modes.learn.flow import LearnMatch
from pocket24.modes.learn.map import record_pages
from pocket24.modes.learn.rules import Learn

MODE = Mode(
    Learn,
    flow=LearnMatch,
    record_summary=lambda tally: _("Lesson {0}", tally.best) if tally.best else "",
    record_pages=record_pages,
)
