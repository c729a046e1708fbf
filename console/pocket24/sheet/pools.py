"""The hands that a sheet is drawn from."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pocket24.arithmetic.cards import KING, TARGET, Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import solve
from pocket24.sheet.order import LEVELS, Order


class Puzzle(NamedTuple):
    """`seconds` is people's predicted solving time. It comes first, so puzzles sort by it."""

    seconds: float
    hand: Hand
    target: int = TARGET


class Pool(NamedTuple):
    """`puzzles` run from the easiest to the hardest, and `operators` are the allowed signs."""

    puzzles: tuple[Puzzle, ...]
    operators: str
    solution_of: Callable[[Puzzle], Solution]


def pool_for(order: Order) -> Pool:
    return level_pool(order.level)


def level_pool(level: int | None) -> Pool:
    """A quarter of the solvable hands with cards up to 13, or with no level all of them."""
    puzzles = _all_puzzles()
    if level:
        puzzles = puzzles[(level - 1) * len(puzzles) // LEVELS : level * len(puzzles) // LEVELS]
    return Pool(puzzles, "+-*/", lambda puzzle: solve(puzzle.hand)[0])


@cache
def _all_puzzles() -> tuple[Puzzle, ...]:
    # Rounded, so that a seed gives the same sheet whatever the machine's last bits of a float.
    hands = hands_making(TARGET, KING)
    return tuple(sorted(Puzzle(round(difficulty(hand) or 0, 6), hand) for hand in hands))
