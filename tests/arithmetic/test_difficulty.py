import random
import statistics
from itertools import combinations_with_replacement, pairwise, permutations

from pocket24.arithmetic.difficulty import (
    CEILING_SECONDS,
    FLOOR_SECONDS,
    HAND_WEIGHTS,
    WAY_WEIGHTS,
    difficulty,
    hand_features,
    way_features,
)
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.search import all_ways
from pocket24.arithmetic.solver import is_solvable


def test_an_unsolvable_hand_has_no_difficulty():
    assert difficulty((1, 1, 1, 1)) is None


def test_the_order_of_the_cards_does_not_matter():
    assert len({difficulty(hand) for hand in permutations((2, 4, 8, 10))}) == 1


def test_plain_hands_are_easier_than_famous_puzzles():
    hands = [(1, 1, 3, 8), (2, 4, 8, 10), (5, 7, 9, 10), (3, 3, 8, 8)]
    assert all(difficulty(easy) < difficulty(hard) for easy, hard in pairwise(hands))


def test_the_times_are_spread_much_like_peoples():
    hands = combinations_with_replacement(range(1, 14), 4)
    times = [seconds for hand in hands if (seconds := difficulty(hand))]
    # People's median is 8.3 s, and one hand in ten takes them over 20 s.
    assert 7.8 < statistics.median(times) < 8.8
    assert 0.07 < sum(seconds > 20 for seconds in times) / len(times) < 0.13


def test_any_cards_and_target_get_a_sane_figure():
    rng = random.Random(24)
    for _ in range(3000):
        highest = rng.choice([3, 13, 99])
        hand = tuple(rng.randint(1, highest) for _ in range(4))
        target = rng.choice([1, 2, hand[0], rng.randint(1, 99), rng.randint(1, 999)])
        seconds = difficulty(hand, target)
        if is_solvable(Puzzle(hand, target)):
            assert FLOOR_SECONDS < seconds <= CEILING_SECONDS
        else:
            assert seconds is None


def test_each_weight_meets_the_feature_of_its_name():
    hand = (3, 3, 8, 8)
    [way] = all_ways(hand, 24)
    assert dict(zip(HAND_WEIGHTS, hand_features(hand, 24), strict=True)) == {
        "constant": 1,
        "aces": 0,
        "different_cards": 2,
        "factors_from_pairs": 1,
        "pair_makes_target": True,
        "misleading_factors": 2,
    }
    features = dict(zip(WAY_WEIGHTS, way_features(way, 24), strict=True))
    assert features.pop("step_size") > 0
    assert {name: n for name, n in features.items() if n} == {"divisions": 2, "fractions": 2}
