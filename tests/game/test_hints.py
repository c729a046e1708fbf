"""The hints of a hand follow one line of thought."""

import re

import pytest

from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.regrouping import regrouped
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.game.hints import hints_for
from support.rounds import round_of, said

# What the steps on show must have, for the title to be true.
FITS = {
    "Add up": lambda steps: all(step.operator == "+" for step in steps),
    "Plus and minus": lambda steps: all(step.operator in "+-" for step in steps),
    "Factor pair": lambda steps: steps[-1].operator == "*",
    "Times 1": lambda steps: any(s.operator in "*/" and 1 in (s.left, s.right) for s in steps),
    "Make a 1": lambda steps: any(step.value == 1 for step in steps),
    "Make a 0": lambda steps: any(step.value == 0 for step in steps),
    "Multiply, add": lambda steps: steps[-1].operator == "+" and "*" in signs(steps),
    "Divide, add": lambda steps: steps[-1].operator == "+" and "/" in signs(steps),
    "Overshoot": lambda steps: steps[-1].operator == "-",
    "Two products": lambda steps: signs(steps).count("*") == 2,
    "Divide down": lambda steps: steps[-1].operator == "/",
    "Fractions": lambda steps: any(step.value.denominator > 1 for step in steps),
}


def signs(steps):
    return [step.operator for step in steps]


def sums_in(text):
    """Each as its sign and its numbers, with 8×3 the same as 3 × 8."""
    found = re.findall(r"(?<![/\d])(\d+) ?([+−×÷]) ?(\d+)(?![/\d])", text)
    return [(sign, *(sorted((a, b)) if sign in "+×" else (a, b))) for a, sign, b in found]


def test_no_hand_s_hints_disagree_or_repeat_themselves():
    for hand in hands_making(24, 13):
        round_ = round_of(*hand)
        *hints, answer = hints_for(round_)
        steps = Solution(answer.solution).steps
        named = [each for hint in hints for each in sums_in(said(hint.text))]
        assert judge_answer(round_.puzzle, answer.solution), hand
        assert set(named) <= {each for step in steps for each in sums_in(step.work)}, hand
        assert len(set(named)) == len(named), hand
        assert len(hints) >= 2, hand
        assert FITS[said(hints[0].title)](steps), hand


@pytest.mark.parametrize(
    ("hand", "fields", "texts"),
    [
        ((11, 4, 10, 12), {}, ["Divide, then add.\nLook for 3 + 21.", "12÷4 = 3", "12÷4+(10+11)"]),
        ((3, 8), {}, ["8×3"]),
        ((3, 7, 25, 100), {"target": 307, "subset": True}, ["3, 7, 100", ..., ..., "100×3+7"]),
        ((1, 2, 3, 4, 5), {"target": 15}, ["Make 7+8", "3−1 = 2", "3−1+5+4×2"]),
    ],
)
def test_hints_fit_the_size_of_the_hand(hand, fields, texts):
    said_texts = [said(hint.text) for hint in hints_for(round_of(*hand, **fields))]
    assert all(text in (..., got) for text, got in zip(texts, said_texts, strict=True)), said_texts


@pytest.mark.parametrize(
    ("text", "shown"),
    [("7*4-13+9", "7*4-(13-9)"), ("4/(12/6)", "4*6/12"), ("(1+2)*(3+5)", "(1+2)*(3+5)")],
)
def test_a_solution_is_regrouped_round_its_goal(text, shown):
    assert regrouped(Solution(text)).text == shown
