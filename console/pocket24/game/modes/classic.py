"""Classic: three lives against a countdown, with hands that get harder."""

from dataclasses import dataclass, replace
from typing import Self

from pocket24.game import dealing
from pocket24.game.modes.base import Game, Review
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.game.settings import Settings

LIVES = 3
POINTS = 10
POINTS_A_LEVEL = 30
TOP_LEVEL = 4


def highest_card(level: int) -> int:
    return 9 + level


@dataclass(frozen=True, kw_only=True)
class Classic(Game):
    name = "classic"
    title = _("Classic")
    how_to = _("Beat the clock for 10 points a hand. A miss costs one of your three ♥ lives.")
    hint_cost = _("With a hint, this hand scores no points and costs no life.")
    skip_cost = _("−1 ♥")

    seconds: int
    solvable_only: bool
    score: int = 0
    lives: int = LIVES
    seen: dealing.Seen = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(
            seed=seed,
            entry=settings.entry,
            seconds=settings.seconds,
            solvable_only=settings.solvable_only,
        )

    @property
    def level(self) -> int:
        return min(1 + self.score // POINTS_A_LEVEL, TOP_LEVEL)

    @property
    def rules(self) -> str:
        return f"{self.entry} {self.seconds}s" + " solvable" * self.solvable_only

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
        return self._round(hand)._replace(
            limit_ms=self.seconds * 1000, surely_solvable=self.solvable_only
        )

    def after(self, round_: Round) -> Self:
        # With solvable hands only, the rest are never seen: a repeat is the sign to start afresh.
        repeat = dealing.was_seen(self.seen, round_.hand)
        seen = dealing.with_seen(0 if repeat else self.seen, round_.hand)
        return replace(
            self,
            rounds=self.rounds + 1,
            score=self.score + POINTS * round_.earned,
            lives=self.lives - (not round_.right and not round_.helped),
            seen=dealing.forget_if_all_seen(seen, highest_card(self.level)),
        )

    def badges(self, round_: Round | None = None) -> list[Text]:
        both: list[Text] = ["♥" * self.lives + "♡" * (LIVES - self.lives), f"★{self.score}"]
        return [_("Lv{0}", self.level), *both] if round_ else both

    def standing(self) -> dict[str, object]:
        return {"score": self.score, "level": self.level, "lives": self.lives}
