"""The verdict on an answer, and the reason for it."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import TARGET, Hand, hand_text
from pocket24.arithmetic.expression import AnswerError, Flaw, Postfix, evaluate, parse
from pocket24.arithmetic.reading import MAX_TEXT, plain

Verdict = Literal["correct", "wrong_value", "wrong_cards", "syntax", "division_by_zero"]

_VERDICTS: dict[Flaw, Verdict] = {
    Flaw.JOINED: "wrong_cards",
    Flaw.NOT_DEALT: "wrong_cards",
    Flaw.OVERUSED: "wrong_cards",
    Flaw.UNUSED: "wrong_cards",
    Flaw.ZERO_DIVISOR: "division_by_zero",
    Flaw.VALUE: "wrong_value",
}


class Judgement(NamedTuple):
    """True only if the verdict is "correct".

    `value` is what the answer makes, if it has the right cards and can be worked out.
    """

    verdict: Verdict
    value: Fraction | None
    message: str

    def __bool__(self) -> bool:
        return self.verdict == "correct"


def judge(hand: Hand, answer: str, target: int = TARGET) -> Judgement:
    try:
        accept(hand, answer, target)
    except AnswerError as error:
        value = Fraction(error.subject) if error.flaw is Flaw.VALUE else None
        message = error.flaw.value.format(error.subject, target=target)
        return Judgement(verdict_of(error), value, message)
    return Judgement("correct", Fraction(target), f"Correct: that makes {target}.")


def verdict_of(error: AnswerError) -> Verdict:
    return _VERDICTS.get(error.flaw, "syntax")


def accept(hand: Hand, answer: str, target: int) -> Postfix:
    """The postfix of a right answer. Any other raises AnswerError."""
    if len(answer) > MAX_TEXT:
        raise AnswerError(Flaw.TOO_LONG)
    expression, claim = _split_claim(plain(answer))
    postfix = parse(expression)
    _require_cards(hand, [token for token in postfix if isinstance(token, int)])
    try:
        value = evaluate(postfix)
    except ZeroDivisionError:
        raise AnswerError(Flaw.ZERO_DIVISOR) from None
    if value != target:
        raise AnswerError(Flaw.VALUE, str(value))
    if claim and int(claim) != target:
        raise AnswerError(Flaw.OTHER_TARGET, claim)
    return postfix


def _split_claim(answer: str) -> tuple[str, str]:
    """The sum and the number that it is said to equal, from "… = 24" or "24 = …"."""
    left, equals, right = (part.strip() for part in answer.partition("="))
    if equals:
        for expression, claim in (left, right), (right, left):
            if re.fullmatch("[0-9]*", claim):
                return expression, claim
    return answer, ""


def _require_cards(hand: Hand, numbers: list[int]) -> None:
    dealt, used = Counter(hand), Counter(numbers)
    unused = list((dealt - used).elements())
    for number in used - dealt:
        if _is_joined(number, unused):
            raise AnswerError(Flaw.JOINED, str(number))
        raise AnswerError(Flaw.OVERUSED if number in dealt else Flaw.NOT_DEALT, str(number))
    if unused:
        raise AnswerError(Flaw.UNUSED, hand_text(unused))


def _is_joined(number: int, cards: list[int]) -> bool:
    return any(
        "".join(map(str, run)) == str(number)
        for length in range(2, len(cards) + 1)
        for run in permutations(cards, length)
    )
