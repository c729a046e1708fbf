"""The two ways to build an answer. Each change returns a new entry."""

import re
from fractions import Fraction
from itertools import accumulate
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import (
    CARD_BINDING,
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


class Typed(NamedTuple):
    """A sum as it was entered. A slip stays in it, so that it never turns into another sum."""

    # What one deletion takes away each: a character, or a whole card. An empty one ends a number.
    pieces: tuple[str, ...] = ()
    # The places of the cards that were touched, which tells two equal cards apart.
    touched: tuple[int, ...] = ()
    # The digits since a typed =. They repeat the result, and are no part of the line.
    after_equals: str | None = None

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    @property
    def empty(self) -> bool:
        return not self.text

    @property
    def only_brackets(self) -> bool:
        return not self.text.strip("(")

    @property
    def number_is_due(self) -> bool:
        return self.text[-1:] in "+-*/("

    @property
    def number_has_ended(self) -> bool:
        return self.text[-1:].isdigit() and not self.pieces[-1]

    @property
    def bracket(self) -> str:
        """The bracket that fits next, if one does."""
        if self.number_is_due:
            return "("
        return ")" if self.text.count("(") > self.text.count(")") else ""

    @property
    def is_all_in_one_bracket(self) -> bool:
        depths = list(accumulate((c == "(") - (c == ")") for c in self.text))
        return self.text[0] == "(" and depths.count(0) == 1 and not depths[-1]

    def on_the_table(self, hand: Hand) -> list[str | None]:
        return [str(value) for value in hand]

    def used(self, hand: Hand) -> set[int]:
        """The places of the cards that the line holds."""
        places: set[int] = set()
        for number in re.findall("[0-9]+", self.text):
            order = (*self.touched, *range(len(hand)))
            places.add(next((i for i in order if hand[i] == int(number) and i not in places), -1))
        return places - {-1}

    def with_character(self, character: str) -> "Typed":
        """Raises AnswerError if the line is full."""
        return self._with(" " * (character.isdigit() and self.number_has_ended) + character)

    def with_number(self, number: str) -> "Typed":
        return self._with(" " * self.text[-1:].isdigit() + number).with_gap()

    def with_card(self, hand: Hand, place: int) -> "Typed":
        """Raises AnswerError if it is in the line already, or if a sign has to come first."""
        if not self.number_is_due:
            raise AnswerError(Flaw.OPERATOR_DUE)
        used, value = self.used(hand), hand[place]
        free = [i for i in (place, *range(len(hand))) if hand[i] == value and i not in used]
        if not free:
            raise AnswerError(Flaw.OVERUSED, str(value))
        return self.with_number(str(value))._replace(touched=(*used, free[0]))

    def with_gap(self) -> "Typed":
        is_in_a_number = self.text[-1:].isdigit() and self.pieces[-1]
        return self._replace(pieces=(*self.pieces, "")) if is_in_a_number else self

    def with_result(self, digit: str, target: str) -> "Typed":
        """After a find the line is empty, and digits that are not the target begin the next one."""
        said = f"{self.after_equals}{digit}"[:LONGEST_LINE]
        if self.empty and not target.startswith(said):
            return Typed(tuple(said.removeprefix(target)))
        return self._replace(after_equals=said)

    def undone(self) -> "Typed":
        return Typed(self.pieces[: -2 if self.pieces[-1:] == ("",) else -1], self.touched)

    def _with(self, piece: str) -> "Typed":
        # 1+2=3*8 is no sum, and must not become 1+2*8.
        said = f"={self.after_equals}" if self.after_equals and not self.empty else ""
        if len(self.text + said + piece) > LONGEST_LINE:
            raise AnswerError(Flaw.TOO_LONG)
        return Typed((*self.pieces, *said, piece), self.touched)


class Pile(NamedTuple):
    """A card, or several that were merged, with the sum that made them."""

    value: Fraction
    text: str
    binding: int = CARD_BINDING

    @property
    def merged(self) -> bool:
        return self.binding != CARD_BINDING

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
    def pile(self) -> Pile | None:
        """The one that is selected."""
        return None if self.selected is None else self.places[self.selected]

    @property
    def text(self) -> str:
        return self.pile.text + self.operator if self.pile else ""

    def on_the_table(self, hand: Hand) -> list[str | None]:
        return [str(pile.value) if pile else None for pile in self.places]

    def with_operator(self, operator: str) -> "Merging":
        return self if self.empty or self.finished else self._replace(operator=operator)

    def picked(self, place: int) -> "Merging":
        """Selects the pile in that place, or merges into it. Raises AnswerError for ÷ 0."""
        second = self.places[place]
        if second is None:
            return self
        first = self.pile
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
