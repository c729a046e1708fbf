"""How long people take to solve a hand.

The model is of a person who tries ideas until one works. Each way to the target comes to mind at
its own rate, which depends on the features of that way and of the hand. The rates add up, and the
higher their sum, the shorter the search.

The weights come from benchmarks/fit_difficulty.py and the times of the players of 4nums.com.
"""

from itertools import combinations
from math import exp, log
from operator import mul

from pocket24.arithmetic.cards import HAND_SIZE, KING, TARGET, Hand
from pocket24.arithmetic.search import Term, all_ways, inner_steps

# Reading the cards and entering the answer, with no search at all.
FLOOR_SECONDS = 4.0
# The search takes 1 / rate ** this. It is below 1 because a hand's ways are alike: whoever misses
# one tends to miss the next.
RATE_EXPONENT = 0.5
# For large cards and targets the formula can give hours, and no data supports that.
CEILING_SECONDS = 300.0

# What each unit of a feature adds to the logarithm of a rate, so a positive weight means easier.
# The order is that of `hand_features` and `way_features`.
HAND_WEIGHTS = {
    "constant": -0.78,
    "aces": 0.82,
    "different_cards": -0.44,  # how many values the hand holds
    "factors_from_pairs": -0.16,  # factors of the target that two cards make
    "pair_makes_target": -0.30,  # two cards make the target, and the others are in the way
    "misleading_factors": -0.16,  # cards that divide the target, but end no way
}
WAY_WEIGHTS = {
    "step_size": -0.69,  # the logarithms of the steps' values, added up
    "addend_size": -0.52,  # the same for the smaller number of each addition
    "divisions": -0.82,
    "fractions": -2.28,
    "ones": 1.33,  # steps that make 1
    "factors": 0.37,  # steps that make a factor of the target
    "multiples": 0.62,  # steps above the target that make a multiple of its half
    "large_odd_numbers": -0.79,  # steps that make an odd number above 13
    "two_pairs": 0.44,  # the last step joins two pairs of cards
    "ends_adding_pairs": 1.49,  # and it adds or subtracts them
    "ends_adding_factor": 1.17,  # it adds or subtracts a card that divides the target
}


def difficulty(hand: Hand, target: int = TARGET) -> float | None:
    """People's predicted median solving time in seconds, or None if there is no solution.

    It is None for five or six cards too, which the model knows nothing of.
    """
    ways = all_ways(hand, target) if len(hand) <= HAND_SIZE else ()
    if not ways:
        return None
    weights = WAY_WEIGHTS.values()
    rate = sum([exp(sum(map(mul, weights, way_features(way, target)))) for way in ways])
    rate *= exp(sum(map(mul, HAND_WEIGHTS.values(), hand_features(hand, target))))
    seconds: float = FLOOR_SECONDS + rate**-RATE_EXPONENT
    # There are no times for fewer than four cards: they get a share by their number of steps.
    share = (len(hand) - 1) / (HAND_SIZE - 1)
    return min(seconds * share, CEILING_SECONDS)


def hand_features(hand: Hand, target: int) -> tuple[float, ...]:
    """What a person notices in the cards, whether or not it leads to a solution."""
    from_pairs: set[float] = set()
    for low, high in combinations(sorted(hand), 2):
        from_pairs.update((high + low, high - low, high * low, high / low))
    factors_from_pairs = [value for value in from_pairs if _is_factor(value, target)]
    # Seeing an 8, people try to make a 3. A 2 doesn't tempt them so.
    tempting = {card for card in hand if card > 2 and target % card == 0}
    last_factors = [way.right for way in all_ways(hand, target) if way.operator == "*"]
    useful = {factor.numerator for factor in last_factors if not factor.operator}
    return (
        1,
        hand.count(1),
        len(set(hand)),
        len(factors_from_pairs),
        target in from_pairs,
        len(tempting - useful),
    )


def way_features(way: Term, target: int) -> tuple[float, ...]:
    """What makes one way easy or hard to see. Only `divisions` counts the last step too."""
    step_size = addend_size = 0.0
    divisions = fractions = ones = factors = multiples = large_odd_numbers = 0
    # Two cards have only their last step to be judged by.
    for step in inner_steps(way) or (way,):
        value = step.value
        step_size += log(1 + value)
        if step.operator == "+":
            addend_size += _addend_size(step.left, step.right)
        elif step.operator == "/":
            divisions += _is_real_division(step)
        if not value.is_integer():
            fractions += 1
        elif value == 1:
            ones += 1
        elif _is_factor(value, target):
            factors += 1
        elif value > target and 2 * value % target == 0:
            multiples += 1
        elif value > KING and value % 2:
            large_odd_numbers += 1

    operator, left, right = way.operator, way.left, way.right
    if operator == "/":
        divisions += _is_real_division(way)
    two_pairs = bool(left.operator and right.operator)
    ends_adding = operator in "+-"
    last_card = left.numerator if right.operator else right.numerator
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
    return log(max(min(left.value, right.value), 1)) if left.value != right.value else 0.0


def _is_real_division(step: Term) -> bool:
    """Dividing by 1, or a number by itself, takes no thought."""
    return step.right.value != 1 and step.value != 1
