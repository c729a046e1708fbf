"""The two ways to key in an answer. A press returns a new entry."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import OPERATIONS, PRECEDENCE, AnswerError, Flaw, Postfix, fold

Style = Literal["type", "merge"]

OPERATOR_KEYS = {"A": "+", "B": "-", "C": "*", "D": "/"}
LONGEST_LINE = 60
_CARD_BINDING = 3


class Typed(NamedTuple):
    """Digits type themselves, and # is whichever bracket fits, or else "submit"."""

    text: str = ""

    @property
    def empty(self) -> bool:
        return not self.text

    @property
    def bracket(self) -> str:
        """What # types now. Nothing means that it submits."""
        if not self.text or self.text[-1] in "+-*/(":
            return "("
        return ")" if self.text.count("(") > self.text.count(")") else ""

    def on_the_table(self, hand: Hand) -> list[str | None]:
        return [str(value) for value in hand]

    def used(self, hand: Hand) -> set[int]:
        """The places of the cards that the line holds."""
        places: set[int] = set()
        for number in re.findall("[0-9]+", self.text):
            free = (i for i, value in enumerate(hand) if value == int(number) and i not in places)
            places.add(next(free, -1))
        return places - {-1}

    def press(self, key: str) -> tuple["Typed", bool]:
        """The entry after a key, and whether it was submitted. Raises AnswerError."""
        if key == "*":
            return Typed(self.text[:-1]), False
        typed = self.bracket if key == "#" else OPERATOR_KEYS.get(key, key)
        if len(self.text + typed) > LONGEST_LINE:
            raise AnswerError(Flaw.TOO_LONG)
        return Typed(self.text + typed), not typed


class Pile(NamedTuple):
    """A card, or several that were merged, with the sum that made them."""

    value: Fraction
    text: str
    binding: int = _CARD_BINDING

    @property
    def merged(self) -> bool:
        return self.binding != _CARD_BINDING

    def joined(self, operator: str, other: "Pile") -> "Pile":
        if operator == "/" and not other.value:
            raise AnswerError(Flaw.ZERO_DIVISOR)
        binding = PRECEDENCE[operator]
        left = self.text if self.binding >= binding else f"({self.text})"
        right = other.text if other.binding > binding else f"({other.text})"
        return Pile(OPERATIONS[operator](self.value, other.value), left + operator + right, binding)


class Merging(NamedTuple):
    """Card, operator, card: the two merge in the second one's place, which stays selected."""

    places: tuple[Pile | None, ...]
    selected: int | None = None
    operator: str = ""
    before: "Merging | None" = None

    @property
    def empty(self) -> bool:
        return self.selected is None

    @property
    def text(self) -> str:
        pile = None if self.selected is None else self.places[self.selected]
        return pile.text + self.operator if pile else ""

    def on_the_table(self, hand: Hand) -> list[str | None]:
        return [str(pile.value) if pile else None for pile in self.places]

    def press(self, key: str) -> tuple["Merging", bool]:
        """The entry after a key, and whether it was submitted. Raises AnswerError."""
        if key == "*":
            return self._undone(), False
        if key in OPERATOR_KEYS and not self.empty and not self._finished:
            return self._replace(operator=OPERATOR_KEYS[key]), False
        if key in "1234" and self.places[int(key) - 1]:
            picked = self._picked(int(key) - 1)
            return picked, picked._finished and not self._finished
        return self, False

    @property
    def _finished(self) -> bool:
        return sum(map(bool, self.places)) == 1

    def _undone(self) -> "Merging":
        if self.operator:
            return self._replace(operator="")
        return self.before or self._replace(selected=None)

    def _picked(self, place: int) -> "Merging":
        if self.selected is None or not self.operator or place == self.selected:
            return self._replace(selected=place, operator="")
        first, second = self.places[self.selected], self.places[place]
        assert first
        assert second
        places = list(self.places)
        places[self.selected], places[place] = None, first.joined(self.operator, second)
        return Merging(tuple(places), place, before=self._replace(operator=""))


Entry = Typed | Merging


def new_entry(style: Style, hand: Hand) -> Entry:
    return Typed() if style == "type" else Merging(tuple(map(_card_pile, hand)))


def without_spare_brackets(postfix: Postfix) -> str:
    return fold(postfix, _card_pile, Pile.joined).text


def _card_pile(value: int) -> Pile:
    return Pile(Fraction(value), str(value))
