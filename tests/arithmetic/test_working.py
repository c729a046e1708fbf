import random
from fractions import Fraction

import pytest

from pocket24 import check, solve
from pocket24.arithmetic.solvable_hands import hands_making


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        ("1 2 3 4", "1+2=3, 3+3=6, 6×4=24"),
        ("1 2 3 4", "1＋2＝3，3＋3＝6；6×4＝24。"),
        ("1 2 3 4", "1 + 2 = 3\n3 + 3 = 6\n6 x 4 = 24\n"),
        ("1 2 3 4", "1+2=3 3+3=6 6*4=24"),
        ("1 2 3 4", "1+2=3. 3+3=6. 6*4"),
        ("1 2 3 4", "3=1+2, 6=3+3, 24=6*4"),
        ("1 2 3 4", "1+2+3=6 → 6*4=24"),
        ("1 2 3 4", "1+2=3, (1+2+3)*4=24"),
        ("1 2 3 4", "(1+2+3)*4=6*4=24"),
        ("1 2 3 4", "(1+2+3)*4\n=6*4\n=24"),
        ("1 2 3 4", "24=6*4=(1+2+3)*4"),
        ("1 2 3 4", "(1+2+3)*4=24."),
        ("1 2 3 4", "(1+2+3)*4。"),
        ("1 2 3 4", "=(1+2+3)*4"),
        ("1 2 3 4", "(1+2+3)✖️4"),
        ("1 2 3 4", "(1➕2➕3️⃣)✖️4"),
        ("1 2 3 4", r"(1+2+3) \times 4"),
        ("1 2 3 4", r"$\left(1+2+3\right)\cdot4 = 24$."),
        ("3 3 8 8", r"\(\frac{8}{3-\frac{8}{3}}\)"),
        ("3 3 8 8", "8÷3=8/3, 3−8/3=1/3, 8÷1/3=24"),
        ("3 3 8 8", "8/(3-8/3)=8÷1/3=24"),
        ("1 5 5 5", "1/5=0.2, 5-0.2=4.8, 5×4.8=24"),
        ("1 1 4 9", "1-4=-3, 1-9=-8, -3×(-8)=24"),
        ("6 1 2 5", "1-2=-1\n-1+5=4\n6*4=24"),
        ("6 1 2 5", "1-2=-1\r\n-1+5=4\r\n6*4=24\r\n"),
        ("6 1 2 5", "1-2=-1 -1+5=4 6*4=24"),
        ("6 1 2 5", "1. 1-2=-1\n2. -1+5=4\n3. 6*4=24"),
        ("1 1 5 5", "1*5=5, 5*5=25, -1+25=24"),
        ("1 2 3 4", "3=1+2\n6=3+3\n24=6*4"),
        ("1 2 3 4", "①1+2=3 ②3+3=6 ③6×4=24"),
        ("1 2 3 4", "①1+2=3②3+3=6③6×4=24"),
        ("1 2 3 4", "1. 1+2=3 2. 3+3=6 3. 6×4=24"),
        ("1 2 3 4", "1. 1 * 2 = 2.\n2. 2 * 3 = 6.\n3. 6 * 4 = 24."),
        ("1 2 3 4", "1.1+2=3\n2.3+3=6\n3.6×4=24"),
        ("1 2 3 4", "1) 1+2=3, 2) 3+3=6, 3) 6×4=24"),
        ("1 2 3 4", "（1）1+2=3；（2）3+3=6；（3）6×4=24"),
        ("1 2 3 4", "Step 1: 1+2=3\nStep 2: 3+3=6\nStep 3: 6×4=24"),
        ("1 2 3 4", "第一步：1+2=3，第二步：3+3=6，第三步：6×4=24"),
        ("1 2 3 4", "- 1+2=3\n- 3+3=6\n- 6×4=24"),
        ("1 2 3 4", "1. (1+2+3)*4"),
        ("1 2 3 4", "(1)*(2)*3*4"),
        ("4 6 9 9", "9-9=0, 4*6=24, 24+0=24"),
        ("A Q Q K", "K-Q=1, A+1=2, Q*2=24"),
        ("A♠ 2♥️ 3♦ 4♣", "1*2*3*4"),
        ("红桃3 黑桃3 方块8 梅花8", "8/(3-8/3)"),
    ],
)
def test_right_answers_as_pupils_write_them(hand, answer):
    assert check(hand, answer) == ("correct", 24, "Correct: that makes 24.")


@pytest.mark.parametrize(
    ("answer", "verdict", "value", "says"),
    [
        ("1+2=3, 3+3=7, 6×4=24", "wrong_value", 6, "'3+3=7' is false: that makes 6."),
        ("(1+2+3)*4=5*4=24", "wrong_value", 24, "'(1+2+3)*4=5*4' is false"),
        ("1+2=3+3=6*4=24", "wrong_value", 3, "'1+2=3+3' is false"),
        ("1/3=0.33, 2*4=8, 8/0.33=24", "wrong_value", Fraction(1, 3), "'1/3=0.33' is false"),
        ("1+2=3, 3+3=6, 6+4=10", "wrong_value", 10, "That makes 10, not 24."),
        ("2*3=6, 6*4=24", "wrong_cards", None, "Unused: 1."),
        ("1+3=4, 4*6=24", "wrong_cards", None, "6 was not dealt"),
        ("1+2=3, 2*3=6, 6*4=24", "wrong_cards", None, "2 is used more often"),
        ("3*4=12, 12+12=24, 1+2=3", "wrong_cards", None, "separate results, 24 and 3."),
        ("2*3=6, 4-1=3", "wrong_cards", None, "separate results, 6 and 3."),
        ("4*6=2*12=24", "wrong_cards", None, "6 was not dealt"),
        ("1+2=3, 3-3=0, 4/0=24", "division_by_zero", None, "zero"),
        ("1+2=3, 3+=6, 6*4=24", "syntax", None, "number is missing"),
        ("1+2=3, 0.5*48=24", "syntax", None, "a decimal"),
        ("1*2*3*4=25", "syntax", None, "claims to equal 25"),
        ("==", "syntax", None, "empty"),
    ],
)
def test_wrong_working_is_told_what_is_wrong(answer, verdict, value, says):
    judgement = check("1 2 3 4", answer)
    assert judgement[:2] == (verdict, value)
    assert says in judgement.message


def test_a_card_is_called_unused_only_if_no_step_uses_it():
    assert "separate results, 24 and 0." in check("4 6 1 1", "4*6=24, 1-1=0").message
    assert check("4 6 1 1 9", "4*6=24, 1-1=0", target=24).message.endswith("Unused: 9.")


def test_with_cards_left_over_the_working_must_still_end_in_the_target():
    assert check("4 6 1 1", "4*6=24, 1-1=0", subset=True)
    assert check("4 6 1 1", "4*6=24, 24+1=25", subset=True)[:2] == ("wrong_value", 25)


@pytest.mark.parametrize("answer", ["no solution", " No  Solution. ", "无解", "無解。", "无解！"])
def test_no_solution_is_right_only_if_there_is_none(answer):
    assert check("1 1 1 1", answer) == ("correct", None, "Correct: no solution makes 24.")
    assert check("3 3 8 8", answer) == ("missed_solution", None, "There is a solution: 8/(3-8/3).")
    assert check("1 1 1 1", answer, target=4).verdict == "missed_solution"


def test_the_solvers_own_steps_are_right_and_fewer_are_not():
    hands = hands_making(24, 13)
    for hand in (*hands[::9], (3, 3, 7, 7), (1, 3, 4, 6), (1, 4, 5, 6), (1, 6, 6, 8)):
        for solution in solve(hand):
            steps = list(map(str, solution.steps))
            assert check(hand, ", ".join(steps)), steps
            assert not check(hand, ", ".join(steps[:2])) or solution.steps[1].value == 24, steps


def test_no_working_makes_an_unsolvable_hand_right():
    rng = random.Random(1)
    for _ in range(1500):
        numbers, steps = [Fraction(card) for card in (1, 2, 9, 10)], []
        for _ in range(rng.randint(1, 4)):
            a, b = rng.choices(numbers, k=2)
            sign, value = rng.choice(
                [("+", a + b), ("-", a - b), ("*", a * b), ("/", a / (b or 1))]
            )
            numbers.append(value)
            steps.append(f"({a}){sign}({b})={value}")
        steps.append(f"({value})+({24 - value})=24")
        assert not check("1 2 9 10", ", ".join(steps)), steps


def test_random_text_always_gets_a_verdict():
    rng = random.Random(2)
    pieces = [*"0123-+*/()==,,. \n$", "1/3", "0.5", r"\frac{1}{2}", "1-2=-1,", "1/2=0.5,"]
    for _ in range(3000):
        assert check("1 2 3 4", "".join(rng.choices(pieces, k=rng.randrange(12)))).message
