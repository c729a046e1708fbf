"""The keys that enter an answer. The benchmarks use them too."""

from collections.abc import Mapping, Sequence
from typing import Any

from pocket24.arithmetic.expression import parse
from pocket24.arithmetic.solver import solve
from pocket24.game.entry import OPERATOR_KEYS

KEY_FOR = {sign: key for key, sign in OPERATOR_KEYS.items()} | {"(": "#", ")": "#"}


def typed_keys(answer: str) -> str:
    return "".join(KEY_FOR.get(character, character) for character in answer) + "#"


def merge_keys(answer: str, hand: Sequence[int]) -> str:
    free: list[int | None] = list(hand)
    stack, keys = [], ""
    for token in parse(answer):
        if isinstance(token, int):
            stack.append(free.index(token))
            free[stack[-1]] = None
        else:
            right, left = stack.pop(), stack.pop()
            if not keys.endswith(str(left + 1)):  # The last merge left it selected.
                keys += str(left + 1)
            keys += f"{KEY_FOR[token]}{right + 1}"
            stack.append(right)
    return keys


def right_keys(report: Mapping[str, Any], entry: str = "type", number: int = 0) -> str:
    """For the round that the console reports. `number` picks among the solutions."""
    solutions = solve(tuple(report["hand"]), report["target"])
    if not solutions:
        return "0#"
    answer = solutions[number].text
    return merge_keys(answer, report["hand"]) if entry == "merge" else typed_keys(answer)
