"""The puzzles that sets are drawn from.

They are listed in pools.json, from easy to hard, and a list never changes. So a code keeps its
hands whatever becomes of the solver, the lessons or the difficulty model, and dealing needs no
search. "3,3,8,8" is a hand that makes 24, and "2,5=7" one with another target.
"""

import json
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple

from pocket24.arithmetic.cards import TARGET
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.assignment.choices import CARD_COUNTS, LEVELS, Assignment
from pocket24.assignment.draws import Draws


class Listed(NamedTuple):
    """`pace` is quick (under 7 seconds for most people), middling (under 9), slow or unsolvable."""

    text: str
    pace: str

    @property
    def puzzle(self) -> Puzzle:
        cards, _equals, target = self.text.partition("=")
        hand = tuple(map(int, cards.split(",")))
        six = len(hand) == max(CARD_COUNTS)
        return Puzzle(hand, int(target or TARGET), whole=six, subset=six)


Pool = list[Listed]


def pool_for(assignment: Assignment) -> Pool:
    """From the easiest to the hardest. A level is a quarter of its list."""
    name = f"{assignment.cards} cards{', dealt target' * assignment.dealt_target}"
    lists = dict(_pools()[f"lesson {assignment.lesson}" if assignment.lesson else name])
    ways = lists.pop("ways", None)
    pool = [Listed(text, pace) for pace, texts in lists.items() for text in texts.split()]
    if ways:
        chosen = _one_target_a_hand(ways, Draws(assignment.seed))
        return [listed for listed in pool if listed.text in chosen]
    if level := assignment.level:
        return pool[(level - 1) * len(pool) // LEVELS : level * len(pool) // LEVELS]
    return pool


def has_bluffs(pool: Pool) -> bool:
    """Whether some of the hands have no solution."""
    return pool[-1].pace == "unsolvable"


def _one_target_a_hand(ways: list[list[tuple[int, str]]], draws: Draws) -> set[str]:
    """In an early lesson a hand fits several targets, and keeps the one that is drawn first.

    For each of the lesson's ways and each target, `ways` has a count of draws to pass over, which
    printed seeds rely on, and the hands that fit.
    """
    chosen: dict[str, str] = {}
    for targets in draws.one_by_one(ways):
        for passed_over, texts in draws.one_by_one(targets):
            for count in range(passed_over, 0, -1):
                draws.below(count)
            for text in texts.split():
                chosen.setdefault(text.partition("=")[0], text)
    return set(chosen.values())


@cache
def _pools() -> Any:
    return json.loads(get_data(__name__, "pools.json") or b"")
