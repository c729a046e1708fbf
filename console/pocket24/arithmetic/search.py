"""Every way to make the target, before any are called the same.

Four cards combine in two shapes: a pair, a third card and then the last; or a pair and a pair.
Both are searched from the two ends, by asking what the last step needs.

No step goes below zero. That loses nothing: an answer with its signs dropped is still an answer.

A value is a numerator and a denominator, and is looked up by their quotient. That float is an
exact name for it: one division of integers is correctly rounded, so equal fractions give the same
float, and these fractions are far too small for two different ones to share a float.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pocket24.arithmetic.cards import Hand

# Numerator, denominator, operator, left term, right term. A card has no operator, and None for
# both terms. It is a bare tuple because a NamedTuple takes ten times as long to make.
Term = tuple[int, int, str, Any, Any]


def card_term(card: int) -> Term:
    return card, 1, "", None, None


def inner_steps(way: Term) -> tuple[Term, Term]:
    """The two steps of a way before its last, in working order."""
    left, right = way[3], way[4]
    if left[2] and right[2]:
        return left, right
    second = left if left[2] else right
    return second[3] if second[3][2] else second[4], second


def all_ways(hand: Hand, target: int) -> tuple[Term, ...]:
    """Each term that equals the target, in just one order of the operands of + and ×."""
    return _remembered_ways(tuple(sorted(hand)), target)


def any_way(hand: Hand, target: int) -> bool:
    return any(_ways(hand, target))


# The solutions and the difficulty of a hand are usually asked for together.
@lru_cache(maxsize=1)
def _remembered_ways(hand: Hand, target: int) -> tuple[Term, ...]:
    return tuple(_ways(hand, target))


def _ways(hand: Hand, target: int) -> Iterator[Term]:
    a, b, c, d = sorted(hand, reverse=True)
    # A dict, so that equal cards don't repeat work.
    rest_of = {
        (a, b): (c, d), (a, c): (b, d), (a, d): (b, c),
        (b, c): (a, d), (b, d): (a, c), (c, d): (a, b),
    }  # fmt: skip
    cards = {card: card_term(card) for card in hand}
    made_of = {pair: _combined(cards[pair[0]], cards[pair[1]]) for pair in rest_of}
    partners_of = {card: _partners(card, 1, target) for card in cards}

    for pair, rest in rest_of.items():
        firsts = made_of[pair]
        for third, last in (rest,) if rest[0] == rest[1] else (rest, rest[::-1]):
            needed = partners_of[last]
            for first in firsts:
                top, bottom = first[0], first[1]
                scaled = third * bottom
                # The hot spot: the values of `_combined`, without building its terms.
                if (
                    (top + scaled) / bottom in needed
                    or abs(top - scaled) / bottom in needed
                    or top * third / bottom in needed
                    or top / scaled in needed
                    or (top and scaled / top in needed)
                ):
                    for second in _combined(first, cards[third]):
                        if second[0] / second[1] in needed:
                            yield from _finished(second, cards[last], target)
        if pair >= rest:
            yield from _pair_with_pair(firsts, made_of[rest], target)


def _pair_with_pair(lefts: list[Term], rights: list[Term], target: int) -> Iterator[Term]:
    right_values = [right[0] / right[1] for right in rights]
    for index, left in enumerate(lefts):
        needed = _partners(left[0], left[1], target)
        if not needed.isdisjoint(right_values):
            for right in rights[index:] if lefts is rights else rights:
                if right[0] / right[1] in needed:
                    yield from _finished(left, right, target)


def _partners(top: int, bottom: int, target: int) -> set[float]:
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


def _combined(one: Term, other: Term) -> list[Term]:
    """All that one step makes of two terms."""
    left, right, common = one[0] * other[1], other[0] * one[1], one[1] * other[1]
    terms = [
        (left + right, common, "+", one, other),
        (left - right, common, "-", one, other)
        if left >= right
        else (right - left, common, "-", other, one),
        (one[0] * other[0], common, "*", one, other),
    ]
    if right:
        terms.append((left, right, "/", one, other))
    if left and left != right:
        terms.append((right, left, "/", other, one))
    return terms


def _finished(one: Term, other: Term, target: int) -> list[Term]:
    return [term for term in _combined(one, other) if term[0] == target * term[1]]
