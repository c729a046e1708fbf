"""The hands that a sheet is drawn from."""

from collections.abc import Callable
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from pocket24.arithmetic.cards import KING, TARGET, Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import solve
from pocket24.modes.learn.hands import tasks
from pocket24.modes.learn.lessons import LESSONS, lesson_at
from pocket24.sheet.options import LEVELS, SheetOptions


class Puzzle(NamedTuple):
    """`seconds` is people's predicted solving time, and infinite if there is no solution.

    It comes first, so puzzles sort by it.
    """

    seconds: float
    hand: Hand
    target: int = TARGET


class Pool(NamedTuple):
    """`puzzles` run from the easiest to the hardest, and `operators` are the allowed signs."""

    puzzles: tuple[Puzzle, ...]
    operators: str
    solution_of: Callable[[Puzzle], Solution | None]
    brackets: bool = True

    @property
    def bluffs(self) -> bool:
        """Whether some of the hands have no solution."""
        return self.puzzles[-1].seconds == inf


def pool_for(order: SheetOptions) -> Pool:
    return lesson_pool(order.lesson, order.seed) if order.lesson else level_pool(order.level)


def lesson_pool(number: int, seed: int) -> Pool:
    """The hands that Learn deals, each solved the lesson's way. The seed picks their targets."""
    lesson = lesson_at(number)
    ways = {_puzzle(hand, target): way for hand, target, way in tasks(lesson, Random(seed))}
    brackets = any("(" in shape for taught in LESSONS[:number] for shape in taught.shapes)
    return Pool(tuple(sorted(ways)), lesson.operators, ways.get, brackets)


def level_pool(level: int | None) -> Pool:
    """A quarter of the solvable hands with cards up to 13, or with no level all of them."""
    puzzles = _all_puzzles()
    if level:
        puzzles = puzzles[(level - 1) * len(puzzles) // LEVELS : level * len(puzzles) // LEVELS]
    return Pool(puzzles, "+-*/", lambda puzzle: solve(puzzle.hand)[0])


@cache
def _all_puzzles() -> tuple[Puzzle, ...]:
    return tuple(sorted(_puzzle(hand, TARGET) for hand in hands_making(TARGET, KING)))


def _puzzle(hand: Hand, target: int) -> Puzzle:
    # Rounded, so that a seed gives the same sheet whatever the machine's last bits of a float.
    return Puzzle(round(difficulty(hand, target) or inf, 6), hand, target)
