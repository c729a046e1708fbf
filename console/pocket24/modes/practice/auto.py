"""The difficulty Auto: hands that this player solves in time about three times in four."""

from collections.abc import Iterator
from math import exp, inf, log
from random import Random

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.techniques import best_technique
from pocket24.game import dealing
from pocket24.game.rating import Rating
from pocket24.game.settings import LIMITS

# Three times in four, a normal variable is less than this many deviations above its mean.
_THREE_IN_FOUR = 0.674
# So many hands are rated for one deal, at 0.7 M instructions each. A quick player needs them all.
_MOST_RATED = 28
_SHORTLIST = 4
# A hand this near the aim is near enough, so the search can stop at a full shortlist of them.
_NEAR = 0.1
# A technique at which the player is 40 % slower is worth a hand 10 % further off than that.
_LEAN = 0.25
# The aim is corrected by the results. This is the step in its logarithm, for a quick player and
# for an ordinary one, who may give up long before their time is over.
_QUICK_STEP, _ORDINARY_STEP = 0.1, 0.4
# A missed hand waits while it is more than so many times as hard as the aim.
_REACH = 1.5
# Ordinary people often give up before their time is over, so their aim starts this much lower.
_FOR_GIVING_UP = 0.3
LEAST_EASE, MOST_EASE = -1.3, 3.0
# Predicted seconds. Hardly a hand of four cards is below the first, or of three below the second.
_EASIEST_OF_FOUR, _EASIEST_OF_THREE = 5.0, 3.6


def own_seconds(rating: Rating, chosen: int) -> float:
    """After so long, a hand is late. It grows from the chosen time, if that is out of reach."""
    return chosen * exp(log(LIMITS[-1] / chosen) * rating.ordinariness)


def aim_for(rating: Rating, chosen: int, ease: float) -> float:
    """The predicted time of the hands that suit the player."""
    margin = _THREE_IN_FOUR * rating.spread + _FOR_GIVING_UP * rating.ordinariness + ease
    return max(own_seconds(rating, chosen) / rating.pace / exp(margin), _EASIEST_OF_THREE)


def needs_fewer_cards(rating: Rating, aim: float) -> bool:
    return rating.ordinariness > 0 and aim < _EASIEST_OF_FOUR


def is_within_reach(rating: Rating, aim: float, hand: Hand, target: int) -> bool:
    """Whether a missed hand may come back. A slow player has missed too many to meet them all."""
    return not rating.ordinariness or (difficulty(hand, target) or inf) <= aim * _REACH


def eased(rating: Rating, chosen: int, ease: float, *, in_time: bool) -> float:
    """A late hand eases the aim three times as much as one in time hardens it.

    That makes up for what the rating can't know: how soon the player gives up, and the misses that
    come back. It stops a little past the easiest hands, so that it can return from them, but not
    on a few lucky answers.
    """
    step = _QUICK_STEP + (_ORDINARY_STEP - _QUICK_STEP) * rating.ordinariness
    most = min(log(aim_for(rating, chosen, 0) / _EASIEST_OF_THREE) + 2 * step, MOST_EASE)
    return min(max(ease + step * (0.75 - in_time), -3 * step, LEAST_EASE), most)


def fitting_hand(
    rng: Random,
    rating: Rating,
    aim: float,
    highest: int,
    seen: dealing.Seen,
    target: int,
    size: int,
) -> Hand | None:
    """None if no hand makes the target."""
    # By hand, the logarithm of how much too hard it is.
    excess: dict[Hand, float] = {}
    for hand, predicted in _rated(rng, highest, seen, target, size):
        excess[hand] = log(predicted / aim)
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
    found: list[Hand] = []
    # Few draws of three cards have a solution, but those that do are quick to list.
    hands = (
        dealing.unseen_draws(rng, highest, seen, _MOST_RATED, size)
        if size == HAND_SIZE
        else dealing.solvable_hands(rng, highest, seen, _MOST_RATED, target, size)
    )
    for hand in hands:
        if predicted := difficulty(hand, target):
            found.append(hand)
            yield hand, predicted
    # Few hands may make this target, or few may be left.
    for hand in dealing.listed_hands(rng, highest, seen, found, _SHORTLIST, target, size):
        yield hand, difficulty(hand, target) or 1
