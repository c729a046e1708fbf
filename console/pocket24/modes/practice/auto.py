"""The difficulty Auto: hands that this player solves in time about three times in four."""

from collections.abc import Iterator
from math import exp, log
from random import Random

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.techniques import best_technique
from pocket24.game import dealing
from pocket24.game.rating import SPREAD, Rating

# Three times in four, a normal variable is less than this many deviations above its mean.
_THREE_IN_FOUR = 0.674
# So many hands are rated for one deal, at 0.7 M instructions each. A quick player needs them all.
_MOST_RATED = 28
_SHORTLIST = 4
# A hand this near the aim is near enough, so the search can stop at a full shortlist of them.
_NEAR = 0.1
# A technique at which the player is 40 % slower is worth a hand 10 % further off than that.
_LEAN = 0.25
# The aim is corrected by the results. This is the step, and the most, in its logarithm.
_EASE_STEP, MOST_EASE = 0.1, 0.6


def eased(ease: float, *, in_time: bool) -> float:
    """A late hand eases the aim three times as much as one in time hardens it.

    That makes up for what the rating can't know, such as the misses that come back.
    """
    return min(max(ease + _EASE_STEP * (0.75 - in_time), -MOST_EASE / 2), MOST_EASE)


def fitting_hand(
    rng: Random,
    rating: Rating,
    seconds: float,
    highest: int,
    seen: dealing.Seen,
    target: int,
    size: int,
) -> Hand | None:
    """None if no hand makes the target."""
    aim = log(seconds / rating.pace / exp(_THREE_IN_FOUR * SPREAD))
    # By hand, the logarithm of how much too hard it is.
    excess: dict[Hand, float] = {}
    for hand, predicted in _rated(rng, highest, seen, target, size):
        excess[hand] = log(predicted) - aim
        if sum(abs(off) < _NEAR for off in excess.values()) == _SHORTLIST:
            break

    def misfit(hand: Hand) -> float:
        lag = rating.knack_for(best_technique(hand, target) or "").lag
        return max(abs(excess[hand]), _NEAR) - _LEAN * lag

    # Telling a hand's technique is dear, so it is done for the nearest few alone.
    shortlist = sorted(excess, key=lambda hand: abs(excess[hand]))[:_SHORTLIST]
    return min(shortlist, key=misfit, default=None)


def _rated(
    rng: Random, highest: int, seen: dealing.Seen, target: int, size: int
) -> Iterator[tuple[Hand, float]]:
    found = 0
    for hand in dealing.unseen_draws(rng, highest, seen, _MOST_RATED, size):
        if predicted := difficulty(hand, target):
            found += 1
            yield hand, predicted
    if found < _SHORTLIST:  # Few hands make this target, or few are left.
        for hand in dealing.solvable_hands(rng, highest, seen, _SHORTLIST, target, size):
            yield hand, difficulty(hand, target) or 1
