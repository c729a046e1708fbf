"""Duel: the player solves a hand, then poses one for the machine. The shorter time wins."""

import re
from dataclasses import dataclass, replace
from math import inf
from typing import ClassVar, NamedTuple, Self

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from pocket24.game import dealing
from pocket24.game.game import Game, Outcome, Review, Standing
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.rating import Rating
from pocket24.game.record_key import RecordKey
from pocket24.game.round import Round
from pocket24.game.settings import LIMITS, SETTINGS, Settings
from pocket24.modes.classic.rules import TOP_LEVEL, highest_card

BOUTS_TO_WIN = 3
SECONDS_A_PRESS = 0.4
# Of the logarithm of one person's time for one hand.
SPREAD = 0.4
# In place of the thinking, for a hand that the machine remembers.
RECALL_SECONDS = 1.0
# Any slower, the machine would solve nothing, and a match of misses would never end.
_SLOWEST_PACE = 32
# The means from benchmarks/merge_presses.py, so that the machine "types" as the player must.
PRESSES = {"type": 10.15, "merge": 7.1}


class Rival(NamedTuple):
    """`pace` multiplies a median enthusiast's time. With None it is the player's own."""

    title: Phrase
    pace: float | None


MATCHED = "matched"
RIVALS = {
    MATCHED: Rival(_("Your match"), None),
    "easy": Rival(_("Easy"), 1.48),
    "medium": Rival(_("Medium"), 1.0),
    "hard": Rival(_("Hard"), 0.75),
}


@dataclass(frozen=True)
class Posed:
    """The hands that one player has ever posed, which the machine remembers."""

    kind: ClassVar[str] = "duel_posed"

    hands: dealing.Seen = 0

    def is_valid(self) -> bool:
        return self.hands >= 0

    def __contains__(self, hand: Hand) -> bool:
        return dealing.was_seen(self.hands, hand)

    def with_hand(self, hand: Hand) -> "Posed":
        return Posed(dealing.with_seen(self.hands, hand))


@dataclass(frozen=True, kw_only=True)
class Duel(Game):
    name = "duel"
    title = _("Duel")
    how_to = _("Solve a hand, then set a hard one for me. The faster wins the bout. First to 3!")
    variants: ClassVar = {name: rival.title for name, rival in RIVALS.items()}
    rated = True

    seconds: int
    rival: str = MATCHED
    # The player's, with their latest hand counted.
    rating: Rating = Rating()  # noqa: RUF009
    # The limit that this bout was stretched to, if it was.
    stretched: int = 0
    score: int = 0
    rival_score: int = 0
    # The player has had their hand, and is to pose one.
    posing: bool = False
    # The numbers that they have keyed for it so far.
    keyed: tuple[str, ...] = ()
    # They have posed this. The bout is decided and counted, but its winner is yet to be shown.
    posed: tuple[int, ...] = ()
    # The player put the match aside while behind.
    conceded: bool = False
    # For the bout in hand, or else the last one. None is no answer in time.
    player_ms: int | None = None
    machine_ms: int | None = None
    # A power cut lost some of the player's time for a hand that they solved.
    untimed: bool = False
    # The machine knew that bout's posed hand from an earlier match.
    remembered: bool = False
    seen: dealing.Seen = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(seed=seed, entry=settings.entry, seconds=settings.seconds)

    def is_valid(self) -> bool:
        times = self.player_ms, self.machine_ms
        return (
            super().is_valid()
            and SETTINGS["seconds"].accepts(self.seconds)
            and self.stretched in (0, *LIMITS)
            and self.rival in RIVALS
            and all(0 <= bouts < BOUTS_TO_WIN for bouts in (self.score, self.rival_score))
            and all(time is None or 0 <= time <= self.limit_ms for time in times)
            and self.seen >= 0
            and self.rating.is_valid()
            and len(self.keyed) <= HAND_SIZE
            and all(re.fullmatch("[0-9?]{0,3}", number) for number in self.keyed)
            and len(self.posed) in (0, HAND_SIZE)
            and all(1 <= value <= self.highest for value in self.posed)
            and not (self.posed and self.objection_to(self.posed))
        )

    @property
    def level(self) -> int:
        return min(1 + self.score + self.rival_score, TOP_LEVEL)

    @property
    def highest(self) -> int:
        return highest_card(self.level)

    @property
    def limit_ms(self) -> int:
        return max(self.seconds, self.stretched) * 1000

    @property
    def rules(self) -> RecordKey:
        return RecordKey(
            self.entry, None if self.rival == MATCHED else self.seconds, variant=self.rival
        )

    @property
    def standing(self) -> Standing:
        return Standing(self.score, self.level)

    @property
    def over(self) -> bool:
        return self.conceded or BOUTS_TO_WIN in (self.score, self.rival_score)

    @property
    def won(self) -> bool:
        return self.score == BOUTS_TO_WIN

    @property
    def has_progress(self) -> bool:
        if self.posed:
            return not self.decided().over
        return self.posing or self.score + self.rival_score > 0 or super().has_progress

    def given_up(self) -> Self | None:
        if self.posed:
            return None if self.decided().over else self.decided().given_up()
        return replace(self, conceded=True) if self.score < self.rival_score else None

    def hint_cost(self) -> Phrase:
        return _("You lose this bout,\nunless I miss my hand too.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("this bout")

    def fitted_to(self, rating: Rating) -> Self:
        """Two slow players would miss every hand in the usual time, and never get a winner."""
        is_slow = self.rival == MATCHED and rating.ordinariness > 0
        return replace(
            self,
            rating=rating.without_chart(),
            stretched=rating.fitting_limit if is_slow else 0,
            # The last bout's times may be over the new limit.
            player_ms=None,
            machine_ms=None,
        )

    def deal(self, review: Review) -> Round:
        hand = dealing.solvable_hand(self._rng(), self.highest, self.seen, None)
        assert hand
        return self._round(Puzzle(hand))._replace(limit_ms=self.limit_ms)

    def scored(self, round_: Round) -> Self:
        spent = round_.spent_ms if round_.earned else None
        seen = dealing.with_seen(self.seen, round_.hand)
        untimed = round_.earned and not round_.timed
        return replace(
            self,
            posing=True,
            rating=self.rating.after(round_).without_chart(),
            player_ms=None if untimed else spent,
            machine_ms=None,
            untimed=untimed,
            seen=seen,
        )

    def objection_to(self, hand: Hand) -> Phrase | None:
        if not is_solvable(Puzzle(hand)):
            return _("That can't make 24")
        return _("We played that one") if dealing.was_seen(self.seen, hand) else None

    def decided(self) -> Self:
        return self.after_posing(self.posed, remembered=self.remembered)

    def after_posing(self, hand: Hand, *, remembered: bool = False) -> Self:
        """With the player's time unknown, the bout is a draw."""
        needed_ms = self._machines_seconds(hand, remembered) * 1000
        machine_ms = int(needed_ms) if needed_ms < self.limit_ms else None
        # To the tenth of a second, so that the screen never shows a win as a tie.
        machine, player = (
            inf if time is None else round(time / 1000, 1) for time in (machine_ms, self.player_ms)
        )
        return replace(
            self,
            posing=False,
            keyed=(),
            posed=(),
            machine_ms=machine_ms,
            remembered=remembered,
            score=self.score + (player < machine and not self.untimed),
            rival_score=self.rival_score + (machine < player and not self.untimed),
            seen=dealing.with_seen(self.seen, hand),
        )

    def _machines_seconds(self, hand: Hand, remembered: bool) -> float:
        rng, pace = self._rng("pace"), RIVALS[self.rival].pace
        thinking = RECALL_SECONDS if remembered else difficulty(hand) or 0
        typing = PRESSES[self.entry] * SECONDS_A_PRESS
        if pace:
            return (thinking * rng.lognormvariate(0, SPREAD) + typing) * pace
        # A rating is of whole times, typing and all.
        usual = (thinking + typing * remembered) * min(self.rating.pace, _SLOWEST_PACE)
        return usual * rng.lognormvariate(0, self.rating.spread)

    def badges(self, round_: Round | None = None) -> list[Text]:
        if round_:
            return [_("You {0}:{1} Me", self.score, self.rival_score)]
        return [f"{self.score}:{self.rival_score}"]

    def facts(self) -> dict[str, object]:
        return {"rival": self.rival, "rival_score": self.rival_score}

    def outcome(self) -> Outcome:
        heading = _("You win the match!") if self.won else _("I win the match")
        return Outcome(heading, f"{self.score}:{self.rival_score}", RIVALS[self.rival].title)
