import random
from collections import defaultdict
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest

from pocket24.arithmetic.expression import OPERATIONS, parse
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import place_among_solutions, solutions_of


def expressions(cards):
    """Every value and postfix of the cards in this order, with negative steps too."""
    if len(cards) == 1:
        return [(Fraction(cards[0]), cards)]
    return [
        (operation(left, right), (*left_postfix, *right_postfix, operator))
        for cut in range(1, len(cards))
        for left, left_postfix in expressions(cards[:cut])
        for right, right_postfix in expressions(cards[cut:])
        for operator, operation in OPERATIONS.items()
        if right or operator != "/"
    ]


def answers_by_target(hand):
    answers = defaultdict(list)
    for cards in set(permutations(hand)):
        for value, postfix in expressions(cards):
            if value.denominator == 1 and 1 <= value <= 999:
                answers[int(value)].append(postfix)
    return answers


def index_of(answer, target):
    postfix = parse(answer)
    hand = tuple(token for token in postfix if isinstance(token, int))
    return place_among_solutions(postfix, Puzzle(hand, target))


def seeded_hands():
    rng = random.Random(24)
    return [tuple(rng.randint(1, highest) for _ in range(4)) for highest in (6, 13, 13, 99)]


@pytest.mark.parametrize(
    "hand",
    [(1, 1, 1, 1), (1, 1, 2, 3), (2, 2, 2, 4), (1, 5, 5, 24), (3, 4, 7, 10), *seeded_hands()],
)
def test_every_correct_answer_is_a_listed_solution(hand):
    for target, answers in answers_by_target(hand).items():
        indexes = {place_among_solutions(postfix, Puzzle(hand, target)) for postfix in answers}
        assert indexes == set(range(len(solutions_of(Puzzle(hand, target)))))


@pytest.mark.parametrize(("highest", "target"), [(13, 24), (7, 1), (7, 2), (7, 6), (10, 10)])
def test_each_listed_solution_is_itself(highest, target):
    for hand in combinations_with_replacement(range(1, highest + 1), 4):
        for index, solution in enumerate(solutions_of(Puzzle(hand, target))):
            assert place_among_solutions(parse(solution.text), Puzzle(hand, target)) == index


@pytest.mark.parametrize(
    ("target", "answers"),
    [
        (24, ["1+2+8+13", "(13+1)+(8+2)", "8+(2+(13+1))"]),
        (24, ["13+12-3+2", "13-(3-2-12)", "2-3+12+13"]),
        (24, ["(4-1)*(9-1)", "(1-4)*(1-9)"]),
        (24, ["(11-5)*12/3", "12/(3/(11-5))", "12/3*(11-5)"]),
        (24, ["4*6+9-9", "4*6*9/9", "(4+9-9)*6", "4*6-(9-9)", "4/(9/9)*6"]),
        (24, ["1*(5+9+10)", "5*1+9+10", "5+9/1+10"]),
        (24, ["3*8*(6-5)", "3*8/(6-5)", "8/((6-5)/3)"]),
        (24, ["3*8*1*1", "3*8+1-1"]),
        (24, ["5*5-1*1", "(5*5-1)/1"]),
        (10, ["10+3+4-7", "10+7-3-4", "10*7/(3+4)", "10*(3+4)/7", "10*(7-3)/4"]),
        (10, ["10+(5-5)*3", "10-(5-5)/3"]),
        (10, ["9+(5-4)*1", "9+1*(5-4)", "9+1/(5-4)", "9+5-4*1"]),
    ],
)
def test_one_idea_is_one_solution(target, answers):
    assert len({index_of(answer, target) for answer in answers}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("10+10+2+2", "10+10+2*2"),
        ("7*7-5*5", "(7+5)*(7-5)"),
        ("5*5-1*1", "(5+1)*(5-1)"),
        ("11*2+1+1", "(1+1)*11+2"),
    ],
)
def test_two_ideas_are_two_solutions(one, other):
    assert index_of(one, 24) != index_of(other, 24)
