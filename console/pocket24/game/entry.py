"""The two ways to build an answer. Each change returns a new entry."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import (
    OPERATIONS,
    PRECEDENCE,
    AnswerError,
    Flaw,
    Postfix,
    fold,
)
from pocket24.game.phrase import Phrase, _

Style = Literal["type", "merge"]
STYLE_TITLES: dict[Style, Phrase] = {"type": _("Type"), "merge": _("Merge")}

LONGEST_LINE = 60
_CARD_BINDING = 3


class Typed(NamedTuple):
    """A sum, character by character."""

    text: str = ""
    # The first bracket is still open, and came from a doubled key: it may not have been meant.
    stray_bracket: bool = False

    @property
    def empty(self) -> bool:
        return not self.text

    @property
    def only_brackets(self) -> bool:
        return not self.text.strip("(")

    @property
    def bracket(self) -> str:
        """The bracket that fits next, if one does."""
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

    def with_character(self, character: str) -> "Typed":
        """Raises AnswerError if the line is full."""
        if len(self.text) >= LONGEST_LINE:
            raise AnswerError(Flaw.TOO_LONG)
        return self._replace(text=self.text + character)

    def undone(self) -> "Typed":
        return self._replace(text=self.text[:-1]) if len(self.text) > 1 else Typed()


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
    # The table as it was before the last merge, for undoing it.
    before: "Merging | None" = None
    # The merges so far, each as a place, an operator and a place.
    merges: str = ""

    @property
    def empty(self) -> bool:
        return self.selected is None

    @property
    def finished(self) -> bool:
        return sum(map(bool, self.places)) == 1

    @property
    def text(self) -> str:
        pile = None if self.selected is None else self.places[self.selected]
        return pile.text + self.operator if pile else ""

    def on_the_table(self, hand: Hand) -> list[str | None]:
        return [str(pile.value) if pile else None for pile in self.places]

    def with_operator(self, operator: str) -> "Merging":
        return self if self.empty or self.finished else self._replace(operator=operator)

    def picked(self, place: int) -> "Merging":
        """Selects the pile in that place, or merges into it. Raises AnswerError for ÷ 0."""
        second = self.places[place]
        if second is None:
            return self
        first = None if self.selected is None else self.places[self.selected]
        if self.selected is None or not first or not self.operator or place == self.selected:
            return self._replace(selected=place, operator="")
        places = list(self.places)
        places[self.selected], places[place] = None, first.joined(self.operator, second)
        merges = f"{self.moves}{place}"
        return Merging(tuple(places), place, before=self._replace(operator=""), merges=merges)

    def undone(self) -> "Merging":
        if self.operator:
            return self._replace(operator="")
        return self.before or self._replace(selected=None)

    @property
    def moves(self) -> str:
        """The places and operators that lead here from the deal, such as "0+11*"."""
        return "" if self.selected is None else f"{self.merges}{self.selected}{self.operator}"


Entry = Typed | Merging


def new_entry(style: Style, hand: Hand) -> Entry:
    return Typed() if style == "type" else Merging(tuple(map(_card_pile, hand)))


def without_spare_brackets(postfix: Postfix) -> str:
    return fold(postfix, _card_pile, Pile.joined).text


def _card_pile(value: int) -> Pile:
    return Pile(Fraction(value), str(value))
