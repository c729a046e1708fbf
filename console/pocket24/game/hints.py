"""Hints, from the gentlest to the whole answer."""

from typing import NamedTuple

from pocket24.arithmetic.expression import typeset
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round


class Hint(NamedTuple):
    title: Phrase
    text: Text
    solution: str | None = None


def hints_for(round_: Round) -> tuple[Hint, ...]:
    """The stages for the best solution that the player has not found."""
    unfound = round_.unfound()
    if not unfound:
        return (Hint(_("Can it be done?"), _("No. Press [0], then [#].")),)
    best = unfound[0]
    first, _middle, last = best.steps
    return (
        Hint(_("Can it be done?"), _("Yes, there is a way.")),
        Hint(_("The last step"), _("Make {0}", str(last).partition(" =")[0])),
        Hint(_("The first step"), str(first)),
        Hint(_("The whole answer"), typeset(best.text), best.text),
    )
