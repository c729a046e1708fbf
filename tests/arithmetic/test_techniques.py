import random
import re
from collections import Counter
from pathlib import Path

import pytest

from pocket24.arithmetic.expression import calculate, evaluate, parse
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import solutions_of
from pocket24.arithmetic.techniques import Technique, best_technique, method_of


@pytest.mark.parametrize(
    ("text", "names", "goal"),
    [
        ("4+3", "adding", "4 + 3"),
        ("9-4", "subtracting", "9 - 4"),
        ("6*4", "factor_pair", "4 * 6"),
        ("12/3", "divide_large", "12 / 3"),
        ("9+9+9-3", "subtracting", "27 - 3"),
        ("(3+5)*(1+2)", "factor_pair", "3 * 8"),
        ("(4+4)*(6/2)", "factor_pair", "3 * 8"),
        ("13-8/4+13", "divide_add", "13 + 11"),
        ("(4+4)*1*3", "factor_pair times_one", "3 * 8"),
        ("1*(5+7)+12", "times_one adding", "12 + 12"),
        ("10*1", "times_one", "10"),
        ("3*8/(6-5)", "make_one factor_pair", "3 * 8"),
        ("4*9*6/9", "make_one factor_pair", "4 * 6"),
        ("9+4*6-9", "make_zero factor_pair", "4 * 6"),
        ("(8+5-5)*3", "make_zero factor_pair", "3 * 8"),
        ("(5-5)*7+10", "make_zero", "10"),
        ("3+7-8+8", "make_zero adding", "7 + 3"),
        ("3*7+5-2", "multiply_add", "21 + 3"),
        ("6/2+3*7", "multiply_add", "21 + 3"),
        ("8/2+10+10", "divide_add", "4 + 20"),
        ("4*7-3-1", "overshoot", "28 - 4"),
        ("13+13-4/2", "overshoot", "26 - 2"),
        ("5*5-7/7", "overshoot make_one", "25 - 1"),
        ("5*6-2*3", "two_products", "30 - 6"),
        ("(7*7-1)/2", "divide_large", "48 / 2"),
        ("(5-1/5)*5", "fraction", "24/5"),
        ("(1-4)*(1-9)", "factor_pair", "3 * 8"),
        ("2-(6-4*7)", "overshoot", "28 - 4"),
    ],
)
def test_a_solution_has_its_techniques_and_its_goal(text, names, goal):
    method = method_of(Solution(text))
    assert " ".join(method.techniques) == names
    assert " ".join(map(str, method.goal)) == goal


def test_every_technique_leads_some_hands_and_none_is_in_half():
    methods = [method_of(solutions_of(Puzzle(hand))[0]) for hand in hands_making(24, 13)]
    assert max(Counter(name for m in methods for name in m.techniques).values()) < 1362 / 2
    manual = (Path(__file__).parents[2] / "docs/solver.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \| .* \| `(.*)` \| (\d+) \|$", manual)
    assert [name for name, _, _ in rows] == list(Technique)
    assert all(method_of(Solution(example)).technique == name for name, example, _ in rows)
    assert Counter(m.technique for m in methods) == {name: int(n) for name, _, n in rows}


def test_the_best_technique_is_that_of_the_best_solution():
    assert best_technique((3, 3, 8, 8)) is Technique.FRACTION
    assert best_technique((2, 3), 5) is Technique.ADDING
    assert best_technique((1, 1, 1, 1)) is None


def random_text(rng, size):
    if size == 1:
        return str(rng.choice((1, 1, 2, 2, 3, 4, 6, 12)))
    cut = rng.randrange(1, size)
    return f"({random_text(rng, cut)}{rng.choice('+-*/')}{random_text(rng, size - cut)})"


def test_the_goal_of_any_right_answer_makes_its_target_in_whole_numbers():
    rng = random.Random(1)
    for _ in range(5000):
        solution = Solution(random_text(rng, rng.randint(2, 4)))
        try:
            target = evaluate(parse(solution.text))
        except ZeroDivisionError:
            continue
        if target < 1 or target.denominator > 1:
            continue
        techniques, goal = method_of(solution)
        assert len(set(techniques)) == len(techniques) > 0, solution
        fractional = any(step.value.denominator > 1 for step in solution.steps)
        assert ("fraction" in techniques) == fractional, solution
        if not fractional:
            assert (calculate(*goal) if goal[1:] else goal[0]) == target, solution
            assert all(number.denominator == 1 and number > 0 for number in goal[::2]), solution
