"""Hints, from the gentlest to the whole answer."""

from typing import NamedTuple

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.techniques import method_of
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.game.technique_words import TITLES, hint_for


class Hint(NamedTuple):
    title: Text
    text: Text
    solution: str | None = None


def hints_for(round_: Round, way: Solution | None = None) -> list[Hint]:
    """The stages for this way, or else for the best solution that the player has not found."""
    unfound = (way,) if way else round_.unfound()
    if not unfound:
        return [Hint(_("Can it be done?"), _("No. Press [0], then [#]."))]
    best, hints = unfound[0], []
    *earlier, last = best.steps
    if not round_.surely_solvable:
        hints.append(Hint(_("Can it be done?"), _("Yes, there is a way.")))
    method = method_of(best)
    hints.append(Hint(TITLES[method.technique], hint_for(method)))
    if earlier and method.goal != (last.left, last.operator, last.right):
        hints.append(Hint(_("The last step"), _("Make {0}", last.work)))
    if earlier:
        hints.append(Hint(_("The first step"), str(earlier[0])))
    return [*hints, Hint(_("The whole answer"), typeset(best.text), best.text)]
