from random import Random

import pytest

from pocket24.assignment.choices import LESSON_COUNT, MAX_SEED_DIGITS, Assignment, SheetError
from pocket24.assignment.code import (
    HIGHEST_SHORT_SEED,
    LONGEST_CODE,
    NewerCodeError,
    code_of,
    read_code,
)
from pocket24.modes.learn.lessons import LESSONS


def any_assignment(rng):
    kind = rng.choice(
        [
            {"lesson": rng.randint(1, LESSON_COUNT)},
            {"level": rng.choice([None, 1, 4]), "cards": rng.randint(3, 6)},
            {"cards": rng.randint(3, 5), "dealt_target": True},
        ]
    )
    return Assignment(
        rng.randrange(10 ** rng.choice([1, 4, 6, MAX_SEED_DIGITS])),
        hands=rng.choice([1, 5, 10, 20, 37, 200]),
        versions=rng.choice([1, 2, 200]),
        minutes=rng.choice([None, 1, 120]),
        **kind,
    )


def test_a_code_gives_back_all_that_was_set():
    rng = Random(24)
    for assignment in (any_assignment(rng) for _ in range(500)):
        assert read_code(code_of(assignment)) == assignment


def test_every_lesson_can_be_set():
    assert len(LESSONS) == LESSON_COUNT


@pytest.mark.parametrize(
    ("assignment", "length"),
    [
        (Assignment(HIGHEST_SHORT_SEED, 20, lesson=20), 9),
        (Assignment(HIGHEST_SHORT_SEED, 20, versions=200), 12),
        (Assignment(HIGHEST_SHORT_SEED, 20, minutes=120), 12),
        (Assignment(HIGHEST_SHORT_SEED, 20, versions=200, minutes=120), 15),
        (Assignment(10**MAX_SEED_DIGITS - 1, 200, versions=200, minutes=120), LONGEST_CODE),
    ],
)
def test_a_usual_code_is_short(assignment, length):
    assert len(code_of(assignment)) == length


@pytest.mark.parametrize("assignment", [Assignment(1), Assignment(4321, 20, 30, lesson=7)])
def test_any_wrong_dropped_added_or_swapped_digit_is_refused(assignment):
    code, slips = code_of(assignment), set()
    for place in range(len(code)):
        before, after = code[:place], code[place + 1 :]
        slips |= {before + digit + after for digit in ["", *"0123456789"]}
        slips |= {before + digit + code[place:] for digit in "0123456789"}
        slips.add(before + after[:1] + code[place] + after[1:])
    for slip in slips - {code}:
        with pytest.raises(SheetError):
            read_code(slip)


@pytest.mark.parametrize(
    "typed",
    [
        "270 002 023",
        " 270-002-023\n",
        "２７０　００２　０２３",
        "https://a.example/#code=270002023&x=1",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == Assignment(1, lesson=7)


def test_a_code_of_a_later_release_says_so():
    with pytest.raises(NewerCodeError, match="newer"):
        read_code(f"9000020{98 - 900002000 % 97:02}")
