from functools import reduce
from itertools import combinations_with_replacement
from random import Random
from statistics import fmean

import pytest

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import is_solvable
from pocket24.game import dealing


def hands_up_to(highest):
    return list(combinations_with_replacement(range(1, highest + 1), 4))


@pytest.mark.parametrize(
    ("target", "highest"), [(24, 13), (997, 13), (1, 8), (6, 8), (10, 10), (100, 9), (283, 14)]
)
def test_the_backward_search_finds_just_the_solvable_hands(target, highest):
    expected = [hand for hand in hands_up_to(highest) if is_solvable(Puzzle(hand, target))]
    assert list(hands_making(target, highest)) == expected


def test_each_hand_has_a_mark_of_its_own():
    seen = 0
    for hand in hands_up_to(13):
        assert not dealing.was_seen(seen, hand)
        seen = dealing.with_seen(seen, hand[::-1])
        assert dealing.was_seen(seen, hand)
    assert seen.bit_length() == 1820
    assert dealing.with_seen(seen, (96, 97, 98, 99)) == seen


@pytest.mark.parametrize(("highest", "share"), [(10, 0.875), (11, 0.829), (12, 0.845), (13, 0.805)])
def test_hands_are_solvable_as_often_as_a_real_decks(highest, share):
    rng = Random(24)
    hands = [dealing.any_hand(rng, highest, 0, highest - 9) for _ in range(3000)]
    assert fmean(map(is_solvable, map(Puzzle, hands))) == pytest.approx(share, abs=0.025)


def test_the_last_unseen_hand_is_found():
    last = (6, 6, 6, 6)
    seen = reduce(dealing.with_seen, set(hands_up_to(10)) - {last}, 0)
    assert dealing.any_hand(Random(1), 10, seen, 1) == last
    assert dealing.solvable_hand(Random(1), 10, seen, 4) == last
    assert dealing.forget_if_all_seen(seen, 10) == seen
    assert dealing.forget_if_all_seen(dealing.with_seen(seen, last), 10) == 0


@pytest.mark.parametrize("highest", [13, 14, 21, 99])
@pytest.mark.parametrize("target", [1, 599, 997])
def test_even_a_rare_target_gets_a_hand_every_time(highest, target):
    for seed in range(10):
        hand = dealing.solvable_hand(Random(seed), highest, 0, seed % 4 + 1, target)
        assert is_solvable(Puzzle(hand, target))
        assert max(hand) <= highest


def test_a_target_out_of_reach_gets_none():
    assert dealing.solvable_hand(Random(1), 4, 0, 1, 997) is None


def test_equal_values_get_different_suits_and_the_order_varies():
    assert len(set(dealing.with_suits(Random(1), (6, 6, 6, 6)))) == 4
    firsts = {dealing.with_suits(Random(seed), (1, 2, 3, 4))[0] for seed in range(200)}
    assert len(firsts) == 16
