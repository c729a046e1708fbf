"""Which hands make a target, found backwards: far quicker than trying hand after hand.

What one step needs beside a number to make the target is just what one step makes of the two.
So the target is combined with two cards, and the result is looked up among the pairs.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement

from pocket24.arithmetic.cards import Hand, sorted_hand

# A numerator and a denominator. As in the search, their quotient names the value exactly.
_Ratio = tuple[int, int]


@lru_cache(maxsize=1)
def hands_making(target: int, highest: int) -> tuple[Hand, ...]:
    """Every solvable hand of cards up to `highest`, in order."""
    cards = range(1, highest + 1)
    pairs_making: dict[float, list[Hand]] = defaultdict(list)
    # The two cards that are worked in last, and the value that the other two must then make.
    needs: list[tuple[Hand, list[_Ratio]]] = []
    for pair in combinations_with_replacement(cards, 2):
        for top, bottom in _steps(pair[0], 1, pair[1]):
            pairs_making[top / bottom].append(pair)
            if top:
                needs.append((pair, _steps(top, bottom, target)))
    for last in cards:
        for top, bottom in _steps(last, 1, target):
            needs += [((last, third), _steps(top, bottom, third)) for third in cards]
    hands = {
        sorted_hand(pair + others)
        for others, values in needs
        for top, bottom in values
        for pair in pairs_making.get(top / bottom, ())
    }
    return tuple(sorted(hands))


def _steps(top: int, bottom: int, whole: int) -> list[_Ratio]:
    """All that one step makes of top/bottom and a whole number."""
    scaled = whole * bottom
    made = [(top + scaled, bottom), (abs(top - scaled), bottom), (top * whole, bottom)]
    return [*made, (top, scaled), (scaled, top)] if top else made
