import random
from fractions import Fraction

import pytest

from pocket24.arithmetic.cards import HandError
from pocket24.arithmetic.expression import AnswerError, evaluate, parse
from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import read_hand


@pytest.mark.parametrize(
    ("hand", "answer", "verdict", "says"),
    [
        ("3 3 8 8", "8/(3-8/3)", "correct", "24"),
        ("1 5 5 5", "(5-1/5)*5", "correct", "24"),
        ("2 3 4 6", "(((6*4))*(3-2))", "correct", "24"),
        ("1 2 3 4", "（1＋2＋3）×4", "correct", "24"),
        ("1 2 3 4", "[１+２+３] x ４ = 24", "correct", "24"),
        ("1 2 3 4", "24 = (1+2+3)X4", "correct", "24"),
        ("A,10,q,K", "(k − a)×(Q−10)", "correct", "24"),
        ("1 5 5 5", "1*2*3*4", "wrong_cards", "2 was not dealt"),
        ("4 6 9 9", "4*6", "wrong_cards", "Unused: 9 9"),
        ("1 2 3 4", "4*3*2*1*1", "wrong_cards", "more often"),
        ("1 2 3 4", "12+3*4", "wrong_cards", "joined"),
        ("1 2 3 4", "(1+2+3*4", "syntax", "open bracket '('"),
        ("1 2 3 4", "1+2+3)*4", "syntax", "closing bracket"),
        ("1 2 3 4", "(1+2+3]*4", "syntax", "closing bracket"),
        ("1 2 3 4", "(1+2+3)4", "syntax", "operator is missing"),
        ("1 1 5 5", "-1+5*5*1", "correct", "24"),
        ("1 2 3 4", "-(1+2+3)*-4", "correct", "24"),
        ("1 2 4 8", "8/-2*-(4+1)", "wrong_value", "makes 20,"),
        ("1 1 5 5", "0-1+5*5*1", "wrong_cards", "0 was not dealt"),
        ("1 2 3 4", "*1+2+3*4", "syntax", "number is missing"),
        ("1 2 3 4", "2**3**1*4", "syntax", "a power"),
        ("1 2 3 4", "1 2*3*4", "syntax", "operator is missing"),
        ("1 2 3 4", "2**3*(4-1)", "syntax", "a power"),
        ("1 2 3 4", "2^3*(4-1)", "syntax", "a power"),
        ("1 2 3 4", "4!*(3-2)*1", "syntax", "a factorial"),
        ("1 2 3 4", "1.2+3+4", "syntax", "a decimal"),
        ("1 2 3 4", "__import__('os')", "syntax", "not allowed"),
        ("1 2 3 4", " ", "syntax", "empty"),
        ("1 2 3 4", "1" * 1001, "syntax", "1,000"),
        ("3 3 4 6", "4*6/(3-3)", "division_by_zero", "zero"),
        ("2 3 4 5", "2*4-(5-3)/3", "wrong_cards", "3"),
        ("1 2 3 7", "7+1/3*2", "wrong_value", "That makes 23/3, not 24."),
    ],
)
def test_verdicts(hand, answer, verdict, says):
    judgement = judge_answer(Puzzle(read_hand(hand)), answer)
    assert judgement.verdict == verdict
    assert says in judgement.message


def test_the_deepest_brackets_within_the_limit_are_judged():
    answer = "(" * 496 + "1*2*3*4" + ")" * 496
    assert judge_answer(Puzzle((1, 2, 3, 4)), answer).verdict == "correct"


@pytest.mark.parametrize(
    "text", ["1 11 12 13", "a,j,q,k", " A;J;Q;K ", "１，１１，Ｑ，ｋ", "[1, 11, 12, 13]"]
)
def test_hands_are_read_as_people_type_them(text):
    assert read_hand(text) == (1, 11, 12, 13)


@pytest.mark.parametrize("hand", ["1", "1 2 3 4 5 6 7", "0 1 2 3", "1 2 3 101", [1, 2, 3, 4.5]])
def test_anything_else_is_refused_with_the_range(hand):
    with pytest.raises(HandError, match="two to six cards from 1 to 100"):
        read_hand(hand)


def random_sum(rng, cards):
    """Text with spare brackets and spaces, its value (None if undefined) and its precedence."""
    if len(cards) == 1:
        return str(cards[0]), Fraction(cards[0]), 3
    cut = rng.randrange(1, len(cards))
    left, a, left_rank = random_sum(rng, cards[:cut])
    right, b, right_rank = random_sum(rng, cards[cut:])
    sign = rng.choice("+-*/")
    rank = 1 if sign in "+-" else 2
    if left_rank < rank or rng.random() < 0.2:
        left = f"({left})"
    if right_rank <= rank or rng.random() < 0.2:
        right = f"[ {right} ]"
    if a is None or b is None or (sign == "/" and b == 0):
        return left + sign + right, None, rank
    value = a + b if sign == "+" else a - b if sign == "-" else a * b if sign == "*" else a / b
    return left + sign + right, value, rank


def test_random_sums_get_their_exact_value():
    rng = random.Random(1)
    for _ in range(2000):
        cards = [rng.randint(1, 13) for _ in range(4)]
        text, value, _ = random_sum(rng, cards)
        judgement = judge_answer(Puzzle(tuple(sorted(cards))), text)
        expected = {None: "division_by_zero", 24: "correct"}.get(value, "wrong_value")
        assert (judgement.verdict, judgement.value) == (expected, value), text


def test_random_text_either_parses_to_a_whole_sum_or_names_its_flaw():
    rng = random.Random(2)
    parsed = 0
    for _ in range(5000):
        text = "".join(rng.choices("1234+*()[]x=. K", k=rng.randrange(9)))
        try:
            assert evaluate(parse(text)) > 0
            parsed += 1
        except AnswerError:
            assert judge_answer(Puzzle((1, 2, 3, 4)), text).message
    assert parsed > 100
