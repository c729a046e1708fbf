"""pocket24: a handheld console for the 24 game, with its solver and its judge.

The names in `__all__` are public and keep working in every later release. The rest is private.

A hand is text, such as "3 3 8 8" or "A,J,Q,K", or a sequence of four cards from 1 to 99. A target
is from 1 to 999. Any other hand or target raises HandError.
"""

# Every module of the package pays for what is imported here, so the rules load on first use.
from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket24.arithmetic.cards import Hand, HandError
    from pocket24.arithmetic.judge import Judgement
    from pocket24.arithmetic.solution import Solution, Step

__all__ = ["HandError", "Judgement", "Solution", "Step", "check", "difficulty", "solve"]

_HOMES = {"HandError": "cards", "Judgement": "judge", "Solution": "solution", "Step": "solution"}


def solve(hand: str | Iterable[int | str], *, target: int = 24) -> tuple[Solution, ...]:
    """Each distinct solution once, best first. Empty if there is none."""
    from pocket24.arithmetic.solver import solve

    return solve(*_puzzle(hand, target))


def check(hand: str | Iterable[int | str], answer: str, *, target: int = 24) -> Judgement:
    """The verdict on an answer, true only if it is correct. A bad answer raises no error."""
    from pocket24.arithmetic.judge import judge

    cards, target = _puzzle(hand, target)
    if not isinstance(answer, str):
        raise TypeError(f"The answer must be text, not {type(answer).__name__}.")
    return judge(cards, answer, target)


def difficulty(hand: str | Iterable[int | str], *, target: int = 24) -> float | None:
    """People's predicted median solving time in seconds, or None if there is no solution.

    For a target other than 24, or a card above 13, the figure is an extrapolation.
    """
    from pocket24.arithmetic.difficulty import difficulty

    return difficulty(*_puzzle(hand, target))


def _puzzle(hand: str | Iterable[int | str], target: int) -> tuple[Hand, int]:
    from pocket24.arithmetic.cards import checked_target
    from pocket24.arithmetic.reading import read_hand

    return read_hand(hand), checked_target(target)


# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.arithmetic.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*__all__, *globals()})
