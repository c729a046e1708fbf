"""Practice: no clock and no lives. Missed hands come back until they are solved."""

from dataclasses import dataclass, replace
from math import exp
from typing import ClassVar, Self

from pocket24.arithmetic.cards import HAND_SIZE, TARGET, Hand, sorted_hand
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
from pocket24.modes.practice.five_cards import FIVE, five_card_hand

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
    cards: int = HAND_SIZE
    # Each hand's target is dealt like a card, and `target` is set aside.
    dealt_target: bool = False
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
            cards=settings.practice_cards,
            dealt_target=settings.practice_dealt_target,
            seconds=settings.seconds,
        )

    def is_valid(self) -> bool:
        return (
            super().is_valid()
            and SETTINGS["practice_grade"].accepts(self.grade)
            and SETTINGS["practice_highest"].accepts(self.highest)
            and SETTINGS["practice_target"].accepts(self.target)
            and SETTINGS["practice_cards"].accepts(self.cards)
            and SETTINGS["seconds"].accepts(self.seconds)
            and abs(self.ease) <= MOST_EASE
            and 0 <= self.solved <= MAX_COUNT
            and self.seen >= 0
        )

    @property
    def rules(self) -> RecordKey:
        return RecordKey(
            self.entry,
            variant=variant_of(self.grade),
            highest=self.highest,
            target=None if self.dealt_target else self.target,
            cards=None if self.cards == HAND_SIZE else self.cards,
            dealt_target=self.dealt_target,
        )

    @property
    def can_make_target(self) -> bool:
        return self.dealt_target or self._solvable_hand(self.target, Rating()) is not None

    def deal(self, review: Review, rating: Rating | None = None) -> Round:
        """`review` gives hands of this game's size."""
        if missed := self._to_review(review):
            again = _("Try this one again")
            return self._round(missed)._replace(surely_solvable=is_solvable(missed), remark=again)
        target = self._rng("target").randint(1, self.highest) if self.dealt_target else self.target
        found = self._solvable_hand(target, rating or Rating())
        hand = found or dealing.draw(self._rng(), self.highest, self.cards)
        return self._round(Puzzle(hand, target))._replace(surely_solvable=bool(found))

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
        is_usual = self.target == TARGET and not self.dealt_target
        aim = self.title if is_usual else _("Make {0}", round_.target)
        return [aim, f"✓{self.solved}"]

    def _to_review(self, review: Review) -> Puzzle | None:
        if self.rounds % ROUNDS_A_REVIEW != ROUNDS_A_REVIEW - 1:
            return None
        targets = [self.target]
        if self.dealt_target:
            targets = self._rng("review").sample(range(1, self.highest + 1), self.highest)
        missed = (
            Puzzle(hand, target) for target in targets for hand in review(target, self.highest)
        )
        # The last hand's solution was on the screen a moment ago.
        return next((puzzle for puzzle in missed if puzzle.hand != self.last), None)

    def _solvable_hand(self, target: int, rating: Rating) -> Hand | None:
        rng, highest, seen = self._rng(), self.highest, self.seen
        if self.cards == FIVE:
            # Five cards have no predicted time, so Auto follows the results alone.
            by_ease = min(max(round(2.5 - 5 * self.ease), EASY), dealing.GRADES)
            return five_card_hand(rng, highest, self.grade or by_ease, target)
        if self.grade == AUTO:
            seconds = self.seconds / exp(self.ease)
            return fitting_hand(rng, rating, seconds, highest, seen, target, self.cards)
        return dealing.solvable_hand(rng, highest, seen, self.grade, target, self.cards)

    def _starts_over(self, round_: Round) -> bool:
        if self.grade == AUTO and self.seen.bit_count() >= _MOST_SEEN_IN_AUTO:
            return True
        reviewing = self.rounds % ROUNDS_A_REVIEW == ROUNDS_A_REVIEW - 1
        return not reviewing and dealing.was_seen(self.seen, round_.hand)
