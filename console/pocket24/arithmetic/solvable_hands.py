"""Which hands make a target, found backwards: far quicker than trying hand after hand.

If x and a card make the target in one step, then the target and that card make x in one step:
x + 4 = 24 gives x = 24 − 4. So the cards that are used last are applied to the target, and what
comes out is looked up among the values that a pair of cards can make.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement

from pocket24.arithmetic.cards import HAND_SIZE, Hand, sorted_hand

# A numerator and a denominator. As in the search, their quotient is an exact key for the value.
_Ratio = tuple[int, int]
# The cards that are used last, and the values of which the first two cards must then make one.
_Ending = tuple[Hand, list[_Ratio]]


# Enough for a lesson's few targets to leave the list for 24 in place.
@lru_cache(maxsize=8)
def hands_making(target: int, highest: int, size: int = HAND_SIZE) -> tuple[Hand, ...]:
    """Every solvable hand of two to four cards up to `highest`, in order."""
    cards = range(1, highest + 1)
    pairs_making: dict[float, list[Hand]] = defaultdict(list)
    endings: list[_Ending] = [((), [(target, 1)])]
    for _ in range(size - 2):
        endings = [
            ((*later, card), _steps(top, bottom, card))
            for later, values in endings
            for top, bottom in values
            for card in cards
        ]
    for pair in combinations_with_replacement(cards, 2):
        for top, bottom in _steps(pair[0], 1, pair[1]):
            pairs_making[top / bottom].append(pair)
            # Four cards may also end by joining one pair to the other.
            if top and size == HAND_SIZE:
                endings.append((pair, _steps(top, bottom, target)))
    hands = {
        sorted_hand(pair + later)
        for later, values in endings
        for top, bottom in values
        for pair in pairs_making.get(top / bottom, ())
    }
    return tuple(sorted(hands))


def _steps(top: int, bottom: int, whole: int) -> list[_Ratio]:
    """All that one step makes of top/bottom and a whole number."""
    scaled = whole * bottom
    made = [(top + scaled, bottom), (abs(top - scaled), bottom), (top * whole, bottom)]
    return [*made, (top, scaled), (scaled, top)] if top else made
