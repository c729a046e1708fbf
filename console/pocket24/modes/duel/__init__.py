from pocket24.game.phrase import _
from pocket24.in_game.mode import Mode
from pocket24.modes.duel.flow import DuelMatch, choose_rival
from pocket24.modes.duel.rules import Duel

MODE = Mode(
    Duel,
    set_up=choose_rival,
    flow=DuelMatch,
    record_summary=lambda tally: _("Won {0}/{1}", tally.wins, tally.games),
)
