"""Practice: no clock and no lives. Missed hands come back until they are solved."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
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
from pocket24.modes.practice import auto
from pocket24.modes.practice.five_cards import FIVE, five_card_hand

AUTO, EASY = 0, 1
GRADE_TITLES = {AUTO: _("Auto"), EASY: _("Easy"), 2: _("Medium"), 3: _("Hard"), 4: _("Expert")}
ROUNDS_A_REVIEW = 3
_MOST_REVIEWS_RATED = 8
_THREE = 3
# Few hands are hard enough for a quick player, so Auto lets them come again after this many.
_MOST_SEEN_IN_AUTO = 60
# Likewise, few of three cards are easy enough for a very slow one.
_MOST_SEEN_OF_THREE = 20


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
    # There is no countdown. Auto deals hands that a quick player will mostly solve in this time.
    seconds: int = SETTINGS["seconds"].default
    # The logarithm of how much shorter a time Auto aims at for now.
    ease: float = 0.0
    solved: int = 0
    seen: dealing.Seen = 0
    last: tuple[int, ...] = ()
    # The player's, as it stood when the hand was dealt.
    rating: Rating = Rating()  # noqa: RUF009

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
            and auto.LEAST_EASE <= self.ease <= auto.MOST_EASE
            and self.rating.is_valid()
            and 0 <= self.solved <= MAX_COUNT
            and self.seen >= 0
        )

    @property
    def rules(self) -> RecordKey:
        # Auto's hands of three cards are filed as such, or they would hold the fastest time.
        cards = min(len(self.last) or self.cards, self.cards)
        return RecordKey(
            self.entry,
            variant=variant_of(self.grade),
            highest=self.highest,
            target=None if self.dealt_target else self.target,
            cards=None if cards == HAND_SIZE else cards,
            dealt_target=self.dealt_target,
        )

    @property
    def can_make_target(self) -> bool:
        return self.dealt_target or self._solvable_hand(self.target) is not None

    @property
    def sizes(self) -> tuple[int, ...]:
        """How many cards a missed hand may have, to come back now."""
        if self.grade != AUTO or self.cards != HAND_SIZE:
            return (self.cards,)
        return (_THREE,) if self._needs_fewer_cards else (_THREE, HAND_SIZE)

    def fitted_to(self, rating: Rating) -> Self:
        return replace(self, rating=rating.without_chart())

    def deal(self, review: Review) -> Round:
        """`review` gives hands of this game's `sizes`."""
        if missed := self._to_review(review):
            again = _("Try this one again")
            return self._round(missed)._replace(surely_solvable=is_solvable(missed), remark=again)
        target = self._rng("target").randint(1, self.highest) if self.dealt_target else self.target
        found = self._solvable_hand(target)
        hand = found or dealing.draw(self._rng(), self.highest, self.cards)
        return self._round(Puzzle(hand, target))._replace(surely_solvable=bool(found))

    def scored(self, round_: Round) -> Self:
        # A hand that was seen is dealt only when no other is left: then all start afresh.
        seen = 0 if self._starts_over(round_) else self.seen
        is_late = round_.spent_ms > auto.own_seconds(self.rating, self.seconds) * 1000
        return replace(
            self,
            ease=auto.eased(
                self.rating, self.seconds, self.ease, in_time=round_.earned and not is_late
            ),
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
        others = (puzzle for puzzle in missed if puzzle.hand != self.last)
        return next(filter(self._may_return, islice(others, _MOST_REVIEWS_RATED)), None)

    def _may_return(self, missed: Puzzle) -> bool:
        is_any = self.grade != AUTO or self.cards == FIVE
        return is_any or auto.is_within_reach(self.rating, self._aim, missed.hand, missed.target)

    @property
    def _aim(self) -> float:
        return auto.aim_for(self.rating, self.seconds, self.ease)

    @property
    def _needs_fewer_cards(self) -> bool:
        return auto.needs_fewer_cards(self.rating, self._aim)

    def _solvable_hand(self, target: int) -> Hand | None:
        rng, highest, seen = self._rng(), self.highest, self.seen
        if self.cards == FIVE:
            # Five cards have no predicted time, so Auto follows the results alone.
            by_ease = min(max(round(2.5 - 5 * self.ease), EASY), dealing.GRADES)
            return five_card_hand(rng, highest, self.grade or by_ease, target)
        if self.grade == AUTO:
            fitting = partial(auto.fitting_hand, rng, self.rating, self._aim, highest, seen, target)
            return (fitting(_THREE) if self._needs_fewer_cards else None) or fitting(self.cards)
        return dealing.solvable_hand(rng, highest, seen, self.grade, target, self.cards)

    def _starts_over(self, round_: Round) -> bool:
        most = _MOST_SEEN_IN_AUTO if len(round_.hand) > _THREE else _MOST_SEEN_OF_THREE
        if self.grade == AUTO and self.seen.bit_count() >= most:
            return True
        reviewing = self.rounds % ROUNDS_A_REVIEW == ROUNDS_A_REVIEW - 1
        return not reviewing and dealing.was_seen(self.seen, round_.hand)
