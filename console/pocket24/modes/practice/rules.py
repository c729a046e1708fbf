"""Practice: no clock and no lives. Missed hands come back until they are solved."""

from dataclasses import dataclass, replace
from math import exp
from typing import ClassVar, Self

from pocket24.arithmetic.cards import TARGET, sorted_hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from pocket24.game import dealing
from pocket24.game.game import MAX_COUNT, Game, Review
from pocket24.game.phrase import Text, _
from pocket24.game.rating import Rating
from pocket24.game.record_key import RecordKey
from pocket24.game.round import Round
from pocket24.game.settings import SETTINGS, Settings
from pocket24.modes.practice.auto import MOST_EASE, eased, fitting_hand

AUTO, EASY = 0, 1
GRADE_TITLES = {AUTO: _("Auto"), EASY: _("Easy"), 2: _("Medium"), 3: _("Hard"), 4: _("Expert")}
ROUNDS_A_REVIEW = 3
# Few hands are hard enough for a quick player, so Auto lets them come again after this many.
_MOST_SEEN_IN_AUTO = 60


def variant_of(grade: int) -> str:
    return "auto" if grade == AUTO else f"grade{grade}"


@dataclass(frozen=True, kw_only=True)
class Practice(Game):
    name = "practice"
    title = _("Practice")
    how_to = _("No clock, no lives, and hints are free. A hand that you miss comes back later.")
    skip_label = _("New deal")
    variants: ClassVar = {variant_of(grade): title for grade, title in GRADE_TITLES.items()}
    endless = True
    rated = True

    grade: int
    highest: int
    target: int
    # There is no countdown. Auto deals hands that the player will mostly solve in this time.
    seconds: int = SETTINGS["seconds"].default
    # The logarithm of how much shorter a time Auto aims at for now.
    ease: float = 0.0
    solved: int = 0
    seen: dealing.Seen = 0
    last: tuple[int, ...] = ()

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(
            seed=seed,
            entry=settings.entry,
            grade=settings.practice_grade,
            highest=settings.practice_highest,
            target=settings.practice_target,
            seconds=settings.seconds,
        )

    def is_valid(self) -> bool:
        return (
            super().is_valid()
            and SETTINGS["practice_grade"].accepts(self.grade)
            and SETTINGS["practice_highest"].accepts(self.highest)
            and SETTINGS["practice_target"].accepts(self.target)
            and SETTINGS["seconds"].accepts(self.seconds)
            and abs(self.ease) <= MOST_EASE
            and 0 <= self.solved <= MAX_COUNT
            and self.seen >= 0
        )

    @property
    def rules(self) -> RecordKey:
        variant = variant_of(self.grade)
        return RecordKey(self.entry, variant=variant, highest=self.highest, target=self.target)

    @property
    def can_make_target(self) -> bool:
        return dealing.solvable_hand(self._rng(), self.highest, 0, None, self.target) is not None

    def deal(self, review: Review, rating: Rating | None = None) -> Round:
        if self.rounds % ROUNDS_A_REVIEW == ROUNDS_A_REVIEW - 1:
            for hand in review(self.target, self.highest):
                if hand != self.last:  # Its solution was on the screen a moment ago.
                    return self._round(Puzzle(hand))._replace(
                        target=self.target,
                        surely_solvable=is_solvable(Puzzle(hand, self.target)),
                        remark=_("Try this one again"),
                    )
        rng = self._rng()
        if self.grade == AUTO:
            rating, seconds = rating or Rating(), self.seconds / exp(self.ease)
            found = fitting_hand(rng, rating, seconds, self.highest, self.seen, self.target)
        else:
            found = dealing.solvable_hand(rng, self.highest, self.seen, self.grade, self.target)
        return self._round(Puzzle(found or dealing.draw(rng, self.highest)))._replace(
            target=self.target, surely_solvable=bool(found)
        )

    def scored(self, round_: Round) -> Self:
        # A hand that was seen is dealt only when no other is left: then all start afresh.
        seen = 0 if self._starts_over(round_) else self.seen
        in_time = round_.earned and round_.spent_ms <= self.seconds * 1000
        return replace(
            self,
            ease=eased(self.ease, in_time=in_time),
            solved=self.solved + round_.earned,
            seen=dealing.with_seen(seen, round_.hand),
            last=sorted_hand(round_.hand),
        )

    def badges(self, round_: Round | None = None) -> list[Text]:
        if not round_:
            return [f"✓{self.solved}"]
        aim = self.title if self.target == TARGET else _("Make {0}", self.target)
        return [aim, f"✓{self.solved}"]

    def _starts_over(self, round_: Round) -> bool:
        if self.grade == AUTO and self.seen.bit_count() >= _MOST_SEEN_IN_AUTO:
            return True
        reviewing = self.rounds % ROUNDS_A_REVIEW == ROUNDS_A_REVIEW - 1
        return not reviewing and dealing.was_seen(self.seen, round_.hand)
