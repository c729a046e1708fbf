"""The right ways that go on from a line that the player has begun. It is for up to four cards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from operator import add, mul, sub, truediv
from typing import NamedTuple

from pocket24.arithmetic.expression import PRECEDENCE
from pocket24.arithmetic.solution import Solution
from pocket24.game.entry import Merging

_CALCULATE = {"+": add, "-": sub, "*": mul, "/": truediv}
# Values are floats, for speed. Those of four cards differ by far more than this.
_TOLERANCE = 1e-9


class Join(NamedTuple):
    """A step of a way. A side is another step, or the place of a card."""

    left: "Join | int"
    operator: str
    right: "Join | int"


@lru_cache(maxsize=8)
def way_from(line: str, hand: tuple[int, ...], target: int, signs: str) -> Solution | None:
    """A right answer that begins with the typed line."""
    for way in _ways(hand, target, signs):
        for text in _spellings(way, hand, 0):
            if text.startswith(line):
                return Solution(text)
    return None


def merge_from(entry: Merging, target: int, signs: str) -> Join | None:
    """The next merge of a right answer, as two places. It goes on from what is selected."""
    values = tuple(pile and float(pile.value) for pile in entry.places)
    merges = [merge for way in _ways(values, target, signs) for merge in _first_merges(way)]
    begun = [m for m in merges if m.left == entry.selected and entry.operator in ("", m.operator)]
    return next(iter(begun or ([] if entry.operator else merges)), None)


@lru_cache(maxsize=2)
def _ways(values: tuple[float | None, ...], target: int, signs: str) -> list[Join]:
    """In every order. First come those that keep to the signs, and to natural numbers."""
    places = [place for place, value in enumerate(values) if value is not None]
    made: dict[tuple[int, ...], list[tuple[float, int, Join | int]]] = {
        (place,): [(values[place] or 0, 0, place)] for place in places
    }
    for size in range(2, len(places) + 1):
        for group in combinations(places, size):
            sides = [side for side in made if set(side) < set(group)]
            found = made[group] = []
            for side in sides:
                other = tuple(place for place in group if place not in side)
                for (a, a_cost, left), (b, b_cost, right) in product(made[side], made[other]):
                    for operator in "+-*/" if abs(b) > _TOLERANCE else "+-*":
                        value = _CALCULATE[operator](a, b)
                        if size < len(places) or abs(value - target) < _TOLERANCE:
                            cost = (operator not in signs) + (value < 0) + bool(value % 1)
                            found.append(
                                (value, a_cost + b_cost + cost, Join(left, operator, right))
                            )
    ranked = sorted(made[tuple(places)], key=lambda each: each[1])
    return [way for _value, _cost, way in ranked if isinstance(way, Join)]


def _spellings(way: Join | int, hand: tuple[int, ...], binding: int) -> list[str]:
    """With the brackets that it needs beside a sign of this binding, and with needless ones."""
    if isinstance(way, int):
        return [str(hand[way])]
    own = PRECEDENCE[way.operator]
    sides = product(_spellings(way.left, hand, own), _spellings(way.right, hand, own + 1))
    texts = [left + way.operator + right for left, right in sides]
    return texts * (own >= binding) + [f"({text})" for text in texts]


def _first_merges(way: Join) -> Iterator[Join]:
    steps = [side for side in (way.left, way.right) if isinstance(side, Join)]
    for step in steps:
        yield from _first_merges(step)
    if not steps:
        yield way
