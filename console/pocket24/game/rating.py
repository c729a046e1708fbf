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
from pocket24.game.settings import LIMITS

# Of the logarithm of a time: 0.4 for the player, and the rest for the error of the prediction.
_ENTHUSIASTS_SPREAD = 0.46
# Ordinary people vary far more from hand to hand: see benchmarks/fit_ordinary.py.
_ORDINARY_SPREAD = 0.9
# Beyond the first pace, even the easiest hands take over 20 s too often. From the second on, a
# player is taken to be like the ordinary people who were measured.
_KEEPS_UP, _ORDINARY = 3.0, 5.0
# The rating that is shown: a median enthusiast's, and what being twice as quick adds.
MEDIAN_POINTS, POINTS_A_DOUBLING = 1000, 200
# A rating, or a technique, is trusted after so many rounds.
ROUNDS_TO_SETTLE, ROUNDS_TO_RANK = 5, 3

# A newcomer is taken to be slow, so that their first hands are easy.
_FIRST_PACE = 2.5
_QUICKEST, _SLOWEST = log(1 / 16), log(128)
# Against a new round, that guess weighs a fifth of one, and all the past never more than nine.
_FIRST_WEIGHT, _MOST_WEIGHT = 0.2, 9
_LEAST_KNACK_GAIN = 0.05
# One round can't say more than so many spreads, so a stroll to the kitchen costs little.
_MOST_SPREADS = 2.6
_MOST_LAG = 1.2
# The predicted time of a middling hand, and the spreads that nine times in ten stay below.
_TYPICAL_SECONDS, _NINE_IN_TEN = 9.0, 1.28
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
    # How many rounds' worth of the first rounds went untold, as they ended with no answer.
    untold: float = 0.0

    def is_valid(self) -> bool:
        return (
            0 <= self.rounds < 10**7
            and self.step >= 1
            and 0 <= self.untold <= self.rounds
            and _QUICKEST <= self.log_pace <= _SLOWEST
            and len(self.history) == self.rounds // self.step <= _MOST_CHART_POINTS
            and all(0 <= points <= _points_at(_QUICKEST) for points in self.history)
            and all(Technique(knack.technique) and knack.rounds >= 0 for knack in self.knacks)
            and all(abs(knack.lag) <= _MOST_LAG for knack in self.knacks)
        )

    @property
    def pace(self) -> float:
        """The player's time as a multiple of a median enthusiast's."""
        return exp(self.log_pace)

    @property
    def ordinariness(self) -> float:
        """From 0 for a player who keeps up with the usual time limits, to 1 for one far slower."""
        return _within(0, log(self.pace / _KEEPS_UP) / log(_ORDINARY / _KEEPS_UP), 1)

    @property
    def spread(self) -> float:
        """Of the logarithm of the player's time for a hand."""
        return _ENTHUSIASTS_SPREAD + (_ORDINARY_SPREAD - _ENTHUSIASTS_SPREAD) * self.ordinariness

    @property
    def fitting_limit(self) -> int:
        """The shortest limit in which they solve nine middling hands in ten, else the longest."""
        needed = _TYPICAL_SECONDS * self.pace * exp(_NINE_IN_TEN * self.spread)
        return next((limit for limit in LIMITS if limit >= needed), LIMITS[-1])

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

    def without_chart(self) -> Self:
        """Small enough for a game to keep a copy."""
        return replace(self, history=(), step=self.rounds + 1)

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
        weight = min(_FIRST_WEIGHT + self.rounds - self.untold, _MOST_WEIGHT)
        # While the pace is still a guess, anything may come.
        settled = weight >= ROUNDS_TO_SETTLE
        spread = self.spread if settled else _ORDINARY_SPREAD * sqrt(1 + 1 / weight)
        most, told = _MOST_SPREADS * spread, 1.0
        if not round_.earned:
            # The hand needed more time than it got. One that was given up counts as slow however
            # soon that was, but a limit that is too short for the player says next to nothing.
            is_cut_short = round_.ending == "timeout" and not round_.helped
            least = _within(-most if is_cut_short else 0, surprise, most)
            surprise = _mean_beyond(least, spread)
            told = surprise * (surprise - least) / spread**2
        surprise = _within(-most, surprise, most)
        moved = replace(
            self,
            rounds=self.rounds + 1,
            untold=self.untold + (1 - told) * (weight < _MOST_WEIGHT),
            log_pace=_within(_QUICKEST, self.log_pace + surprise / (weight + 1), _SLOWEST),
        )
        return (moved._with_knack(knack, surprise) if settled else moved)._charted()

    def _with_knack(self, knack: Knack, surprise: float) -> Self:
        gain = max(1 / (knack.rounds + 6), _LEAST_KNACK_GAIN)
        lag = knack.lag + (_within(-_MOST_LAG, surprise, _MOST_LAG) - knack.lag) * gain
        others = (other for other in self.knacks if other.technique != knack.technique)
        return replace(self, knacks=(*others, Knack(knack.technique, knack.rounds + 1, lag)))

    def _charted(self) -> Self:
        if self.rounds % self.step:
            return self
        history = (*self.history, self.points)
        if len(history) > _MOST_CHART_POINTS:
            return replace(self, history=history[1::2], step=self.step * 2)
        return replace(self, history=history)


def share_below(log_ratio: float, spread: float) -> float:
    """How often a time falls below its median times this ratio."""
    return erfc(-log_ratio / spread / sqrt(2)) / 2


def _mean_beyond(least: float, spread: float) -> float:
    """The mean of the surprises that are at least this large."""
    density = exp(-((least / spread) ** 2) / 2) / sqrt(2 * pi)
    return spread * density / share_below(-least, spread)


def _points_at(log_pace: float) -> int:
    """The last doubling's points are halved again and again, so that none fall to 0."""
    doublings = MEDIAN_POINTS / POINTS_A_DOUBLING - log_pace / log(2)
    return round(POINTS_A_DOUBLING * (doublings if doublings >= 1 else 2 ** (doublings - 1)))


def _within(lowest: float, value: float, highest: float) -> float:
    return min(max(value, lowest), highest)
