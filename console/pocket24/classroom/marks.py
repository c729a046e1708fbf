"""A class's work on one set."""

from functools import lru_cache
from typing import NamedTuple

from pocket24.arithmetic.cards import TARGET, hand_text, sorted_hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.assignment.choices import SheetError
from pocket24.game.phrase import Text, _

MAX_PUPILS = 1000
# A class's different hands. No code deals more.
MAX_PUZZLES = 1000
LONGEST_NAME = 200


class Mark(NamedTuple):
    puzzle: Puzzle
    # The judge's verdict, a receipt's result, or "unanswered". Only "correct" scores.
    verdict: str
    # Only a receipt has times.
    seconds: int | None = None


class Pupil(NamedTuple):
    name: str
    # In the order of the pupil's own sheet.
    marks: tuple[Mark, ...]
    version: int | None = None
    receipt: str = ""
    # The pupil had met the set before, on the same console.
    replayed: bool = False

    @property
    def right(self) -> int:
        return sum(mark.verdict == "correct" for mark in self.marks)

    @property
    def seconds(self) -> int | None:
        return sum(mark.seconds or 0 for mark in self.marks) if self.receipt else None


class Gradebook(NamedTuple):
    """`code` is empty until one is known. The pupils are in the order of their arrival."""

    code: str = ""
    title: str = ""
    pupils: tuple[Pupil, ...] = ()

    def with_pupils(self, pupils: list[Pupil]) -> "Gradebook":
        """Raises SheetError."""
        everyone = (*self.pupils, *pupils)
        check_size(len(everyone))
        if len({identity(mark.puzzle) for each in everyone for mark in each.marks}) > MAX_PUZZLES:
            raise SheetError(_("A class can have at most {0} different hands.", MAX_PUZZLES))
        return self._replace(pupils=everyone)

    def without(self, index: int) -> "Gradebook":
        return self._replace(pupils=self.pupils[:index] + self.pupils[index + 1 :])

    def renamed(self, index: int, name: str) -> "Gradebook":
        pupil = self.pupils[index]._replace(name=tidy_name(name))
        return self._replace(pupils=(*self.pupils[:index], pupil, *self.pupils[index + 1 :]))


class Refusal(NamedTuple):
    """A receipt, a row, a column or a question that was left out."""

    what: Text
    reason: Text


class Taken(NamedTuple):
    """What came of some receipts, or of a file."""

    book: Gradebook
    added: int
    # Receipts or rows that had been counted already.
    repeats: int = 0
    refused: tuple[Refusal, ...] = ()
    # How a table was read.
    layout: Text = ""


def check_size(pupils: int) -> None:
    if pupils > MAX_PUPILS:
        raise SheetError(_("A class can have at most {0} pupils.", MAX_PUPILS))


# Every pupil has the same few hands, in a few orders.
@lru_cache(maxsize=4 * MAX_PUZZLES)
def identity(puzzle: Puzzle) -> Puzzle:
    """The same for every order of the cards."""
    return Puzzle(sorted_hand(puzzle.hand), *puzzle[1:])


def puzzle_text(puzzle: Puzzle) -> str:
    plain = puzzle.target == TARGET and len(puzzle.hand) == 4
    return hand_text(puzzle.hand) + ("" if plain else f" = {puzzle.target}")


def tidy_name(name: str) -> str:
    """One line, with nothing in it that could steer a terminal."""
    words = "".join(sign if sign.isprintable() or sign in "\u200c\u200d" else " " for sign in name)
    return " ".join(words.split())[:LONGEST_NAME]
