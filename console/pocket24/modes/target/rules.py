"""Target: make a large number from any of six, in whole steps. Coming near scores too."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from pocket24.arithmetic.cards import MOST_CARDS, SUITS, Card
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import targets_needing
from pocket24.game.game import Game, Outcome, Review, Standing
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import NEAR_ENOUGH, Round, new_round

HANDS = 10
EXACT_POINTS = 10
# By how far from the target an answer may be.
POINTS_WITHIN = {0: EXACT_POINTS, 5: 7, NEAR_ENOUGH: 5}
POINTS_A_LEVEL = 20
LARGE_NUMBERS = 25, 50, 75, 100
SMALL_NUMBERS = (*range(1, 11), *range(1, 11))


class Level(NamedTuple):
    # How many numbers the best way takes.
    needs: int
    targets: range
    most_large: int


LEVELS = (
    Level(3, range(101, 201), most_large=1),
    Level(3, range(101, 501), most_large=2),
    Level(4, range(101, 501), most_large=2),
    Level(4, range(301, 1000), most_large=3),
    Level(5, range(301, 1000), most_large=4),
)


def target_puzzle(rng: Random, level: Level) -> Puzzle:
    """It can always be made exactly."""
    while True:
        large = rng.sample(LARGE_NUMBERS, rng.randint(1, level.most_large))
        hand = (*large, *rng.sample(SMALL_NUMBERS, MOST_CARDS - len(large)))
        if targets := sorted(targets_needing(hand, level.needs).intersection(level.targets)):
            return Puzzle(hand, rng.choice(targets), whole=True, subset=True)


def points_for(round_: Round) -> int:
    if round_.helped or round_.miss is None:
        return 0
    return next(points for most, points in POINTS_WITHIN.items() if round_.miss <= most)


@dataclass(frozen=True, kw_only=True)
class Target(Game):
    name = "target"
    title = _("Target")
    how_to = _(
        "Use any of the six numbers,\nin whole steps. Exact: 10★\nWithin 5: 7★. Within 10: 5★"
    )
    reviewed = False
    has_own_aim = True

    score: int = 0

    def is_valid(self) -> bool:
        return super().is_valid() and 0 <= self.score <= self.rounds * EXACT_POINTS

    @property
    def level(self) -> int:
        return min(1 + self.score // POINTS_A_LEVEL, len(LEVELS))

    @property
    def standing(self) -> Standing:
        return Standing(self.score, self.level)

    @property
    def over(self) -> bool:
        return self.rounds >= HANDS

    @property
    def record(self) -> int | None:
        return self.score or None

    def deal(self, review: Review) -> Round:
        puzzle = target_puzzle(self._rng(), LEVELS[self.level - 1])
        # The numbers lie in order, largest first. Their suits are never shown.
        cards = tuple(Card(value, SUITS[0]) for value in sorted(puzzle.hand, reverse=True))
        return new_round(cards, self.entry).asking(puzzle)._replace(takes_near=True)

    def scored(self, round_: Round) -> Self:
        return replace(self, score=self.score + points_for(round_))

    def badges(self, round_: Round | None = None) -> list[Text]:
        if not round_:
            return [f"★{self.score}"]
        return [_("Make {0}", round_.target), f"★{self.score}", f"{self.rounds + 1}/{HANDS}"]

    def hint_cost(self) -> Phrase:
        return _("This hand will score\nno points.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("this hand")

    def outcome(self) -> Outcome:
        return Outcome(_("Ten hands done"), str(self.score))
