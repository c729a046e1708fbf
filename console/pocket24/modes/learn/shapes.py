"""Sums with blanks for their cards, such as "(_+_)*_", and the cards that fill them.

A "½" stands for two blanks whose quotient is a fraction. Any other pair makes a whole number.

A shape is filled backwards from its value: each value of its smaller side tells what the other
side must make. So a rare kind of hand costs no more to find than a common one.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from operator import add, mul, sub, truediv
from typing import Any, NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import fold, parse
from pocket24.arithmetic.solution import Solution

_BLANK, _FRACTION = "_", "½"
_CALCULATE = {"+": add, "-": sub, "*": mul, "/": truediv, _FRACTION: truediv}
# Values are floats, for speed. Those of four cards differ long before this decimal place.
_PLACES = 9


class _Part(NamedTuple):
    """A blank, or an operator between two parts."""

    blanks: int = 1
    operator: str = ""
    left: Any = None
    right: Any = None


def fillings(
    shape: str, cards: Sequence[int], target: int, last_steps: Sequence[tuple[int, int]] = ()
) -> list[Hand]:
    """The cards for the blanks, from left to right, that make the target with no negative step.

    With `last_steps`, the two sides of the last operator must be one of those pairs of numbers.
    """
    whole, deck = _parsed(shape), tuple(cards)
    if not last_steps:
        return list(_making(whole, target, deck))
    return [
        first + second
        for left, right in last_steps
        for first, second in product(
            _making(whole.left, left, deck), _making(whole.right, right, deck)
        )
    ]


def filled(shape: str, cards: Hand) -> Solution:
    return Solution(shape.replace(_FRACTION, "{}/{}").replace(_BLANK, "{}").format(*cards))


@cache
def _parsed(shape: str) -> _Part:
    return fold(
        parse(shape.replace(_BLANK, "1").replace(_FRACTION, "2")),
        lambda blanks: _Part(blanks, _FRACTION if blanks == 2 else ""),
        lambda left, operator, right: _Part(left.blanks + right.blanks, operator, left, right),
    )


def _making(part: _Part, value: float, deck: Hand) -> Sequence[Hand]:
    if part.blanks <= 2:
        return _by_value(part.operator, deck).get(round(value, _PLACES), ())
    if value <= 0:
        return ()
    found: list[Hand] = []
    left_is_larger = part.left.blanks >= part.right.blanks
    larger, smaller = (part.left, part.right) if left_is_larger else (part.right, part.left)
    for known, some in _by_value(smaller.operator, deck).items():
        if not known:
            continue
        needed = _other_side(part.operator, value, known, of_the_right=left_is_larger)
        if rest := _making(larger, needed, deck):
            sides = product(rest, some) if left_is_larger else product(some, rest)
            found += [left + right for left, right in sides]
    return found


def _other_side(operator: str, value: float, known: float, *, of_the_right: bool) -> float:
    """What the operator needs on one side, to make the value with `known` on the other."""
    if operator == "+":
        return value - known
    if operator == "*":
        return value / known
    if operator == "-":
        return value + known if of_the_right else known - value
    return value * known if of_the_right else known / value


@lru_cache(maxsize=10)
def _by_value(operator: str, deck: Hand) -> Mapping[float, Sequence[Hand]]:
    """What two cards make with the operator, or with none, one card."""
    if not operator:
        return {card: [(card,)] for card in deck}
    made = defaultdict(list)
    for pair in filter(partial(_is_worth_showing, operator), product(deck, repeat=2)):
        value = _CALCULATE[operator](*pair)
        if value >= 0 and bool(value % 1) == (operator == _FRACTION):
            made[round(value, _PLACES)].append(pair)
    return made


def _is_worth_showing(operator: str, pair: Hand) -> bool:
    """+ and × take a pair in one order only. To multiply or divide by an ace is no step at all."""
    left, right = pair
    return not (operator in "+*" and left < right) and not (operator in "*/" and right == 1)
