"""pocket24: a handheld console for the 24 game, with its solver and its judge.

The names in `__all__` are public and keep working in every later release. The rest is private.

A hand is text, such as "3 3 8 8" or "A,J,Q,K", or a sequence of two to six cards from 1 to 100.
A target is from 1 to 999. It is 24 if it is left out, which only a hand of four cards may do. Any
other hand or target raises HandError.

With `whole`, every step must be a whole number and not negative. With `subset`, cards may be left
over.
"""

# Every module of the package pays for what is imported here, so the rules load on first use.
from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket24.arithmetic.cards import HandError
    from pocket24.arithmetic.judge import Judgement
    from pocket24.arithmetic.solution import Solution, Step

__all__ = ["HandError", "Judgement", "Solution", "Step", "check", "difficulty", "nearest", "solve"]

_HOMES = {"HandError": "cards", "Judgement": "judge", "Solution": "solution", "Step": "solution"}


def solve(
    hand: str | Iterable[int | str],
    *,
    target: int | None = None,
    whole: bool = False,
    subset: bool = False,
) -> tuple[Solution, ...]:
    """Each distinct solution once, best first; for five or six cards, the best alone."""
    from pocket24.arithmetic.reading import read_puzzle
    from pocket24.arithmetic.solver import solutions_of

    return solutions_of(read_puzzle(hand, target, whole, subset))


def nearest(
    hand: str | Iterable[int | str],
    *,
    target: int | None = None,
    whole: bool = False,
    subset: bool = False,
) -> Solution:
    """The best solution, or if there is none, the way whose `value` is nearest to the target."""
    from pocket24.arithmetic.reading import read_puzzle
    from pocket24.arithmetic.solver import nearest_to

    return nearest_to(read_puzzle(hand, target, whole, subset))


def check(
    hand: str | Iterable[int | str],
    answer: str,
    *,
    target: int | None = None,
    whole: bool = False,
    subset: bool = False,
) -> Judgement:
    """The verdict on an answer, true only if it is correct. A bad answer raises no error."""
    from pocket24.arithmetic.judge import judge_answer
    from pocket24.arithmetic.reading import read_puzzle

    puzzle = read_puzzle(hand, target, whole, subset)
    if not isinstance(answer, str):
        raise TypeError(f"The answer must be text, not {type(answer).__name__}.")
    return judge_answer(puzzle, answer)


def difficulty(hand: str | Iterable[int | str], *, target: int | None = None) -> float | None:
    """The predicted median solving time of the enthusiasts who play at 4nums.com, in seconds.

    Ordinary people take 5 to 20 times as long. It is None if there is no solution, or for more
    than four cards. For fewer, a target other than 24 or a card above 13, it is an extrapolation.
    """
    from pocket24.arithmetic.difficulty import difficulty
    from pocket24.arithmetic.reading import read_puzzle

    puzzle = read_puzzle(hand, target)
    return difficulty(puzzle.hand, puzzle.target)


# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.arithmetic.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*__all__, *globals()})
