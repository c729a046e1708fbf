"""Every way to make the target, before any are called the same.

Four cards combine in two shapes: a pair, a third card and then the last; or a pair and a pair.
Both are met from the two ends, by asking what the last step needs.

No step goes below zero. That loses nothing: an answer with its signs dropped is still an answer.

Values are a numerator and a denominator, and are looked up by their quotient. That float is an
exact name for the value: one division of integers is correctly rounded, so equal fractions give
the same float, and these fractions are far too small for two different ones to share one.
"""

from collections.abc import Iterator

from pocket24.game.cards import Hand
from pocket24.game.expression import Postfix

# A numerator, a denominator, and how the value was made.
Term = tuple[int, int, Postfix]


def ways(hand: Hand, target: int) -> Iterator[Postfix]:
    """Each expression for the target, in only one order of the operands of + and ×."""
    a, b, c, d = sorted(hand, reverse=True)
    # As a dict, so that equal cards don't repeat work.
    rest_of = {
        (a, b): (c, d), (a, c): (b, d), (a, d): (b, c),
        (b, c): (a, d), (b, d): (a, c), (c, d): (a, b),
    }  # fmt: skip
    cards: dict[int, Term] = {card: (card, 1, (card,)) for card in hand}
    made_of = {(high, low): _combined(cards[high], cards[low]) for high, low in rest_of}
    needed_by = {card: _partners(card, 1, target) for card in cards}

    for pair, rest in rest_of.items():
        firsts = made_of[pair]
        for third, last in (rest,) if rest[0] == rest[1] else (rest, rest[::-1]):
            needed = needed_by[last]
            for first in firsts:
                top, bottom, _ = first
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


def _pair_with_pair(lefts: list[Term], rights: list[Term], target: int) -> Iterator[Postfix]:
    right_values = [top / bottom for top, bottom, _ in rights]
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
    """All that one step makes of two terms. In a sum or a product, `one` stays on the left."""
    top, bottom, postfix = one
    other_top, other_bottom, other_postfix = other
    left, right, common = top * other_bottom, other_top * bottom, bottom * other_bottom
    forward, backward = postfix + other_postfix, other_postfix + postfix
    terms = [
        (left + right, common, forward + _ADD),
        (left - right, common, forward + _SUBTRACT)
        if left >= right
        else (right - left, common, backward + _SUBTRACT),
        (top * other_top, common, forward + _MULTIPLY),
    ]
    if right:
        terms.append((left, right, forward + _DIVIDE))
    if left and left != right:
        terms.append((right, left, backward + _DIVIDE))
    return terms


def _finished(one: Term, other: Term, target: int) -> list[Postfix]:
    return [postfix for top, bottom, postfix in _combined(one, other) if top == target * bottom]


_ADD, _SUBTRACT, _MULTIPLY, _DIVIDE = ("+",), ("-",), ("*",), ("/",)
