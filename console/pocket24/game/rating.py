"""How quick a player is, learnt from their rounds.

A player's time for a hand is taken to be its predicted time, times their pace, times a log-normal
factor. Each round moves the pace a step towards what that round showed.
"""

from dataclasses import dataclass, replace
from math import erfc, exp, log, pi, sqrt
from typing import ClassVar, NamedTuple, Self

from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.techniques import Technique, best_technique
from pocket24.game.round import Round

# Of the logarithm of a time: 0.4 for the player, and the rest for the error of the prediction.
SPREAD = 0.46
# The rating that is shown: a median person's, and what being twice as quick adds.
MEDIAN_POINTS, POINTS_A_DOUBLING = 1000, 200
# A rating, or a technique, is trusted after so many rounds.
ROUNDS_TO_SETTLE, ROUNDS_TO_RANK = 5, 3

# A newcomer is taken to be slow, so that their first hands are easy.
_FIRST_PACE = 2.5
_QUICKEST, _SLOWEST = log(1 / 16), log(32)
# The share of a round's surprise that is learnt. It starts at a half, and falls to this.
_LEAST_GAIN = 0.1
# One round can't say more than this, so a stroll to the kitchen costs little.
_MOST_SURPRISE = 1.2
_MOST_CHART_POINTS = 60


class Knack(NamedTuple):
    """`lag` is the logarithm of how much slower the player is at this than at the rest."""

    technique: str
    rounds: int = 0
    lag: float = 0.0


@dataclass(frozen=True)
class Rating:
    kind: ClassVar[str] = "rating"

    rounds: int = 0
    log_pace: float = log(_FIRST_PACE)
    knacks: tuple[Knack, ...] = ()
    # The points after every `step` rounds. When it is full, every other one goes.
    history: tuple[int, ...] = ()
    step: int = 1

    def is_valid(self) -> bool:
        return (
            0 <= self.rounds < 10**7
            and self.step >= 1
            and _QUICKEST <= self.log_pace <= _SLOWEST
            and len(self.history) == self.rounds // self.step <= _MOST_CHART_POINTS
            and all(0 <= points <= _points_at(_QUICKEST) for points in self.history)
            and all(Technique(knack.technique) and knack.rounds >= 0 for knack in self.knacks)
            and all(abs(knack.lag) <= _MOST_SURPRISE for knack in self.knacks)
        )

    @property
    def pace(self) -> float:
        """The player's time as a multiple of a median person's."""
        return exp(self.log_pace)

    @property
    def points(self) -> int:
        return _points_at(self.log_pace)

    @property
    def chart(self) -> tuple[int, ...]:
        """The points at even steps over all the rounds, ending with today's."""
        return (*self.history, self.points) if self.rounds % self.step else self.history

    @property
    def strongest_and_weakest(self) -> tuple[Technique, Technique] | None:
        """None until two techniques have each come up a few times."""
        ranked = sorted((k.lag, k.technique) for k in self.knacks if k.rounds >= ROUNDS_TO_RANK)
        return (Technique(ranked[0][1]), Technique(ranked[-1][1])) if len(ranked) > 1 else None

    def knack_for(self, technique: str) -> Knack:
        return next((k for k in self.knacks if k.technique == technique), Knack(str(technique)))

    def after(self, round_: Round) -> Self:
        """A hand with no solution tells nothing, and nor does one with a lost clock."""
        predicted = difficulty(round_.hand, round_.target)
        technique = best_technique(round_.hand, round_.target) if predicted else None
        if not predicted or not technique or not round_.timed:
            return self
        knack = self.knack_for(technique)
        surprise = log(max(round_.spent_ms, 1) / 1000 / predicted) - self.log_pace
        if not round_.earned:
            # The hand needed more time than it got, and at least as much as was expected.
            surprise = _mean_beyond(max(surprise, 0))
        surprise = _within(-_MOST_SURPRISE, surprise, _MOST_SURPRISE)
        log_pace = self.log_pace + surprise * max(1 / (self.rounds + 2), _LEAST_GAIN)
        moved = replace(
            self, rounds=self.rounds + 1, log_pace=_within(_QUICKEST, log_pace, _SLOWEST)
        )
        # While the pace is still a guess, a surprise says nothing of the technique.
        settled = self.rounds >= ROUNDS_TO_SETTLE
        return (moved._with_knack(knack, surprise) if settled else moved)._charted()

    def _with_knack(self, knack: Knack, surprise: float) -> Self:
        gain = max(1 / (knack.rounds + 6), _LEAST_GAIN / 2)
        lag = knack.lag + (surprise - knack.lag) * gain
        others = (other for other in self.knacks if other.technique != knack.technique)
        return replace(self, knacks=(*others, Knack(knack.technique, knack.rounds + 1, lag)))

    def _charted(self) -> Self:
        if self.rounds % self.step:
            return self
        history = (*self.history, self.points)
        if len(history) > _MOST_CHART_POINTS:
            return replace(self, history=history[1::2], step=self.step * 2)
        return replace(self, history=history)


def share_below(log_ratio: float, spread: float = SPREAD) -> float:
    """How often a time falls below its median times this ratio."""
    return erfc(-log_ratio / spread / sqrt(2)) / 2


def _mean_beyond(least: float) -> float:
    """The mean of the surprises that are at least this large."""
    least = min(least, _MOST_SURPRISE)
    density = exp(-((least / SPREAD) ** 2) / 2) / sqrt(2 * pi)
    return SPREAD * density / share_below(-least)


def _points_at(log_pace: float) -> int:
    return round(MEDIAN_POINTS - POINTS_A_DOUBLING * log_pace / log(2))


def _within(lowest: float, value: float, highest: float) -> float:
    return min(max(value, lowest), highest)
