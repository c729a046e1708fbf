"""The verdict on an answer, and the reason for it."""

import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import permutations
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import hand_text
from pocket24.arithmetic.expression import (
    AnswerError,
    Flaw,
    Postfix,
    cards_in,
    evaluate,
    is_whole,
    parse,
)
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import MAX_REPLY, MAX_TEXT, plain
from pocket24.arithmetic.solution import steps_of
from pocket24.arithmetic.solver import solutions_of

Verdict = Literal[
    "correct",
    "wrong_value",
    "wrong_cards",
    "not_whole",
    "syntax",
    "division_by_zero",
    "missed_solution",
]

_VERDICTS: dict[Flaw, Verdict] = {
    Flaw.JOINED: "wrong_cards",
    Flaw.NOT_DEALT: "wrong_cards",
    Flaw.OVERUSED: "wrong_cards",
    Flaw.UNUSED: "wrong_cards",
    Flaw.UNJOINED: "wrong_cards",
    Flaw.ZERO_DIVISOR: "division_by_zero",
    Flaw.NOT_WHOLE: "not_whole",
    Flaw.VALUE: "wrong_value",
}


class Judgement(NamedTuple):
    """True only if the verdict is "correct".

    `value` is what the answer makes, if it has the right cards and can be worked out. If a step
    is false, or is not whole when it must be, it is what that step makes.
    """

    verdict: Verdict
    value: Fraction | None
    message: str

    def __bool__(self) -> bool:
        return self.verdict == "correct"


def judge_answer(puzzle: Puzzle, answer: str) -> Judgement:
    """The verdict on a written answer: one sum, working in steps, or "no solution"."""
    # The keypad makes only single sums, so the console never loads these.
    from pocket24.arithmetic.replies import marked_part
    from pocket24.arithmetic.working import FalseStepError, read_working, says_no_solution, tidied

    target = puzzle.target
    try:
        if len(answer) > MAX_REPLY:
            raise AnswerError(Flaw.LONG_REPLY)
        answer = marked_part(plain(answer)).strip()
        _require_short(answer)
        if says_no_solution(answer):
            return _judge_no_solution(puzzle)
        expression, claim = _split_claim(text := tidied(answer))
        if "=" in expression:
            _require_right_working(puzzle, *read_working(text))
        else:
            _require_right(puzzle, parse(expression, signed=True))
            if claim and int(claim) != target:
                raise AnswerError(Flaw.OTHER_TARGET, claim)
    except ZeroDivisionError:
        return Judgement("division_by_zero", None, Flaw.ZERO_DIVISOR.value)
    except FalseStepError as error:
        return Judgement("wrong_value", error.value, str(error))
    except AnswerError as error:
        value = Fraction(error.subject) if error.flaw in (Flaw.VALUE, Flaw.NOT_WHOLE) else None
        message = error.flaw.value.format(error.subject, target=target)
        return Judgement(verdict_of(error), value, message)
    return Judgement("correct", Fraction(target), f"Correct: that makes {target}.")


def verdict_of(error: AnswerError) -> Verdict:
    return _VERDICTS.get(error.flaw, "syntax")


def accept_sum(puzzle: Puzzle, expression: str) -> Postfix:
    """The postfix of a right sum, as the console takes it. Any other raises AnswerError."""
    _require_short(expression)
    postfix = parse(expression)
    _require_right(puzzle, postfix)
    return postfix


def _judge_no_solution(puzzle: Puzzle) -> Judgement:
    if solutions := solutions_of(puzzle):
        return Judgement("missed_solution", None, f"There is a solution: {solutions[0]}.")
    return Judgement("correct", None, f"Correct: no solution makes {puzzle.target}.")


def _require_short(answer: str) -> None:
    if len(answer) > MAX_TEXT:
        raise AnswerError(Flaw.TOO_LONG)


def _require_right_working(puzzle: Puzzle, ends: list[Postfix], written: list[Postfix]) -> None:
    """Any sum in it may be the right one. If none is, the error is that of the last result."""
    # Where cards may be left over, a step can pass through the target on its way elsewhere.
    if not puzzle.subset or any(evaluate(end) == puzzle.target for end in ends):
        for postfix in *ends, *written:
            with suppress(AnswerError):
                return _require_right(puzzle, postfix)
    try:
        return _require_right(puzzle, ends[-1])
    except AnswerError as error:
        if error.flaw is not Flaw.UNUSED:
            raise
    used = Counter(card for end in ends for card in cards_in(end))
    if unused := Counter(puzzle.hand) - used:
        raise AnswerError(Flaw.UNUSED, hand_text(unused.elements()))
    raise AnswerError(Flaw.UNJOINED, " and ".join(str(evaluate(end)) for end in ends))


def _require_right(puzzle: Puzzle, postfix: Postfix) -> None:
    _require_cards(puzzle, cards_in(postfix))
    try:
        value = evaluate(postfix)
    except ZeroDivisionError:
        raise AnswerError(Flaw.ZERO_DIVISOR) from None
    for step in steps_of(postfix) if puzzle.whole else ():
        if not is_whole(step.value):
            raise AnswerError(Flaw.NOT_WHOLE, str(step.value))
    if value != puzzle.target:
        raise AnswerError(Flaw.VALUE, str(value))


def _split_claim(answer: str) -> tuple[str, str]:
    """The sum and the number that it is said to equal, from "… = 24" or "24 = …"."""
    left, equals, right = (part.strip() for part in answer.partition("="))
    if equals:
        for expression, claim in (left, right), (right, left):
            if re.fullmatch("[0-9]*", claim):
                return expression, claim
    return answer, ""


def _require_cards(puzzle: Puzzle, numbers: list[int]) -> None:
    dealt, used = Counter(puzzle.hand), Counter(numbers)
    unused = list((dealt - used).elements())
    for number in used - dealt:
        if _is_joined(number, unused):
            raise AnswerError(Flaw.JOINED, str(number))
        raise AnswerError(Flaw.OVERUSED if number in dealt else Flaw.NOT_DEALT, str(number))
    if unused and not puzzle.subset:
        raise AnswerError(Flaw.UNUSED, hand_text(unused))


def _is_joined(number: int, cards: list[int]) -> bool:
    return any(
        "".join(map(str, run)) == str(number)
        for length in range(2, len(cards) + 1)
        for run in permutations(cards, length)
    )
