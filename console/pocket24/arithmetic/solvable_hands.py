"""Which hands make a target, found backwards: far quicker than trying hand after hand.

If x and a card make the target in one step, then the target and that card make x in one step:
x + 4 = 24 gives x = 24 − 4. So the cards that are used last are applied to the target, and what
comes out is looked up among the values that a pair of cards can make.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement, product

from pocket24.arithmetic.cards import HAND_SIZE, Hand

# A numerator and a denominator. As in the search, their quotient is an exact key for the value.
_Ratio = tuple[int, int]
# Some cards as one number, whatever their order: the sum of 5 to the power of each.
_Mark = int


# Enough for a lesson's few targets to leave the list for 24 in place.
@lru_cache(maxsize=8)
def hands_making(target: int, highest: int, size: int = HAND_SIZE) -> tuple[Hand, ...]:
    """Every solvable hand of two to four cards up to `highest`, in order."""
    marks = {card: 5**card for card in range(1, highest + 1)}
    cards_of: dict[_Mark, Hand] = {0: ()} | {mark: (card,) for card, mark in marks.items()}
    pairs_making: dict[float, list[_Mark]] = defaultdict(list)
    ratios: dict[float, _Ratio] = {}
    for low, high in combinations_with_replacement(marks, 2):
        cards_of[pair := marks[low] + marks[high]] = low, high
        for top, bottom in _steps(high, 1, low):
            pairs_making[quotient := top / bottom].append(pair)
            ratios[quotient] = top, bottom
    # Each hand's mark, with that of the pair which it begins with.
    found: dict[_Mark, _Mark] = {}

    def note(top: int, bottom: int, laters: list[tuple[int, _Mark]]) -> None:
        """Finds the pairs that make a value of `_steps`, which is written out here for speed."""
        for whole, later in laters:
            scaled = whole * bottom
            for quotient in (
                (top + scaled) / bottom,
                abs(top - scaled) / bottom,
                top * whole / bottom,
                top / scaled,
                top and scaled / top,
            ):
                if quotient in pairs_making:
                    for pair in pairs_making[quotient]:
                        found[pair + later] = pair

    if size == HAND_SIZE:
        for card, last in marks.items():
            thirds = [(third, mark + last) for third, mark in marks.items()]
            for top, bottom in _steps(target, 1, card):
                note(top, bottom, thirds)
        # Four cards may also end by joining one pair to the other.
        for quotient, (top, bottom) in ratios.items():
            # A difference or a quotient is found from its second pair alone.
            scaled = target * bottom
            needs = (scaled + top) / bottom, (scaled - top) / bottom, target * top / bottom
            for needed in (*needs, scaled / top) if top else ():
                for pair, last in product(pairs_making.get(needed, ()), pairs_making[quotient]):
                    found[pair + last] = pair
    elif size == 3:
        note(target, 1, list(marks.items()))
    else:
        found = {pair: pair for pair in pairs_making[target]}
    hands = [cards_of[pair] + cards_of[mark - pair] for mark, pair in found.items()]
    return tuple(sorted(map(tuple, map(sorted, hands))))


def _steps(top: int, bottom: int, whole: int) -> list[_Ratio]:
    """All that one step makes of top/bottom, which is above 0, and a whole number."""
    scaled = whole * bottom
    sums = (top + scaled, bottom), (abs(top - scaled), bottom)
    return [*sums, (top * whole, bottom), (top, scaled), (scaled, top)]
