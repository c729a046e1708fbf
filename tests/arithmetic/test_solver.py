import random
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest

from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.expression import parse
from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution, Step, steps_of
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import is_solvable, solutions_of


@pytest.fixture(scope="module")
def listed():
    return {
        hand: solutions_of(Puzzle(hand)) for hand in combinations_with_replacement(range(1, 14), 4)
    }


def reachable(numbers):
    """Every value that the numbers make, by plain brute force."""
    if len(numbers) == 1:
        return set(numbers)
    values = set()
    for a, b, *rest in set(permutations(numbers)):
        if rest == sorted(rest):
            for value in {a + b, a - b, a * b, *([a / b] if b else [])}:
                values |= reachable([value, *rest])
    return values


def has_fraction(solution):
    return any(step.value.denominator > 1 for step in solution.steps)


def without_each_bracket_pair(text):
    opened = []
    for index, sign in enumerate(text):
        if sign == "(":
            opened.append(index)
        elif sign == ")":
            start = opened.pop()
            yield text[:start] + text[start + 1 : index] + text[index + 1 :]


def assert_well_listed(hand, target, solutions):
    for solution in solutions:
        assert judge_answer(Puzzle(hand, target), solution.text).verdict == "correct"
        assert all(step.value >= 0 for step in solution.steps)
    order = [(has_fraction(solution), len(solution.text)) for solution in solutions]
    assert order == sorted(order)


def test_the_counts_are_the_published_ones(listed):
    counts = [len(solutions) for solutions in listed.values()]
    assert len(counts) - counts.count(0) == 1362
    assert sum(counts) == 3017
    assert counts.count(1) == 515
    assert max(counts) == len(listed[2, 4, 8, 10]) == 11


@pytest.mark.parametrize(("highest", "count"), [(10, 566), (11, 756), (12, 1069), (13, 1362)])
def test_solvable_hands_by_highest_card(listed, highest, count):
    assert sum(is_solvable(Puzzle(hand)) for hand in listed if max(hand) <= highest) == count


def test_sixteen_hands_need_a_fraction(listed):
    assert sum(has_fraction(found[0]) for found in listed.values() if found) == 16


def test_every_solution_is_correct_and_in_order(listed):
    for hand, solutions in listed.items():
        assert_well_listed(hand, 24, solutions)


def test_no_bracket_can_be_left_out(listed):
    for hand, solutions in listed.items():
        for solution in solutions:
            for shorter in without_each_bracket_pair(solution.text):
                assert judge_answer(Puzzle(hand), shorter).verdict != "correct", solution


@pytest.mark.parametrize("highest", [4, 13, 99])
def test_solvability_agrees_with_brute_force(highest):
    rng = random.Random(highest)
    for _ in range(12):
        hand = tuple(rng.randint(1, highest) for _ in range(4))
        values = reachable([Fraction(card) for card in hand])
        for target in range(1, 1000):
            assert is_solvable(Puzzle(hand, target)) == (target in values), (hand, target)
        targets = [target for target in range(1, 1000) if target in values]
        for target in rng.sample(targets, min(len(targets), 10)):
            solutions = solutions_of(Puzzle(hand, target))
            assert solutions
            assert_well_listed(hand, target, solutions)


def test_the_order_of_the_cards_does_not_matter():
    assert len({solutions_of(Puzzle(hand)) for hand in permutations((2, 4, 8, 10))}) == 1


def test_an_unsolvable_hand_has_no_solutions():
    assert solutions_of(Puzzle((1, 1, 1, 1))) == ()


def test_small_steps_win_among_texts_of_one_length():
    assert solutions_of(Puzzle((3, 5, 11, 12))) == (Solution("(11-5)/3*12"),)


def test_a_solution_shows_its_text_and_its_steps():
    [solution] = solutions_of(Puzzle((3, 3, 8, 8)))
    assert str(solution) == "8/(3-8/3)"
    assert repr(solution) == "Solution(text='8/(3-8/3)')"
    assert solution.steps[0] == Step(Fraction(8), "/", Fraction(3), Fraction(8, 3))
    assert list(map(str, solution.steps)) == ["8÷3 = 8/3", "3−8/3 = 1/3", "8÷(1/3) = 24"]


@pytest.mark.parametrize(
    ("answer", "last_step"),
    [
        ("(5-1/5)*5", "(24/5)×5 = 24"),
        ("(1-4)*(1-9)", "−3×(−8) = 24"),
        ("12-(1-13)", "12−(−12) = 24"),
        ("1/2+(1-3)/4", "1/2+(−1/2) = 0"),
    ],
)
def test_a_players_steps_are_unambiguous(answer, last_step):
    assert str(steps_of(parse(answer))[-1]) == last_step


def test_a_step_gives_its_two_sides_as_text():
    sides = [(step.work, step.result) for step in steps_of(parse("8/(1-4/3)"))]
    assert sides == [("4÷3", "4/3"), ("1−4/3", "−1/3"), ("8÷(−1/3)", "−24")]


@pytest.mark.parametrize("size", [2, 3])
def test_small_hands_agree_with_brute_force(size):
    hands = list(combinations_with_replacement(range(1, 10), size))
    values = {hand: reachable([Fraction(card) for card in hand]) for hand in hands}
    for target in (1, 2, 5, 10, 12, 24):
        assert hands_making(target, 9, size) == tuple(h for h in hands if target in values[h])
        for hand in hands:
            solutions = solutions_of(Puzzle(hand, target))
            assert bool(solutions) == is_solvable(Puzzle(hand, target)) == (target in values[hand])
            assert (difficulty(hand, target) is not None) == bool(solutions)
            assert_well_listed(hand, target, solutions)


def test_fewer_cards_take_fewer_steps_and_less_time():
    hands = [(4, 6), (2, 2, 6), (2, 2, 3, 3)]
    assert [len(solutions_of(Puzzle(hand))[0].steps) for hand in hands] == [1, 2, 3]
    assert difficulty(hands[0]) < difficulty(hands[1]) < difficulty(hands[2])
    assert judge_answer(Puzzle((4, 6)), "4+6").verdict == "wrong_value"
    assert judge_answer(Puzzle((1, 4, 6)), "4*6").verdict == "wrong_cards"
