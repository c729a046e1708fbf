"""Hints, from the gentlest to the whole answer. All follow one way, and none repeats another."""

import re
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE
from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.regrouping import regrouped
from pocket24.arithmetic.solution import Solution, Step
from pocket24.arithmetic.techniques import method_of
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.game.technique_words import TITLES, hint_for, names_the_goal


class Hint(NamedTuple):
    title: Text
    text: Text
    solution: str | None = None


def hints_for(round_: Round, way: Solution | None = None, idea: Hint | None = None) -> list[Hint]:
    """The stages for this way, or else for the best solution that the player has not found.

    An `idea` takes the place of the hint that names the technique.
    """
    unfound = (way,) if way else round_.unfound()
    if not unfound:
        return [Hint(_("Can it be done?"), _("No. Press [0], then [#]."))]
    way, hints = unfound[0], []
    if not round_.surely_solvable:
        hints.append(Hint(_("Can it be done?"), _("Yes, there is a way.")))
    cards = sorted(map(int, re.findall("[0-9]+", way.text)))
    if round_.subset and len(cards) > 1:
        hints.append(Hint(_("Which numbers?"), ", ".join(map(str, cards))))
    told: list[Step] = []
    if idea:
        hints.append(idea)
    elif 2 < len(cards) <= HAND_SIZE:  # A technique's words are made for three or four cards.
        way = regrouped(way)
        method = method_of(way)
        goals = list(filter(method.is_goal, way.steps))
        if goals or len(method.goal) == 1 or not names_the_goal(method):
            hints.append(Hint(TITLES[method.technique], hint_for(method)))
            # After the goal, a last step can only be the × 1 or the + 0 that the hint has named.
            told = [*goals, way.steps[-1]] if goals and names_the_goal(method) else []
    return [
        *hints,
        *_step_hints(way, told),
        Hint(_("The whole answer"), typeset(way.text), way.text),
    ]


def _step_hints(way: Solution, told: list[Step]) -> list[Hint]:
    if len(way.steps) < 2:
        return []
    *earlier, last = way.steps
    hints = [] if last in told else [Hint(_("The last step"), _("Make {0}", last.work))]
    # If the first step is told already, another can come first unless it needs that one's result.
    made = [step.value for step in told if step in earlier]
    fresh = [step for step in earlier if step not in told][:1]
    firsts = [step for step in fresh if step.left not in made and step.right not in made]
    return hints + [Hint(_("The first step"), str(step)) for step in firsts]
