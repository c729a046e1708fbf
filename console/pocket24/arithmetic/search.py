"""Every way to make the target from up to four cards, before any are called the same.

Four cards combine in two shapes: a pair, a third card and then the last; or a pair and a pair.
Both are searched from the two ends, by asking what the last step needs.

No step goes below zero. That loses nothing: an answer with its signs dropped is still an answer.

A value is a numerator and a denominator, and is looked up by their quotient as a float. That is
exact: one division of integers is correctly rounded, so equal fractions give the same float, and
these fractions are far too small for two different ones to share a float.
"""

from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import Any

from pocket24.arithmetic.cards import Hand


class Term:
    """A card, or one step on two terms. A "way" is a term of all the cards that makes the target.

    The fraction is not reduced. A card has "" for its operator, and None for `left` and `right`.
    Terms are shared, so never change one. A class with slots is quicker here than a NamedTuple.
    """

    __slots__ = ("denominator", "left", "numerator", "operator", "right", "value")

    def __init__(
        self, numerator: int, denominator: int, operator: str, left: Any, right: Any
    ) -> None:
        self.numerator = numerator
        self.denominator = denominator
        self.value = numerator / denominator
        self.operator = operator
        self.left: Term = left
        self.right: Term = right


@cache
def card_term(card: int) -> Term:
    return Term(card, 1, "", None, None)


def inner_steps(way: Term) -> tuple[Term, ...]:
    """The steps of a way before its last, in working order: two, if it has four cards."""
    if not way.operator:
        return ()
    left, right = way.left, way.right
    steps = (*inner_steps(left), left) if left.operator else ()
    return (*steps, *inner_steps(right), right) if right.operator else steps


def has_whole_steps(way: Term) -> bool:
    return all(step.value.is_integer() for step in inner_steps(way))


def all_ways(hand: Hand, target: int) -> tuple[Term, ...]:
    """Each term that equals the target, in just one order of the operands of + and ×."""
    return _remembered_ways(tuple(sorted(hand)), target)


# The solutions and the difficulty of a hand are usually asked for together.
@lru_cache(maxsize=1)
def _remembered_ways(hand: Hand, target: int) -> tuple[Term, ...]:
    return tuple(each_way(hand, target))


def each_way(hand: Hand, target: int) -> Iterator[Term]:
    """As `all_ways`, but it searches only as far as it is read."""
    return _SEARCH_BY_SIZE[len(hand)](sorted(hand, reverse=True), target)


def _ways_of_one(cards: list[int], target: int) -> Iterator[Term]:
    if cards == [target]:
        yield card_term(target)


def _ways_of_two(cards: list[int], target: int) -> Iterator[Term]:
    yield from _steps_making({target}, *map(card_term, cards))


def _ways_of_three(cards: list[int], target: int) -> Iterator[Term]:
    a, b, c = cards
    for pair, last in {(a, b): c, (a, c): b, (b, c): a}.items():
        for first in _steps_of_pair(*pair):
            yield from _steps_making({target}, first, card_term(last))


def _ways_of_four(cards: list[int], target: int) -> Iterator[Term]:
    a, b, c, d = cards
    # A dict, so that equal cards don't repeat work.
    rest_of = {
        (a, b): (c, d), (a, c): (b, d), (a, d): (b, c),
        (b, c): (a, d), (b, d): (a, c), (c, d): (a, b),
    }  # fmt: skip
    needed_beside = {card: _needed_beside(card, 1, target) for card in cards}
    goal = {target}

    for pair, rest in rest_of.items():
        firsts = _steps_of_pair(*pair)
        for third, last in (rest,) if rest[0] == rest[1] else (rest, rest[::-1]):
            needed = needed_beside[last]
            for first in firsts:
                top, bottom = first.numerator, first.denominator
                scaled = third * bottom
                # Most of the time is spent here, so `_steps_making` is called only on a hit.
                if (
                    (top + scaled) / bottom in needed
                    or abs(top - scaled) / bottom in needed
                    or top * third / bottom in needed
                    or top / scaled in needed
                    or (top and scaled / top in needed)
                ):
                    for second in _steps_making(needed, first, card_term(third)):
                        yield from _steps_making(goal, second, card_term(last))
        if pair >= rest:
            yield from _pair_with_pair(firsts, _steps_of_pair(*rest), target)


_SEARCH_BY_SIZE = {1: _ways_of_one, 2: _ways_of_two, 3: _ways_of_three, 4: _ways_of_four}


def _pair_with_pair(lefts: list[Term], rights: list[Term], target: int) -> Iterator[Term]:
    right_values = [right.value for right in rights]
    for index, left in enumerate(lefts):
        needed = _needed_beside(left.numerator, left.denominator, target)
        if not needed.isdisjoint(right_values):
            # Two equal pairs would give each way twice, once from either side.
            for right in rights[index:] if lefts is rights else rights:
                if right.value in needed:
                    yield from _steps_making({target}, left, right)


def _needed_beside(top: int, bottom: int, target: int) -> set[float]:
    """The values that make the target in one step with top/bottom."""
    if not top:
        return {target}
    scaled = target * bottom
    return {
        abs(scaled - top) / bottom,
        (scaled + top) / bottom,
        scaled / top,
        top / scaled,
        target * top / bottom,
    }


# Cards up to 13 make 91 pairs, which come up again in hand after hand.
@lru_cache(maxsize=128)
def _steps_of_pair(high: int, low: int) -> list[Term]:
    return _steps_making(None, card_term(high), card_term(low))


def _steps_making(wanted: Container[float] | None, one: Term, other: Term) -> list[Term]:
    """The steps on two terms whose values are wanted. None wants them all."""
    common = one.denominator * other.denominator
    left, right = one.numerator * other.denominator, other.numerator * one.denominator
    product = one.numerator * other.numerator
    steps = []
    if wanted is None or (left + right) / common in wanted:
        steps.append(Term(left + right, common, "+", one, other))
    if wanted is None or abs(left - right) / common in wanted:
        larger, smaller = (one, other) if left >= right else (other, one)
        steps.append(Term(abs(left - right), common, "-", larger, smaller))
    if wanted is None or product / common in wanted:
        steps.append(Term(product, common, "*", one, other))
    if right and (wanted is None or left / right in wanted):
        steps.append(Term(left, right, "/", one, other))
    if left and left != right and (wanted is None or right / left in wanted):
        steps.append(Term(right, left, "/", other, one))
    return steps
