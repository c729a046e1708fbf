"""Homework: the hands that a sheet's code names, each played once, and a receipt for them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pocket24.arithmetic.cards import HAND_SIZE, TARGET
from pocket24.assignment.choices import Assignment, SheetError
from pocket24.assignment.code import code_of, read_code
from pocket24.assignment.receipt import TICKETS, HandResult, Receipt, Result
from pocket24.assignment.versions import deal_version
from pocket24.game.game import Game, Review, Standing
from pocket24.game.names import LETTERS, LONGEST_NAME
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round, new_round
from pocket24.game.settings import Settings
from pocket24.modes.learn.lessons import Lesson, lesson_at
from pocket24.modes.learn.rules import Learn


@dataclass(frozen=True, kw_only=True)
class Homework(Game):
    name = "homework"
    title = _("Homework")
    how_to = _("Type your sheet's code.\nAt the end, show your\nteacher the receipt.")
    rated = True

    code: str
    version: int = 1
    # The name for the receipt.
    pupil: str = ""
    # The player had met this set before.
    replayed: bool = False
    results: tuple[HandResult, ...] = ()
    total_ms: int = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        """Of any set. The flow puts the pupil's code in."""
        return cls(seed=seed, entry=settings.entry, code=code_of(Assignment(seed)))

    def is_valid(self) -> bool:
        try:
            self.assignment.check_version(self.version)
        except SheetError:
            return False
        return (
            super().is_valid()
            and len(self.results) == self.rounds < self.assignment.hands
            and all(each.seconds >= 0 for each in self.results)
            and (self.total_ms >= 0 and self._ms_left != 0)
            and (len(self.pupil) <= LONGEST_NAME and set(self.pupil) <= set(LETTERS))
        )

    @cached_property
    def assignment(self) -> Assignment:
        return read_code(self.code)

    @property
    def lesson(self) -> Lesson | None:
        return lesson_at(self.lesson_number) if self.lesson_number else None

    @property
    def lesson_number(self) -> int | None:
        return self.assignment.lesson

    @property
    def as_learn(self) -> Learn | None:
        """Learn at the example of this set's lesson. It is the same example for a whole class."""
        if not (number := self.lesson_number):
            return None
        return Learn(seed=self.assignment.seed, entry=self.entry, number=number)

    @property
    def operators(self) -> str:
        return self.lesson.operators if self.lesson else super().operators

    @property
    def has_brackets(self) -> bool:
        return learn.has_brackets if (learn := self.as_learn) else True

    @property
    def tells_speed(self) -> bool:
        """The rating knows only four cards, and a lesson gives its hands' idea away."""
        return self.assignment.cards == HAND_SIZE and not self.lesson

    @property
    def right(self) -> int:
        return sum(each.result == "correct" for each in self.results)

    @property
    def standing(self) -> Standing:
        return Standing(score=self.right)

    @property
    def over(self) -> bool:
        return len(self.results) == self.assignment.hands

    @property
    def receipt(self) -> Receipt:
        ticket = self.seed % TICKETS
        return Receipt(
            self.assignment, self.version, self.pupil, ticket, self.replayed, self.results
        )

    def deal(self, review: Review) -> Round:
        cards, puzzle = deal_version(self.assignment, self.version)[self.rounds]
        return (
            new_round(cards, self.entry)
            .asking(puzzle)
            ._replace(
                limit_ms=self._ms_left,
                surely_solvable=not (self.lesson and self.lesson.bluffs),
            )
        )

    def scored(self, round_: Round) -> Self:
        results = (*self.results, HandResult(_result_of(round_), round_.spent_ms // 1000))
        game = replace(self, results=results, total_ms=self.total_ms + round_.spent_ms)
        if game._ms_left != 0:
            return game
        unreached = (HandResult("timeout", 0),) * (self.assignment.hands - len(results))
        return replace(game, results=results + unreached)

    def hint_cost(self) -> Phrase:
        return _("With a hint, this hand\nwon't count as right.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("this hand")

    def badges(self, round_: Round | None = None) -> list[Text]:
        if not round_:
            return [f"{self.rounds}/{self.assignment.hands}"]
        place = f"{self.rounds + 1}/{self.assignment.hands}"
        is_usual = round_.target == TARGET and len(round_.cards) == HAND_SIZE
        if is_usual and not self.assignment.minutes:
            return [self.title, place]
        return [_("Make {0}", round_.target), place]

    def facts(self) -> dict[str, object]:
        return {"code": self.code, "sheet_version": self.version, "lesson": self.lesson_number}

    @property
    def _ms_left(self) -> int | None:
        """In whole seconds, as a countdown shows them."""
        if not self.assignment.minutes:
            return None
        return max(self.assignment.minutes * 60 - self.total_ms // 1000, 0) * 1000


def _result_of(round_: Round) -> Result:
    if round_.right:
        return "helped" if round_.helped else "correct"
    if round_.ending in ("timeout", "missed_solution"):
        return "timeout" if round_.ending == "timeout" else "missed_solution"
    return "unanswered" if round_.ending == "skipped" and not round_.wrong_tries else "wrong"
