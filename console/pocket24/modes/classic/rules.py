"""Classic: three lives against a countdown, with hands that get harder."""

from dataclasses import dataclass, replace
from typing import Self

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.game import dealing
from pocket24.game.game import MAX_COUNT, Game, Review, Standing
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.rating import Rating
from pocket24.game.record_key import RecordKey
from pocket24.game.round import Round
from pocket24.game.settings import LIMITS, SETTINGS, Settings

LIVES = 3
POINTS = 10
POINTS_A_LEVEL = 30
TOP_LEVEL = 4
# Without a limit, a hint at the last second would make the game impossible to lose.
HINTED_HANDS_FORGIVEN = 3


def highest_card(level: int) -> int:
    return 9 + level


@dataclass(frozen=True, kw_only=True)
class Classic(Game):
    name = "classic"
    title = _("Classic")
    how_to = _("Beat the clock for 10 points a hand. A miss costs one of your three ♥ lives.")
    rated = True

    seconds: int
    solvable_only: bool
    score: int = 0
    lives: int = LIVES
    hinted_hands: int = 0
    # The lives that were lost to the clock.
    timeouts: int = 0
    seen: dealing.Seen = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(
            seed=seed,
            entry=settings.entry,
            seconds=settings.seconds,
            solvable_only=settings.solvable_only,
        )

    def is_valid(self) -> bool:
        return (
            super().is_valid()
            and SETTINGS["seconds"].accepts(self.seconds)
            and 0 <= self.score <= MAX_COUNT * POINTS
            and 1 <= self.lives <= LIVES
            and self.hinted_hands >= 0
            and 0 <= self.timeouts <= LIVES
            and self.seen >= 0
        )

    @property
    def level(self) -> int:
        return min(1 + self.score // POINTS_A_LEVEL, TOP_LEVEL)

    @property
    def rules(self) -> RecordKey:
        return RecordKey(self.entry, self.seconds, self.solvable_only)

    @property
    def standing(self) -> Standing:
        return Standing(self.score, self.level, self.lives)

    @property
    def over(self) -> bool:
        return not self.lives

    @property
    def record(self) -> int | None:
        return self.score or None

    def deal(self, review: Review) -> Round:
        pick = dealing.solvable_hand if self.solvable_only else dealing.any_hand
        hand = pick(self._rng(), highest_card(self.level), self.seen, self.level)
        assert hand
        return self._round(Puzzle(hand))._replace(
            limit_ms=self.seconds * 1000, surely_solvable=self.solvable_only
        )

    def scored(self, round_: Round) -> Self:
        # With solvable hands only, the rest are never seen: a repeat is the sign to start afresh.
        repeat = dealing.was_seen(self.seen, round_.hand)
        seen = dealing.with_seen(0 if repeat else self.seen, round_.hand)
        return replace(
            self,
            score=self.score + POINTS * round_.earned,
            lives=self.lives - self._costs_a_life(round_),
            hinted_hands=self.hinted_hands + round_.helped,
            timeouts=self.timeouts + (round_.ending == "timeout" and not round_.helped),
            seen=dealing.forget_if_all_seen(seen, highest_card(self.level)),
        )

    def offers_more_time(self, before: Self | None) -> bool:
        """After the first life that is lost to the clock, and again when the game is over.

        `before` is the game before the hand that has just ended, or None on the last screen.
        """
        is_due = before.timeouts < self.timeouts == 1 and self.lives if before else self.timeouts
        return bool(is_due) and self.seconds < LIMITS[-1]

    def longer_limit(self, rating: Rating) -> int:
        """Until a hand has told something of the player's pace, the longest."""
        fitting = rating.fitting_limit if rating.rounds else LIMITS[-1]
        return max(next(limit for limit in LIMITS if limit > self.seconds), fitting)

    def badges(self, round_: Round | None = None) -> list[Text]:
        both: list[Text] = ["♥" * self.lives + "♡" * (LIVES - self.lives), f"★{self.score}"]
        return [_("Lv{0}", self.level), *both] if round_ else both

    def hint_cost(self) -> Phrase:
        if (left := HINTED_HANDS_FORGIVEN - self.hinted_hands) > 0:
            return _(
                "This hand scores no points,\nand costs no life.\nHints like this left: {0}", left
            )
        return _("You have had your three. This hand will cost you a ♥ life.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("a ♥ life")

    def _costs_a_life(self, round_: Round) -> bool:
        return self.hinted_hands >= HINTED_HANDS_FORGIVEN if round_.helped else not round_.right
