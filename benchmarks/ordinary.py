"""A simulated ordinary player. fit_ordinary.py gives the figures, and credits the data."""

from random import Random
from typing import NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.difficulty import difficulty

# The study's limit. Nothing is known of longer times, so a simulated player stops here.
LIMIT_SECONDS = 180
# The predicted time of a middling hand. A pace is a multiple of it.
TYPICAL_SECONDS = 9.0


class People(NamedTuple):
    # The median person's, and the deviation of its logarithm from one person to another.
    pace: float
    between: float
    # A hand's time grows as this power of its predicted time.
    slope: float
    # The deviation of the logarithm of one person's time for one hand.
    spread: float
    # Giving up is as likely in any second as in the next. This is the mean time until it.
    patience: float

    def one(self, rng: Random) -> "Person":
        return Person(self.pace * rng.lognormvariate(0, self.between), self)


ORDINARY = People(pace=10.9, between=0.58, slope=0.85, spread=0.91, patience=297)


class Person(NamedTuple):
    pace: float
    kind: People = ORDINARY

    def attempt(self, hand: Hand, rng: Random) -> tuple[float, bool]:
        """When they stop, and whether with the answer. Nothing is known of unsolvable hands, so
        they take as long to be sure of one as to solve a hard one.
        """
        hardness = (difficulty(hand) or 2 * TYPICAL_SECONDS) / TYPICAL_SECONDS
        usual = TYPICAL_SECONDS * self.pace * hardness**self.kind.slope
        needed = usual * rng.lognormvariate(0, self.kind.spread)
        given = min(rng.expovariate(1 / self.kind.patience), LIMIT_SECONDS)
        return min(needed, given), needed <= given

    def seconds_for(self, hand: Hand, rng: Random) -> float | None:
        """None if they don't solve it."""
        seconds, solved = self.attempt(hand, rng)
        return seconds if solved else None
