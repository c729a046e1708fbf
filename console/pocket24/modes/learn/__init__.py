from pocket24.game.phrase import _
from pocket24.modes.learn.flow import LearnMatch
from pocket24.modes.learn.map import record_pages
from pocket24.modes.learn.rules import Learn
from pocket24.scenes.mode import Mode

MODE = Mode(
    Learn,
    flow=LearnMatch,
    record_summary=lambda tally: _("Lesson {0}", tally.best) if tally.best else "",
    record_pages=record_pages,
)
