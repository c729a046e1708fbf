"""What the answer key gives for a hand."""

from functools import lru_cache

from pocket24.arithmetic.cards import sorted_hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solver import solutions_of
from pocket24.modes.learn.hands import way_for
from pocket24.modes.learn.lessons import lesson_at


def key_for(puzzle: Puzzle, lesson: int | None) -> Solution | None:
    """The lesson's way, or with no lesson the best solution."""
    return _key_for(puzzle._replace(hand=sorted_hand(puzzle.hand)), lesson)


# Versions share their hands, and no sheet has more than this many.
@lru_cache(maxsize=1000)
def _key_for(puzzle: Puzzle, lesson: int | None) -> Solution | None:
    if lesson:
        return way_for(lesson_at(lesson), puzzle.hand, puzzle.target)
    return next(iter(solutions_of(puzzle)), None)
