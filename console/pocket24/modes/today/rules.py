"""Today: five hands from easy to hard, the same for everyone on one date."""

from dataclasses import dataclass, replace
from typing import Self

from pocket24.assignment.choices import Assignment
from pocket24.assignment.draws import Draws
from pocket24.assignment.pools import pool_for
from pocket24.assignment.versions import Problem, with_suits
from pocket24.game.game import Game, Review, Standing
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round, new_round
from pocket24.game.settings import Settings

HANDS = 5
# The last date that Python has.
_LAST_DAY = 3_652_059
# It shares no factor with a band's length, so a hand comes again only after 272 days.
_STRIDE = 101


def hand_for(day: int, place: int) -> Problem:
    """The solvable hands are cut by difficulty into five bands, and each gives one."""
    pool = pool_for(Assignment(0))
    band = pool[place * len(pool) // HANDS : (place + 1) * len(pool) // HANDS]
    return with_suits(band[day * _STRIDE % len(band)].puzzle, Draws(day * HANDS + place))


@dataclass(frozen=True, kw_only=True)
class Today(Game):
    name = "today"
    title = _("Today")
    how_to = _("Five hands, easy to hard,\nthe same for everyone.\nCome back each day!")
    rated = True

    # The date on which the game began, as `date.toordinal` gives it.
    day: int
    right: int = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        """Of any day. The rules have no calendar, so the flow puts the date in."""
        return cls(seed=seed, entry=settings.entry, day=seed % _LAST_DAY + 1)

    def is_valid(self) -> bool:
        return 1 <= self.day <= _LAST_DAY and 0 <= self.right <= self.rounds < HANDS

    @property
    def over(self) -> bool:
        return self.rounds == HANDS

    @property
    def standing(self) -> Standing:
        return Standing(score=self.right)

    def deal(self, review: Review) -> Round:
        return new_round(hand_for(self.day, self.rounds).cards, self.entry)

    def scored(self, round_: Round) -> Self:
        return replace(self, right=self.right + round_.earned)

    def hint_cost(self) -> Phrase:
        return _("With a hint, this hand\nwon't count as right.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("this hand")

    def badges(self, round_: Round | None = None) -> list[Text]:
        return [self.title, f"{self.rounds + 1}/{HANDS}"] if round_ else [f"{self.rounds}/{HANDS}"]
