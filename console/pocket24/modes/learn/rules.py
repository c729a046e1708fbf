"""Learn: a lesson shows its idea on one hand, and each hand solved alone then lights a star."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from pocket24.arithmetic.cards import HIGHEST_TARGET, TARGET, sorted_hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.game.game import MAX_COUNT, Game, Review
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round
from pocket24.modes.learn import conditions, hands
from pocket24.modes.learn.lessons import CHAPTER_LENGTH, LESSONS, Lesson, chapter_of, lesson_at

MOST_STARS = 3
# From this hand on, a right answer ends a lesson that has any star.
ENOUGH_HANDS = 6
MISSES_BEFORE_HELP = 2
# More than the largest lesson has hands.
_MOST_SEEN = 1000

_BRACKETS_LESSON = [lesson.name for lesson in LESSONS].index("brackets") + 1

# Only a test can fail.
Stage = Literal["example", "hands", "passed", "failed"]


def stars_text(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


@dataclass(frozen=True, kw_only=True)
class Learn(Game):
    name = "learn"
    title = _("Learn")
    how_to = _("Short lessons, no clock.\nSolve a hand by yourself\nto light a ★.")
    skip_label = _("New deal")
    reviewed = False
    for_beginners = True

    # The lesson's number, from 1.
    number: int = 1
    stage: Stage = "example"
    # A chapter's test: one hand from each of its lessons, all to be solved alone.
    testing: bool = False
    # Those lit so far. A test is worth one to each of its lessons.
    stars: int = 0
    # The hands of this lesson that have ended, not counting its examples.
    played: int = 0
    # Hands in a row that were given up or wrongly called unsolvable, since help was last offered.
    misses: int = 0
    # The player has asked for the next hand to be an easier one.
    easier: bool = False
    # The target of the last hand that was seen, which an easier one is compared with.
    last_target: int = TARGET
    # The player has asked to be shown the keys for the hand in play.
    led: bool = False
    # The hands of this lesson so far, so that none comes twice.
    seen: tuple[tuple[int, ...], ...] = ()

    def is_valid(self) -> bool:
        return (
            1 <= self.number <= len(LESSONS)
            and super().is_valid()
            and 1 <= self.last_target <= HIGHEST_TARGET
            and 0 <= self.stars <= MOST_STARS
            and all(0 <= count <= MAX_COUNT for count in (self.played, self.misses))
        )

    @property
    def lesson(self) -> Lesson:
        return lesson_at(self.number)

    @property
    def operators(self) -> str:
        return self.lesson.operators

    @property
    def has_brackets(self) -> bool:
        return self.number >= _BRACKETS_LESSON

    @property
    def lesson_number(self) -> int:
        return self.number

    @property
    def over(self) -> bool:
        return self.stage == "passed" and self.number == len(LESSONS)

    @property
    def won(self) -> bool:
        return self.over

    @property
    def has_progress(self) -> bool:
        return self.stars > 0 and self.stage in ("example", "hands")

    @property
    def needs_help(self) -> bool:
        return self.misses >= MISSES_BEFORE_HELP

    @property
    def record(self) -> int | None:
        return self.number if self.stage == "passed" else None

    def at_lesson(self, number: int) -> Self:
        return type(self)(seed=self.seed, entry=self.entry, rounds=self.rounds, number=number)

    def at_test(self, number: int) -> Self:
        """The test of the chapter that holds this lesson."""
        return replace(self.at_lesson(chapter_of(number)[0]), stage="hands", testing=True)

    def with_hand_seen(self, round_: Round) -> Self:
        """The game with this hand put aside, and nothing won or lost by it."""
        seen = (*self.seen, sorted_hand(round_.hand))[-_MOST_SEEN:]
        return replace(
            self, seen=seen, stage="hands", easier=False, last_target=round_.target, led=False
        )

    def deal(self, review: Review) -> Round:
        lesson, rng = self.lesson, self._rng(f"hand:{self.number}:{len(self.seen)}")
        if (self.number, self.stage) == (1, "example"):
            # The A in an ace's corner would be taken for the key that the screen asks for.
            lesson = lesson._replace(condition=conditions.has_no_ace)
        bluff = lesson.bluffs and self._is_time_to_bluff()
        if self.easier and self.seen:
            task = hands.choose_easier(self.number, rng, self.seen, self.last_target, bluff=bluff)
        else:
            plain = self.stage == "example" or not (self.stars or self.testing)
            task = hands.choose(lesson, rng, self.seen, plain=plain, bluff=bluff)
        round_ = self._round(Puzzle(task.hand))
        return round_._replace(target=task.target, surely_solvable=not lesson.bluffs)

    def scored(self, round_: Round) -> Self:
        game = self.with_hand_seen(round_)
        if self.stage == "example":
            return game
        if self.testing:
            return game._after_test_hand(round_)
        stars, played = self.stars + round_.earned, self.played + 1
        enough = played >= ENOUGH_HANDS and stars > 0 and round_.right
        return replace(
            game,
            stars=min(stars, MOST_STARS),
            played=played,
            misses=0 if round_.right else self.misses + 1,
            stage="passed" if stars >= MOST_STARS or enough else "hands",
        )

    def badges(self, round_: Round | None = None) -> list[Text]:
        place = chapter_of(self.number).index(self.number) + 1
        so_far = f"{place}/{CHAPTER_LENGTH}" if self.testing else stars_text(self.stars)
        if not round_:
            return [_("Test") if self.testing else _("Lesson {0}", self.number), so_far]
        if round_.target == TARGET and len(round_.cards) > 2:
            return [self.lesson.title, so_far]
        return [_("Make {0}", round_.target), so_far]

    def hint_cost(self) -> Phrase | None:
        return _("With a hint, you\nwon't pass this test.") if self.testing else None

    def miss_cost(self, round_: Round) -> Phrase | None:
        return _("the test") if self.testing else None

    def facts(self) -> dict[str, object]:
        return {
            "lesson": self.number,
            "lessons": len(LESSONS),
            "operators": self.operators,
            "stars": self.stars,
        }

    def _is_time_to_bluff(self) -> bool:
        """One star or two are for hands with no solution, so that neither guess earns all three."""
        if self.stage == "example" or self.testing:
            return True
        bluffs = Random(self.seed).sample([True, True, False, False], MOST_STARS)
        return bluffs[self.stars % MOST_STARS]

    def _after_test_hand(self, round_: Round) -> Self:
        if not round_.earned:
            return replace(self, stage="failed")
        if self.number == chapter_of(self.number)[-1]:
            return replace(self, stage="passed", stars=1)
        return replace(self, number=self.number + 1, stars=1)
