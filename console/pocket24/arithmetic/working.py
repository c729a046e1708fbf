"""Answers as pupils write them: in steps, with a full stop, in LaTeX, or as "no solution"."""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from pocket24.arithmetic.expression import (
    IMPLIED_ZERO,
    AnswerError,
    Flaw,
    Postfix,
    Token,
    calculate,
    evaluate,
    fold,
    is_whole,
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
    r"\\\*": "*",
    r"\\(?:text|textbf|mathbf|mathrm)\s*\{([^{}]*)\}": r"\1",
    r"\\(displaystyle|[bB]igg?[lr]?|q?quad)": " ",
    r"\\(left|right)|\\[,;! ]|^\\[(\[]|\\[)\]]$|^\$+|\$+$": " ",
}
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}")
_STEP_MARK = re.compile(r"[①-⒛❶-➓•]|\bstep ?[0-9][:.]|第[0-9一二三四五]步[:,、]?", re.IGNORECASE)
# Step number {0}, as 1. or 1) or (1), where a step may begin and before something that begins one.
_STEP_NUMBER = (
    r"(?:\A|(?<=[\n,;。])|(?<=[0-9).] )) {{0,8}}"
    r"(?:{0}[.)、:](?= *[-0-9(\[AJQK])|\({0}\)(?= *[0-9(\[AJQK]))"
)
_BETWEEN_STEPS = re.compile(r"[,;、。→]|\.\s|(?<=[0-9)AJQK])\s*\n\s*(?=[0-9(AJQK])")
# A minus begins a step after a result and a line break, or where it repeats that result.
_BEFORE_NEGATIVE_STEP = re.compile(r"(=[^=\n]*[0-9)](?=\s*\n\s*-)|=\s*(-[0-9/.]+)(?=\s+\2))")
# A step's result, then only a space or a line break, and then the next sum.
_SPACE_BETWEEN_STEPS = re.compile(r"(=[^=]*?[0-9)])\s+(?=[0-9(AJQK][^=]*[-+*/x])", re.IGNORECASE)
_NUMBER = re.compile(r"-?\s*[0-9]+(\.[0-9]+|/0*[1-9][0-9]*)?")
# A minus belongs to the number only where it has nothing on its left to subtract from.
_MINUS = r"(?:^|(?<=[-+*/xX(\[{]))\s*-\s*"
_MOST_NUMBERED_STEPS = 20
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")

# A part of a sum: its value, and its postfix with a Fraction for each earlier result in it.
_Part = tuple[Fraction, list[Token | Fraction]]


class Working(NamedTuple):
    # The results that no later step uses, each as one sum of cards. Finished working has one.
    ends: list[Postfix]
    # Each sum as it was written.
    written: list[Postfix]


class FalseStepError(ValueError):
    def __init__(self, step: str, value: Fraction) -> None:
        super().__init__(f"The step {step} is false: that makes {value}.")
        self.value = value


def tidied(answer: str) -> str:
    """The answer in ASCII signs, without its closing full stop."""
    text = without_step_numbers(plain(answer).strip()).strip().rstrip(".。,; ")
    for pattern, sign in _LATEX.items():
        text = re.sub(pattern, sign, text)
    while _LATEX_FRACTION.search(text):
        text = _LATEX_FRACTION.sub(r"((\1)/(\2))", text)
    return text.strip().rstrip(".")


def without_step_numbers(text: str) -> str:
    """Numbers such as "1." count only in order from the very start, as they look like decimals."""
    text = _STEP_MARK.sub("\n", text).strip()
    lines = text.splitlines()
    if len(lines) > 1 and all(line.lstrip().startswith(("- ", "* ")) for line in lines):
        return "\n".join(line.lstrip()[2:] for line in lines)
    if not (first := re.match(_STEP_NUMBER.format(1), text)):
        return text
    steps, rest = [], text[first.end() :].lstrip()
    for number in range(2, _MOST_NUMBERED_STEPS + 1):
        if not (label := re.compile(_STEP_NUMBER.format(number)).search(rest, pos=1)):
            break
        steps.append(rest[: label.start()])
        rest = rest[label.end() :].lstrip()
    is_decimal = not steps and re.match(r"1\.[0-9]", text)
    return text if is_decimal else "\n".join([*steps, rest])


def says_no_solution(answer: str) -> bool:
    return bool(_NO_SOLUTION.fullmatch(" ".join(tidied(answer).rstrip("!").split())))


def read_working(working: str) -> Working:
    """Steps such as "1+2=3, 3+3=6, 6*4=24".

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
    return Working([postfix for _, postfix in unspent], written)


def _steps(working: str) -> list[list[str]]:
    """The sides of each step. The work comes first, also in 3=1+2."""
    steps = []
    for text in _BETWEEN_STEPS.split(_BEFORE_NEGATIVE_STEP.sub(r"\1,", working)):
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
        if not is_whole(value) and str(abs(value)) in side:
            start = _MINUS if value < 0 else r"(?<![0-9.])"
            side = re.sub(rf"{start}{abs(value)}(?![0-9.])", f"({value})", side)
    return parse(side, signed=True)


def _spending(postfix: Postfix, unspent: list[tuple[Fraction, Postfix]]) -> Postfix:
    """The sum with each earlier result replaced by its own sum, and taken from `unspent`."""
    available = Counter(value for value, _ in unspent if not is_whole(value))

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
        earlier = next((result for result in unspent if result[0] == token), None)
        if earlier and token is not IMPLIED_ZERO:
            unspent.remove(earlier)
            tokens += earlier[1]
        elif not isinstance(token, Fraction):
            tokens.append(token)
    return tuple(tokens)
