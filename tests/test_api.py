import doctest
import subprocess
import sys
from fractions import Fraction
from functools import reduce
from itertools import repeat
from pathlib import Path

import pytest

import pocket24
from pocket24 import HandError, Judgement, Solution, Step, check, difficulty, solve


def test_the_promised_names_are_there():
    promised = {
        "HandError",
        "Judgement",
        "Solution",
        "Step",
        "check",
        "difficulty",
        "nearest",
        "solve",
    }
    assert set(pocket24.__all__) == promised
    assert promised <= set(dir(pocket24))
    assert not hasattr(pocket24, "solver")


@pytest.mark.parametrize("hand", ["3 3 8 8", "8,3,8,3", [3, 3, 8, 8], ("3", 3, "８", 8)])
def test_a_hand_is_text_or_a_sequence(hand):
    [solution] = solve(hand)
    assert isinstance(solution, Solution)
    assert solution.steps[-1] == Step(Fraction(8), "/", Fraction(1, 3), Fraction(24))
    assert check(hand, solution.text) == Judgement("correct", 24, "Correct: that makes 24.")
    assert difficulty(hand) > difficulty("1 2 3 4")


def test_every_function_takes_a_target():
    assert (solve("1 1 1 1"), difficulty("1 1 1 1")) == ((), None)
    assert solve("1 1 1 1", target=3)
    assert difficulty("1 1 1 1", target=3) > 0
    assert check("99 10 9 1", "99*10+9*1", target=999).verdict == "correct"


@pytest.mark.parametrize("call", [solve, difficulty, lambda hand, **kw: check(hand, "1", **kw)])
def test_refusals_name_the_range(call):
    for hand in "1", "1 2 3 4 5 6 7", [1, 2, 3, 101], [1, 2, 3, True], b"3388", 3388, None:
        with pytest.raises(HandError, match="1 to 100 "):
            call(hand)
    for target in 0, 1000, 2.5, "24", True:
        with pytest.raises(HandError, match="1 to 999"):
            call("1 2 3 4", target=target)


@pytest.mark.parametrize("call", [solve, difficulty, lambda hand, **kw: check(hand, "1", **kw)])
def test_enormous_input_gets_the_usual_refusal(call):
    huge, nested = 10**5000, reduce(lambda inner, _: [inner], range(20_000), [])
    for card in huge, -huge, Fraction(1, huge), [huge], nested, "9" * 5000, float("inf"):
        with pytest.raises(HandError, match="1 to 100 "):
            call([card, 1, 2, 3])
    for hand in huge, "9" * 5000, repeat(1):
        with pytest.raises(HandError, match="1 to 100 "):
            call(hand)
    with pytest.raises(HandError, match="1 to 999"):
        call("1 2 3 4", target=huge)


def test_a_judgement_is_true_only_when_correct():
    assert check("1 2 3 4", "1*2*3*4")
    for answer in "1+2+3+4", "4*6", "4/(3-2-1)", "", "9" * 5000:
        assert not check("1 2 3 4", answer)


def test_an_answer_must_be_text():
    with pytest.raises(TypeError, match="text"):
        check("1 2 3 4", 24)


def test_the_rest_of_the_package_does_not_pay_for_the_api():
    script = "import sys, pocket24.config; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pocket24" in loaded
    assert not loaded & {"fractions", "pocket24.arithmetic.solver", "pocket24.arithmetic.judge"}


@pytest.mark.parametrize("page", ["programming.md", "solver.md"])
def test_the_manuals_examples_are_true(page):
    manual = Path(__file__).parents[1] / "docs" / page
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
