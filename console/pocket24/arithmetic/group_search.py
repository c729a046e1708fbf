"""The best way to a value from up to six cards, and the values nearest to a target.

The search meets in the middle. Forwards, it lists all that each group of up to four cards makes.
Backwards, it asks what the last step needs: if x and y make the value in one step, then the value
and y make x in one step. Whatever is worked out for a group is kept.
"""

from bisect import bisect
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Generic

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import CARD_BINDING, PRECEDENCE, joined
from pocket24.arithmetic.number_systems import NumberSystem, Value

# Some of the cards, a letter each and the highest first. Equal cards share a letter, so they
# never repeat work.
Group = str
# The length of the text, the sum of the steps' values, and the text. The least is the best.
Way = tuple[int, float, str]

_LARGEST_LISTED = 4


class _Made(dict[Group, set[Value]]):
    """All the values that each group makes, worked out when first asked for."""

    def __init__(self, numbers: NumberSystem[Value]) -> None:
        self._numbers: NumberSystem[Value] = numbers

    def __missing__(self, group: Group) -> set[Value]:
        made = self[group] = set()
        for small, large in _splits(group):
            made.update(self._numbers.combined(self[small], self[large]))
        return made


class GroupSearch(Generic[Value]):
    def __init__(self, hand: Hand, numbers: NumberSystem[Value]) -> None:
        self._numbers = numbers
        letters = dict(zip(sorted(set(hand), reverse=True), "abcdef", strict=False))
        self._cards = "".join(sorted(letters[card] for card in hand))
        self._zero = numbers.of(0)
        self._made = _Made(numbers)
        self._made.update({letter: {numbers.of(card)} for card, letter in letters.items()})
        # What the other side of a last step must make, by the step's value and this side's cards.
        self._needed: dict[Value, dict[Group, list[Value]]] = {}
        self._ways: dict[tuple[Group, Value], dict[int, Way]] = {
            (letter, numbers.of(card)): {CARD_BINDING: (len(str(card)), 0, str(card))}
            for card, letter in letters.items()
        }

    def makes(self, number: int, size: int) -> bool:
        """Whether some `size` of the cards make the number."""
        value = self._numbers.of(number)
        return any(self._makes(group, value) for group in _groups(self._cards, size))

    def values(self, size: int) -> set[Value]:
        """All that some `size` of the cards make."""
        return set().union(*(self._made[group] for group in _groups(self._cards, size)))

    def count_last_steps(self, number: int) -> int:
        """In how many ways the last step can make the number, with all the cards."""
        return sum(1 for _ in self._last_steps(self._cards, self._numbers.of(number)))

    def best(self, number: int | Fraction, size: int) -> Way | None:
        """The best way to the number with `size` of the cards."""
        value = self._numbers.of(number)
        if self._numbers.fraction(value) != number:
            return None
        groups = _groups(self._cards, size)
        if size < _LARGEST_LISTED:  # The larger groups need these lists in any case.
            groups = [group for group in groups if value in self._made[group]]
        ways = (way for group in groups for way in self._best_ways(group, value).values())
        return min(ways, default=None)

    def nearest(self, target: int, sizes: range) -> set[Fraction]:
        """The nearest value that so many cards make, or two if they are as near."""
        numbers = self._numbers
        values: set[Value] = set()
        for size in sizes:
            for group in _groups(self._cards, size):
                if size < len(self._cards):
                    values |= self._made[group]
                    continue
                for small, large in _splits(group):
                    values |= numbers.around(self._made[small], self._made[large], target)
        ordered = sorted(values, key=numbers.size)
        place = bisect(ordered, float(target), key=numbers.size)
        near = [numbers.fraction(value) for value in ordered[max(place - 2, 0) : place + 2]]
        least = min(abs(value - target) for value in near)
        return {value for value in near if abs(value - target) == least}

    def _makes(self, group: Group, value: Value) -> bool:
        if group in self._made:
            return value in self._made[group]
        return any(self._last_steps(group, value))

    def _made_among(self, wanted: list[Value], group: Group) -> set[Value]:
        """The wanted values that a group makes, without listing all that it makes."""
        combined, made = self._numbers.combined, self._made
        found: set[Value] = set()
        for small, large in _splits(group):
            if fitting := made[large].intersection(combined(made[small], wanted)):
                found.update(combined(made[small], fitting))
            if self._zero in made[small]:
                found.add(self._zero)
        return found.intersection(wanted)

    def _last_steps(
        self, group: Group, value: Value
    ) -> Iterator[tuple[tuple[Group, Value], str, tuple[Group, Value]]]:
        """Each step that ends a way to the value: its left side, operator and right side."""
        numbers, made = self._numbers, self._made
        needed_beside, is_zero = self._needed.setdefault(value, {}), value == self._zero
        for small, large in _splits(group):
            if (needed := needed_beside.get(small)) is None:
                needed = needed_beside[small] = numbers.combined((value,), made[small])
            if is_zero and value in made[small]:
                found = made[large]  # Anything times 0 will do.
            elif len(large) <= _LARGEST_LISTED:
                found = made[large].intersection(needed)
            else:
                found = self._made_among(needed, large)
            for one in found:
                for other in made[small]:
                    for operator, turned in numbers.signs(one, other, value):
                        left, right = (large, one), (small, other)
                        yield (right, operator, left) if turned else (left, operator, right)

    def _best_ways(self, group: Group, value: Value) -> dict[int, Way]:
        """The best way for each binding, since a sum may need brackets where a product doesn't."""
        if (best := self._ways.get((group, value))) is not None:
            return best
        best = self._ways[group, value] = {}
        for left, operator, right in self._last_steps(group, value):
            binding = PRECEDENCE[operator]
            for left_binding, (_, left_total, left_text) in self._best_ways(*left).items():
                for right_binding, (_, right_total, right_text) in self._best_ways(*right).items():
                    text = joined(left_text, left_binding, operator, right_text, right_binding)
                    way = len(text), left_total + right_total + self._numbers.size(value), text
                    if binding not in best or way < best[binding]:
                        best[binding] = way
        return best


@cache
def _groups(cards: Group, size: int) -> list[Group]:
    return list(dict.fromkeys(map("".join, combinations(cards, size))))


@cache
def _splits(group: Group) -> list[tuple[Group, Group]]:
    """Each way to part a group in two, with the smaller part first."""
    splits = []
    for size in range(1, len(group) // 2 + 1):
        for small in _groups(group, size):
            large = group
            for letter in small:
                large = large.replace(letter, "", 1)
            if len(small) < len(large) or small >= large:
                splits.append((small, large))
    return splits
