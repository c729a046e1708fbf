"""A solution bracketed so that its steps show its idea: 7*4-13+9 as 7*4-(13-9), for 28 − 4."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pocket24.arithmetic.expression import PRECEDENCE, fold, parse
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.techniques import method_of

_CARD = 3
_SIGNS = {PRECEDENCE["+"]: "+-", PRECEDENCE["*"]: "*/"}


class _Chain(NamedTuple):
    """Each member is its text, and whether it is subtracted or is a divisor."""

    text: str
    binding: int = _CARD
    members: tuple[tuple[str, bool], ...] = ()


def regrouped(solution: Solution) -> Solution:
    """The same solution with its method's goal as a step. Unchanged if it has that, or can't."""
    method = method_of(solution)
    if len(method.goal) == 1 or any(map(method.is_goal, solution.steps)):
        return solution
    for way in _splits(fold(parse(solution.text), lambda card: _Chain(str(card)), _joined)):
        try:
            steps = way.steps
        except ZeroDivisionError:
            continue
        is_plain = all(step.value >= 0 and step.value.denominator == 1 for step in steps)
        if is_plain and method.is_goal(steps[-1]):
            return way
    return solution


def _joined(left: _Chain, operator: str, right: _Chain) -> _Chain:
    binding, members = PRECEDENCE[operator], []
    for side, inverse in (left, False), (right, operator in "-/"):
        text = side.text if side.binding > binding else f"({side.text})"
        own = side.members if side.binding == binding else ((text, False),)
        members += [(member, inverted != inverse) for member, inverted in own]
    left_text = left.text if left.binding >= binding else f"({left.text})"
    right_text = right.text if right.binding > binding else f"({right.text})"
    return _Chain(left_text + operator + right_text, binding, tuple(members))


def _splits(chain: _Chain) -> Iterator[Solution]:
    """Each way to work out the chain as two groups, and to join those last."""
    signs = _SIGNS[chain.binding]
    for inverse, *goes_right in product((False, True), repeat=len(chain.members) + 1):
        placed = list(zip(chain.members, goes_right, strict=True))
        left = _text([member for member, is_right in placed if not is_right], signs)
        group = [(text, inverted != inverse) for (text, inverted), is_right in placed if is_right]
        if left and (right := _text(group, signs)):
            yield Solution(left + signs[inverse] + (f"({right})" if len(group) > 1 else right))


def _text(members: list[tuple[str, bool]], signs: str) -> str:
    """It is empty if no member can come first."""
    members = sorted(members, key=lambda member: member[1])
    text = "".join(signs[inverse] + member for member, inverse in members)
    return text[1:] if text.startswith(signs[0]) else ""
