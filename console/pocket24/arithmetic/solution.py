"""A solution as people read it: one line of text, or step by step."""

from fractions import Fraction
from typing import NamedTuple

from pocket24.arithmetic.expression import Postfix, calculate, evaluate, fold, parse, typeset


class Step(NamedTuple):
    """One operation. `operator` is one of + - * / in ASCII."""

    left: Fraction
    operator: str
    right: Fraction
    value: Fraction

    @property
    def work(self) -> str:
        """The left side as people write it, such as 8÷(1/3)."""
        left, right = str(self.left), str(self.right)
        # A fraction's bar could be misread beside × or ÷, and so could a sign after an operator.
        tight = self.operator in "*/"
        if tight and self.left.denominator != 1:
            left = f"({left})"
        if (tight and self.right.denominator != 1) or self.right < 0:
            right = f"({right})"
        return f"{left}{typeset(self.operator)}{right}".replace("-", "−")

    @property
    def result(self) -> str:
        """The value as people write it, such as 8/3."""
        return str(self.value).replace("-", "−")

    def __str__(self) -> str:
        return f"{self.work} = {self.result}"


class Solution(NamedTuple):
    """`text` is in ASCII, with no needless bracket and no negative step."""

    text: str

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps in working order: three, for four cards."""
        return steps_of(parse(self.text))

    @property
    def value(self) -> Fraction:
        """What it makes: the target, unless it is only the nearest."""
        return evaluate(parse(self.text))

    def __str__(self) -> str:
        return self.text


def steps_of(postfix: Postfix) -> tuple[Step, ...]:
    """The steps of any expression, in working order. Raises ZeroDivisionError."""
    steps = []

    def record(left: Fraction, operator: str, right: Fraction) -> Fraction:
        steps.append(Step(left, operator, right, calculate(left, operator, right)))
        return steps[-1].value

    fold(postfix, Fraction, record)
    return tuple(steps)
