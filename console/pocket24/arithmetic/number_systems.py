"""The two kinds of number that the search over groups of cards works in.

No step goes below zero. That loses nothing: an answer with its signs dropped is still an answer.
"""

from bisect import bisect
from collections.abc import Collection, Iterator
from fractions import Fraction
from math import gcd
from typing import Protocol, TypeVar

Value = TypeVar("Value")
# A reduced numerator and denominator, which is many times quicker than a Fraction.
Ratio = tuple[int, int]


class NumberSystem(Protocol[Value]):
    def of(self, number: int | Fraction) -> Value: ...

    def fraction(self, value: Value) -> Fraction: ...

    def size(self, value: Value) -> float: ...

    def combined(self, few: Collection[Value], many: Collection[Value]) -> list[Value]:
        """All that one step makes of a value from each side. Some come more than once."""

    def signs(self, one: Value, other: Value, value: Value) -> Iterator[tuple[str, bool]]:
        """Each operator that makes `value`, and whether `other` must come first."""

    def around(self, few: Collection[Value], many: Collection[Value], target: int) -> set[Value]:
        """A part of `combined` that holds the nearest value on either side of the target."""


class Wholes:
    def of(self, number: int | Fraction) -> int:
        return int(number)

    def fraction(self, value: int) -> Fraction:
        return Fraction(value)

    def size(self, value: int) -> float:
        return value

    def combined(self, few: Collection[int], many: Collection[int]) -> list[int]:
        # Nearly half of a search is spent here. Plain appends are the quickest in CPython 3.11.
        made: list[int] = []
        for a in few:
            for b in many:
                made.append(a + b)
                made.append(a * b)
                if a > b:
                    made.append(a - b)
                    if b and not a % b:
                        made.append(a // b)
                else:
                    made.append(b - a)
                    if a and not b % a:
                        made.append(b // a)
        return made

    def signs(self, one: int, other: int, value: int) -> Iterator[tuple[str, bool]]:
        return _signs((one, 1), (other, 1), (value, 1))

    def around(self, few: Collection[int], many: Collection[int], target: int) -> set[int]:
        return set(self.combined(few, many))


class Ratios:
    def of(self, number: int | Fraction) -> Ratio:
        return number.numerator, number.denominator

    def fraction(self, value: Ratio) -> Fraction:
        return Fraction(*value)

    def size(self, value: Ratio) -> float:
        return value[0] / value[1]

    def combined(self, few: Collection[Ratio], many: Collection[Ratio]) -> list[Ratio]:
        made: list[Ratio] = []
        for a, b in few:
            for c, d in many:
                left, right, common = a * d, c * b, b * d
                made += (left + right, common), (abs(left - right), common), (a * c, common)
                if a and c:
                    made += (left, right), (right, left)
        return [(top // (shared := gcd(top, bottom)), bottom // shared) for top, bottom in made]

    def signs(self, one: Ratio, other: Ratio, value: Ratio) -> Iterator[tuple[str, bool]]:
        return _signs(one, other, value)

    def around(self, few: Collection[Ratio], many: Collection[Ratio], target: int) -> set[Ratio]:
        # Six cards make up to 400,000 ratios, so only the neighbours of an exact fit are tried.
        ordered = sorted(many, key=self.size)
        made: set[Ratio] = set()
        for one in few:
            for fit in self.combined([one], [(target, 1)]):
                place = bisect(ordered, self.size(fit), key=self.size)
                # Two each way, as one may be 0, which nothing can be divided by.
                made.update(self.combined([one], ordered[max(place - 2, 0) : place + 2]))
        return made


def _signs(one: Ratio, other: Ratio, value: Ratio) -> Iterator[tuple[str, bool]]:
    (a, b), (c, d), (top, bottom) = one, other, value
    left, right, wanted = a * d, c * b, top * b * d
    if (left + right) * bottom == wanted:
        yield "+", False
    if abs(left - right) * bottom == wanted:
        yield "-", left < right
    if a * c * bottom == wanted:
        yield "*", False
    if right and left * bottom == top * right:
        yield "/", False
    if left and left != right and right * bottom == top * left:
        yield "/", True
