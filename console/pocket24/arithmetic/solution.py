"""A solution as people read it: one line of text, or three steps."""

from fractions import Fraction
from typing import NamedTuple

from pocket24.arithmetic.expression import OPERATIONS, Postfix, parse, typeset


class Step(NamedTuple):
    """One operation. `operator` is one of + - * / in ASCII."""

    left: Fraction
    operator: str
    right: Fraction
    value: Fraction

    def __str__(self) -> str:
        left, right = str(self.left), str(self.right)
        # A fraction's bar could be misread beside × or ÷, and so could a sign after an operator.
        tight = self.operator in "*/"
        if tight and self.left.denominator != 1:
            left = f"({left})"
        if (tight and self.right.denominator != 1) or self.right < 0:
            right = f"({right})"
        return f"{left}{typeset(self.operator)}{right} = {self.value}".replace("-", "−")


class Solution(NamedTuple):
    """`text` is in ASCII, with no needless bracket and no negative step."""

    text: str

    @property
    def steps(self) -> tuple[Step, ...]:
        """The three steps, in working order."""
        return steps_of(parse(self.text))

    def __str__(self) -> str:
        return self.text


def steps_of(postfix: Postfix) -> tuple[Step, ...]:
    """The steps of any expression, in working order. Raises ZeroDivisionError."""
    steps = []
    stack: list[Fraction] = []
    for token in postfix:
        if isinstance(token, int):
            stack.append(Fraction(token))
        else:
            right, left = stack.pop(), stack.pop()
            stack.append(OPERATIONS[token](left, right))
            steps.append(Step(left, token, right, stack[-1]))
    return tuple(steps)
