"""The keys that enter an answer. The benchmarks use them too."""

from collections.abc import Mapping, Sequence
from typing import Any

from pocket24.arithmetic.solver import solve
from pocket24.game.controls import keys_for


def typed_keys(answer: str) -> str:
    return keys_for(answer, (), "type")


def merge_keys(answer: str, hand: Sequence[int]) -> str:
    return keys_for(answer, tuple(hand), "merge")


def right_keys(report: Mapping[str, Any], number: int = 0) -> str:
    """For the round that the console reports. `number` picks among the solutions."""
    hand = tuple(report["hand"])
    solutions = solve(hand, report["target"])
    return keys_for(solutions[number].text, hand, report["style"]) if solutions else "0#"
