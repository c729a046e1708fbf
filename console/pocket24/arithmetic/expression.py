"""Text to tokens, tokens to postfix, postfix to an exact value.

Every stage is a loop over an explicit stack, so no depth of brackets can overflow one.
"""

import re
from collections.abc import Callable, Iterable
from enum import Enum
from fractions import Fraction
from operator import add, mul, sub, truediv
from typing import TypeVar

from pocket24.arithmetic.reading import CARD_BY_LETTER, MAX_REPLY, MAX_TEXT, plain, quoted

Token = int | str
Postfix = tuple[Token, ...]
_Result = TypeVar("_Result")

OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": truediv,
}
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}
# How tightly a card holds together: more than any step, so it never needs brackets.
CARD_BINDING = 3


class _ImpliedZero(int):
    pass


# −3 is read as 0−3, with this 0, which is no card.
IMPLIED_ZERO = _ImpliedZero()

_NEGATE = "negate"
_WAITING_PRECEDENCE = {**PRECEDENCE, _NEGATE: 3}
_CLOSER = {"(": ")", "[": "]", "{": "}"}
_TYPESET = str.maketrans("-*/", "−×÷")
_WORD = re.compile(r"[0-9]*\.[0-9]+|[0-9]+|\*\*|//|[A-Za-z]+|\S")
_OTHER_OPERATORS = {
    "**": "a power",
    "^": "a power",
    "²": "a power",
    "³": "a power",
    "//": "floor division",
    "%": "a remainder",
    "!": "a factorial",
    "√": "a root",
}


class Flaw(Enum):
    """Each way that an answer can be wrong, with its message. {} is the error's `subject`."""

    TOO_LONG = f"An answer can be at most {MAX_TEXT:,} characters long."
    LONG_REPLY = f"A reply can be at most {MAX_REPLY:,} characters long."
    EMPTY = "The answer is empty."
    FOREIGN = "{} is not allowed: use only the cards, + - * / and brackets."
    NUMBER_DUE = "A number is missing {}."
    OPERATOR_DUE = "An operator is missing before {}."
    UNCLOSED = "The open bracket {} is never closed."
    UNOPENED = "The closing bracket {} has no open bracket to match."
    OTHER_TARGET = "The answer claims to equal {}, which is not the target."
    JOINED = "{} is not a card: cards can't be joined into one number."
    NOT_DEALT = "{} was not dealt."
    OVERUSED = "{} is used more often than it was dealt."
    UNUSED = "Use every card. Unused: {}."
    UNJOINED = "The steps end in separate results, {}. Join them into one."
    ZERO_DIVISOR = "That divides by zero."
    NOT_WHOLE = "Every step must be a whole number, and not negative, but one makes {}."
    VALUE = "That makes {}, not {target}."


class AnswerError(ValueError):
    def __init__(self, flaw: Flaw, subject: str = "") -> None:
        super().__init__(flaw, subject)
        self.flaw, self.subject = flaw, subject


def typeset(text: str) -> str:
    """An ASCII expression with the signs that people write."""
    return text.translate(_TYPESET)


def joined(left: Token, left_binding: int, operator: str, right: Token, right_binding: int) -> str:
    """One step as text, with the brackets that make a reader take the same steps.

    So (a+b)+(c+d) keeps a pair. It is never listed, because a+b+c+d is the same and shorter.
    """
    binding = PRECEDENCE[operator]
    if right_binding == binding and operator in "+*":
        left, right, left_binding, right_binding = right, left, right_binding, left_binding
    if left_binding < binding:
        left = f"({left})"
    if right_binding <= binding:
        right = f"({right})"
    return f"{left}{operator}{right}"


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for word in _WORD.findall(plain(text)):
        if word.isascii() and word.isdigit():
            tokens.append(int(word))
        elif len(word) == 1 and word in "+-*/()[]{}":
            tokens.append(word)
        elif set(word.upper()) <= {*CARD_BY_LETTER, "X"}:
            tokens.extend(CARD_BY_LETTER.get(letter, "*") for letter in word.upper())
        else:
            name = _OTHER_OPERATORS.get(word, "a decimal" if word[-1].isdigit() else "")
            raise AnswerError(Flaw.FOREIGN, f"{quoted(word)} ({name})" if name else quoted(word))
    return tokens


def to_postfix(tokens: Iterable[Token], *, signed: bool = False) -> Postfix:
    """Dijkstra's shunting yard, checking the grammar as it goes. `signed` allows −3."""
    output: list[Token] = []
    waiting: list[str] = []
    number_due = True
    for token in tokens:
        if signed and number_due and token == "-":
            output.append(IMPLIED_ZERO)
            waiting.append(_NEGATE)
            continue
        starts_operand = isinstance(token, int) or token in _CLOSER
        if starts_operand and not number_due:
            raise AnswerError(Flaw.OPERATOR_DUE, quoted(str(token)))
        if number_due and not starts_operand:
            raise AnswerError(Flaw.NUMBER_DUE, f"before {token!r}")
        if isinstance(token, int):
            output.append(token)
            number_due = False
        elif token in _CLOSER:
            waiting.append(token)
        elif token in PRECEDENCE:
            while waiting and _WAITING_PRECEDENCE.get(waiting[-1], 0) >= PRECEDENCE[token]:
                output.append(waiting.pop())
            waiting.append(token)
            number_due = True
        else:
            while waiting and waiting[-1] in _WAITING_PRECEDENCE:
                output.append(waiting.pop())
            if not waiting or _CLOSER[waiting.pop()] != token:
                raise AnswerError(Flaw.UNOPENED, repr(token))
    if not output and not waiting:
        raise AnswerError(Flaw.EMPTY)
    if number_due:
        raise AnswerError(Flaw.NUMBER_DUE, "at the end")
    if unclosed := [token for token in waiting if token in _CLOSER]:
        raise AnswerError(Flaw.UNCLOSED, repr(unclosed[-1]))
    return tuple(["-" if token == _NEGATE else token for token in (*output, *reversed(waiting))])


def parse(text: str, *, signed: bool = False) -> Postfix:
    return to_postfix(tokenize(text), signed=signed)


def cards_in(postfix: Postfix) -> list[int]:
    return [token for token in postfix if isinstance(token, int) and token is not IMPLIED_ZERO]


def fold(
    postfix: Postfix,
    of_number: Callable[[int], _Result],
    of_step: Callable[[_Result, str, _Result], _Result],
) -> _Result:
    """Work through an expression, calling `of_step(left, operator, right)` in working order."""
    stack: list[_Result] = []
    for token in postfix:
        if isinstance(token, int):
            stack.append(of_number(token))
        else:
            right = stack.pop()
            stack.append(of_step(stack.pop(), token, right))
    return stack.pop()


def calculate(left: Fraction, operator: str, right: Fraction) -> Fraction:
    return OPERATIONS[operator](left, right)


def is_whole(value: Fraction) -> bool:
    return value >= 0 and value.denominator == 1


def evaluate(postfix: Postfix) -> Fraction:
    """The exact value. Raises ZeroDivisionError."""
    return fold(postfix, Fraction, calculate)
