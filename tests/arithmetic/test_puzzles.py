"""Two to six cards under each rule, against a plain search that tries every way."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from pocket24 import HandError, check, difficulty, nearest, solve
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from pocket24.arithmetic.techniques import method_of

TILES = [25, 50, 75, 100, *range(1, 11), *range(1, 11)]


@cache
def shortest(cards, whole):
    """For each value and binding that all the cards make, the length of the shortest text."""
    if len(cards) == 1:
        return {(Fraction(cards[0]), 3): len(str(cards[0]))}
    lengths = {}
    for size in range(1, len(cards)):
        for some in set(combinations(cards, size)):
            rest = list(cards)
            for card in some:
                rest.remove(card)
            sides = shortest(some, whole).items(), shortest(tuple(rest), whole).items()
            for ((a, left), a_length), ((b, right), b_length) in product(*sides):
                for value, binding in (a + b, 1), (a - b, 1), (a * b, 2), (a / b if b else -1, 2):
                    if value >= 0 and not (whole and value % 1):
                        brackets = 2 * (left < binding) + 2 * (right <= binding)
                        length = a_length + b_length + 1 + brackets
                        lengths[value, binding] = min(length, lengths.get((value, binding), 99))
    return lengths


def best_by_brute_force(hand, target, whole, subset):
    """The distance from the target, the cards used, whether a step is a fraction, the length."""
    return min(
        (abs(value - target), size, not only_whole, length)
        for size in range(1 if subset else len(hand), len(hand) + 1)
        for cards in set(combinations(sorted(hand), size))
        for only_whole in {True, whole}
        for (value, _), length in shortest(cards, only_whole).items()
    )


def assert_best(hand, target, **rules):
    best = nearest(hand, target=target, **rules)
    fractional = any(step.value.denominator > 1 for step in best.steps)
    rank = abs(best.value - target), len(best.steps) + 1, fractional, len(best.text)
    assert rank == best_by_brute_force(hand, target, **rules), (hand, target, best)
    solutions = solve(hand, target=target, **rules)
    assert solutions[:1] == ((best,) if best.value == target else ())
    assert is_solvable(Puzzle(tuple(hand), target, **rules)) == bool(solutions)
    verdict = check(hand, best.text, target=target, **rules).verdict
    assert verdict == ("correct" if solutions else "wrong_value")
    for solution in solutions:
        assert check(hand, ", ".join(map(str, solution.steps)) or best.text, target=target, **rules)
        assert method_of(solution).techniques


@pytest.mark.parametrize(("whole", "subset"), list(product([False, True], repeat=2)))
def test_the_best_or_nearest_is_what_trying_every_way_finds(whole, subset):
    rng = random.Random(1)
    for size, highest in [*product((2, 3, 4), (3, 13, 100)), (5, 3), (5, 9)]:
        hand = rng.choices(range(1, highest + 1), k=size)
        for target in 1, hand[0], 24, rng.randint(1, 99), rng.randint(100, 999):
            assert_best(hand, target, whole=whole, subset=subset)


@pytest.mark.parametrize("subset", [False, True])
def test_six_numbers(subset):
    for hand, targets in ([3, 6, 25, 50, 75, 100], (952, 101, 340)), ([1, 1, 2, 2, 3, 3], (1, 900)):
        for target in targets:
            assert_best(hand, target, whole=True, subset=subset)


def test_spare_cards_can_be_multiplied_by_zero():
    assert solve("7 7 89 97 24", target=24)[0].text == "(7-7)*89*97+24"


def test_the_published_count_of_five_cards_up_to_ten():
    # The other hands never fail. benchmarks/published_counts.py tries them too.
    hands = [hand for hand in combinations_with_replacement(range(1, 11), 5) if len(set(hand)) < 3]
    hands.append((1, 9, 9, 10, 10))
    puzzles = [Puzzle(hand, target, whole=True) for hand in hands for target in range(1, 11)]
    unsolvable = [puzzle for puzzle in puzzles if not is_solvable(puzzle)]
    assert len(unsolvable) == 22
    assert sum(not is_solvable(puzzle._replace(whole=False)) for puzzle in unsolvable) == 17


def test_a_sample_of_countdown_is_solvable_as_often_as_published():
    rng = random.Random(1)
    sets = sorted(set(combinations(sorted(TILES), 6)))
    puzzles = [Puzzle(hand, rng.randint(101, 999), True, True) for hand in rng.sample(sets, 300)]
    assert len(sets) == 13_243
    assert sum(map(is_solvable, puzzles)) / 300 == pytest.approx(10_858_746 / 11_905_457, abs=0.04)


def test_up_to_four_cards_list_every_solution_with_the_fewest_cards_first():
    assert list(map(str, solve("4 6 24 1", subset=True))) == ["24", "6*4"]
    assert (len(solve("3 3 8 8")), solve("3 3 8 8", whole=True)) == (1, ())


@pytest.mark.parametrize(
    ("hand", "answer", "value"),
    [
        ("3 3 8 8", "8/(3-8/3)", Fraction(8, 3)),
        ("1 1 5 5", "-1+5*5*1", -1),
        ("6 1 2 5", "1-2=-1, -1+5=4, 6*4=24", -1),
        ("2 3 4 4", "3/2*4*4", Fraction(3, 2)),
    ],
)
def test_a_step_that_is_not_whole_is_named(hand, answer, value):
    assert check(hand, answer)
    assert check(hand, answer, whole=True)[:2] == ("not_whole", value)


def test_no_solution_is_judged_under_the_same_rules():
    assert check("3 3 8 8", "no solution", whole=True)
    assert check("3 3 8 8", "no solution", whole=True, subset=True).verdict == "missed_solution"


@pytest.mark.parametrize("call", [solve, nearest, difficulty])
@pytest.mark.parametrize("hand", ["3 8", "2 3 4", "1 2 3 4 5", "1 2 3 4 5 100"])
def test_only_four_cards_go_without_a_target(call, hand):
    with pytest.raises(HandError, match="unless a target is given"):
        call(hand)
    call(hand, target=24)
