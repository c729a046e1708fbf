"""Answers as pupils write them: in steps, with a full stop, in LaTeX, or as "no solution"."""

import re
from collections import Counter
from fractions import Fraction

from pocket24.arithmetic.expression import (
    AnswerError,
    Flaw,
    Postfix,
    Token,
    calculate,
    evaluate,
    fold,
    parse,
)
from pocket24.arithmetic.reading import plain, quoted
from pocket24.arithmetic.solution import steps_of

_NO_SOLUTION = re.compile(
    r"((there is|there's|there are) )?no[ _-]?solutions?|impossible|not possible|unsolvable"
    r"|(此题|此題)?([无無]|[没沒]有)解",
    re.IGNORECASE,
)
_LATEX = {
    r"\\(times|cdot|ast)": "*",
    r"\\div": "/",
    r"\\(left|right)|\\[,;! ]|^\\[(\[]|\\[)\]]$|^\$+|\$+$": " ",
}
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}")
_BETWEEN_STEPS = re.compile(r"[,;、。→]|\.\s")
# A step's result, then only a space or a line break, and then the next sum.
_SPACE_BETWEEN_STEPS = re.compile(r"(=[^=]*?[0-9)])\s+(?=[0-9(AJQK][^=]*[-+*/x])", re.IGNORECASE)
_NUMBER = re.compile(r"-?\s*[0-9]+(\.[0-9]+|/0*[1-9][0-9]*)?")
# A minus belongs to the number only where it has nothing on its left to subtract from.
_MINUS = r"(?:^|(?<=[-+*/xX(\[{]))\s*-\s*"
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")

# A part of a sum: its value, and its postfix with a Fraction for each earlier result in it.
_Part = tuple[Fraction, list[Token | Fraction]]


class FalseStepError(ValueError):
    def __init__(self, step: str, value: Fraction) -> None:
        super().__init__(f"The step {step} is false: that makes {value}.")
        self.value = value


def tidied(answer: str) -> str:
    """The answer in ASCII signs, without its closing full stop."""
    text = plain(answer).strip().rstrip(".。,; ")
    for pattern, sign in _LATEX.items():
        text = re.sub(pattern, sign, text)
    while _LATEX_FRACTION.search(text):
        text = _LATEX_FRACTION.sub(r"((\1)/(\2))", text)
    return text


def says_no_solution(answer: str) -> bool:
    return bool(_NO_SOLUTION.fullmatch(" ".join(tidied(answer).rstrip("!").split())))


def sums_in(working: str) -> list[Postfix]:
    """The steps of "1+2=3, 3+3=6, 6*4=24" joined in one sum, and then each sum that is written.

    Raises FalseStepError, AnswerError and ZeroDivisionError.
    """
    written: list[Postfix] = []
    seen: set[Fraction] = set()
    unspent: list[tuple[Fraction, Postfix]] = []
    for sides in _steps(working):
        work = _read(sides[0], seen)
        value = evaluate(work)
        seen.update(step.value for step in steps_of(work))
        written.append(work)
        for side in sides[1:]:
            if _NUMBER.fullmatch(side):
                claimed = Fraction("".join(side.split()))
            else:
                written.append(_read(side, seen))
                claimed = evaluate(written[-1])
            if claimed != value:
                raise FalseStepError(quoted(f"{sides[0]}={side}", longest=60), value)
        unspent.append((value, _spending(work, unspent)))
    if not written:
        raise AnswerError(Flaw.EMPTY)
    return [unspent[-1][1], *written]


def _steps(working: str) -> list[list[str]]:
    """The sides of each step. The work comes first, also in 3=1+2."""
    steps = []
    for text in _BETWEEN_STEPS.split(working):
        for step in _SPACE_BETWEEN_STEPS.sub(r"\1,", text).split(","):
            if sides := [side.strip() for side in step.split("=") if side.strip()]:
                steps.append(sorted(sides, key=_likeness_to_a_result))
    return steps


def _likeness_to_a_result(side: str) -> int:
    """0 for a sum, 2 for a number, and 1 for 6/2, which may be either."""
    return (1 if "/" in side else 2) if _NUMBER.fullmatch(side) else 0


def _read(side: str, seen: set[Fraction]) -> Postfix:
    """A side may hold −3, 0.2 or 1/3 as one number, if an earlier step made it."""
    sizes = {abs(value) for value in seen}
    side = _DECIMAL.sub(lambda n: str(Fraction(n[0])) if Fraction(n[0]) in sizes else n[0], side)
    for value in sorted(seen):
        if not _could_be_card(value) and str(abs(value)) in side:
            start = _MINUS if value < 0 else r"(?<![0-9.])"
            side = re.sub(rf"{start}{abs(value)}(?![0-9.])", _as_sum(value), side)
    return parse(side)


def _as_sum(value: Fraction) -> str:
    return f"(0{value})" if value < 0 else f"({value})"


def _could_be_card(value: Fraction) -> bool:
    return value >= 0 and value.denominator == 1


def _spending(postfix: Postfix, unspent: list[tuple[Fraction, Postfix]]) -> Postfix:
    """The sum with each earlier result replaced by its own sum, and taken from `unspent`."""
    available = Counter(value for value, _ in unspent if not _could_be_card(value))

    def join(left: _Part, operator: str, right: _Part) -> _Part:
        value = calculate(left[0], operator, right[0])
        if available[value]:
            available[value] -= 1
            return value, [value]
        return value, [*left[1], *right[1], operator]

    def number(card: int) -> _Part:
        return Fraction(card), [card]

    tokens: list[Token] = []
    for token in fold(postfix, number, join)[1]:
        if earlier := next((result for result in unspent if result[0] == token), None):
            unspent.remove(earlier)
            tokens += earlier[1]
        elif not isinstance(token, Fraction):
            tokens.append(token)
    return tuple(tokens)
