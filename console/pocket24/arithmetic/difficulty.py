"""How long people take to solve a hand.

A person tries ideas until one works. Each way to the target turns up at a rate of its own, which
its features raise or lower, and the hand's features change all its rates alike. The rates add up,
and the higher their sum, the shorter the search.

The weights come from benchmarks/fit_difficulty.py and the times of the players of 4nums.com.
"""

from itertools import combinations
from math import exp, log
from operator import mul

from pocket24.arithmetic.cards import KING, TARGET, Hand
from pocket24.arithmetic.search import Term, all_ways, inner_steps

# Reading the cards and entering the answer, with no search at all.
FLOOR_SECONDS = 4.0
# Below 1, because ways are alike: whoever misses one tends to miss the next.
RATE_EXPONENT = 0.5
# Far from the data the formula runs on to hours, which nothing supports.
CEILING_SECONDS = 300.0

# What one of each feature adds to the logarithm of a rate, in the order of the functions below.
HAND_WEIGHTS = {
    "constant": -0.78,
    "aces": 0.82,
    "different_cards": -0.44,
    "factors_from_pairs": -0.16,
    "pair_makes_target": -0.30,
    "misleading_factors": -0.16,
}
WAY_WEIGHTS = {
    "step_size": -0.69,
    "addend_size": -0.52,
    "divisions": -0.82,
    "fractions": -2.28,
    "ones": 1.33,
    "factors": 0.37,
    "multiples": 0.62,
    "large_odd_numbers": -0.79,
    "two_pairs": 0.44,
    "ends_adding_pairs": 1.49,
    "ends_adding_factor": 1.17,
}


def difficulty(hand: Hand, target: int = TARGET) -> float | None:
    """People's predicted median solving time in seconds, or None if there is no solution."""
    ways = all_ways(hand, target)
    if not ways:
        return None
    weights = WAY_WEIGHTS.values()
    rate = sum([exp(sum(map(mul, weights, way_features(way, target)))) for way in ways])
    rate *= exp(sum(map(mul, HAND_WEIGHTS.values(), hand_features(hand, target))))
    seconds: float = FLOOR_SECONDS + rate**-RATE_EXPONENT
    return min(seconds, CEILING_SECONDS)


def hand_features(hand: Hand, target: int) -> tuple[float, ...]:
    """What draws the eye, whether or not it leads anywhere."""
    from_pairs: set[float] = set()
    for low, high in combinations(sorted(hand), 2):
        from_pairs.update((high + low, high - low, high * low, high / low))
    factors_from_pairs = [value for value in from_pairs if _is_factor(value, target)]
    # Seeing an 8, people try to make a 3. A 2 doesn't tempt them so.
    tempting = {card for card in hand if card > 2 and target % card == 0}
    leading = {way[4][0] for way in all_ways(hand, target) if way[2] == "*" and not way[4][2]}
    return (
        1,
        hand.count(1),
        len(set(hand)),
        len(factors_from_pairs),
        target in from_pairs,
        len(tempting - leading),
    )


def way_features(way: Term, target: int) -> tuple[float, ...]:
    """What makes one way easy or hard to see. Only `divisions` counts the last step too."""
    step_size = addend_size = 0.0
    divisions = fractions = ones = factors = multiples = large_odd_numbers = 0
    for top, bottom, operator, left, right in inner_steps(way):
        value = top / bottom
        step_size += log(1 + value)
        if operator == "+":
            addend_size += _addend_size(left, right)
        elif operator == "/":
            divisions += _is_real_division(left, right)
        if top % bottom:
            fractions += 1
        elif value == 1:
            ones += 1
        elif _is_factor(value, target):
            factors += 1
        elif value > target and 2 * value % target == 0:
            multiples += 1
        elif value > KING and value % 2:
            large_odd_numbers += 1

    _, _, operator, left, right = way
    if operator == "/":
        divisions += _is_real_division(left, right)
    two_pairs = bool(left[2] and right[2])
    ends_adding = operator in "+-"
    last_card = left[0] if right[2] else right[0]
    return (
        step_size,
        addend_size,
        divisions,
        fractions,
        ones,
        factors,
        multiples,
        large_odd_numbers,
        two_pairs,
        ends_adding and two_pairs,
        ends_adding and not two_pairs and target % last_card == 0,
    )


def _is_factor(value: float, target: int) -> bool:
    return 1 < value < target and value % 1 == 0 and target % value == 0


def _addend_size(left: Term, right: Term) -> float:
    """Adding a small number is easier than adding a large one, and doubling is easy too."""
    one, other = left[0] / left[1], right[0] / right[1]
    return log(max(min(one, other), 1)) if one != other else 0.0


def _is_real_division(left: Term, right: Term) -> bool:
    """Not by 1, and not of a number by itself."""
    return right[0] != right[1] and left[0] * right[1] != right[0] * left[1]
