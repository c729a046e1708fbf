"""Chance that comes out the same on every Python and every machine."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

Thing = TypeVar("Thing")


class Draws:
    """Python promises to keep only `Random.random`, so everything here is made from that.

    Each of its floats is exactly the top 27 bits of one word and the top 26 of the next.
    """

    def __init__(self, seed: int) -> None:
        self._words = self._each_word(Random(seed))

    def below(self, count: int) -> int:
        spare_bits = 26 - count.bit_length()
        while (number := next(self._words) >> spare_bits) >= count:
            pass
        return number

    def choice(self, things: Sequence[Thing]) -> Thing:
        return things[self.below(len(things))]

    def sample(self, things: Sequence[Thing], count: int) -> list[Thing]:
        rest, taken = list(things), []
        for _ in range(count):
            place = self.below(len(rest))
            taken.append(rest[place])
            rest[place] = rest[-1]
            rest.pop()
        return taken

    def shuffle(self, things: list[Thing]) -> None:
        for last in reversed(range(1, len(things))):
            place = self.below(last + 1)
            things[last], things[place] = things[place], things[last]

    def one_by_one(self, things: Sequence[Thing]) -> Iterator[Thing]:
        """In a random order, with each drawn only when it is asked for."""
        rest = list(things)
        while rest:
            yield rest.pop(self.below(len(rest)))

    @staticmethod
    def _each_word(source: Random) -> Iterator[int]:
        while True:
            bits = int(source.random() * 2**53)
            yield bits >> 27
            yield bits & (2**26 - 1)
