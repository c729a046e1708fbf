"""How long each player should wait before buzzing, for all to have a fair chance."""

from collections.abc import Sequence
from math import exp, log

from pocket24.game.rating import ROUNDS_TO_SETTLE, Rating, share_below

# Of the logarithm of one person's time for one hand.
_SPREAD = 0.4
# People's times for six hands that stand for a match's, and those hands' points.
_HANDS = ((5.3, 1), (6.5, 1), (7.5, 2), (9.0, 2), (11.0, 3), (20.0, 3))
# The middles of the tenths of a normal distribution.
_DEVIATIONS = (-1.64, -1.04, -0.67, -0.39, -0.13, 0.13, 0.39, 0.67, 1.04, 1.64)
# Ratings closer than this ratio of paces may differ by chance alone.
_LEAST_GAP = 1.2


def suggested_waits(ratings: Sequence[Rating], longest: int) -> list[int]:
    """In seconds. A guest or a newcomer has no rating to go by, and doesn't wait."""
    paces = [rating.pace if rating.rounds >= ROUNDS_TO_SETTLE else None for rating in ratings]
    slowest = max(filter(None, paces), default=0)
    return [min(_wait(pace, slowest, 1 / len(paces)), longest) if pace else 0 for pace in paces]


def _wait(quick: float, slow: float, fair_share: float) -> int:
    """The wait after which the slow player wins a fair share of the points.

    They win each hand that they see within the wait, and of the rest those that they see first.
    So take their likely times from the shortest up, until those hands make up the shortfall.
    """
    if slow < quick * _LEAST_GAP:
        return 0
    cases = sorted(
        (
            seconds * slow * exp(_SPREAD * z),
            points,
            share_below(log(slow / quick) + _SPREAD * z, _SPREAD),
        )
        for seconds, points in _HANDS
        for z in _DEVIATIONS
    )
    shortfall = sum(points * (fair_share - (1 - beaten)) for _seconds, points, beaten in cases)
    wait = 0.0
    for seconds, points, beaten in cases:
        if shortfall <= 0:
            break
        wait, shortfall = seconds, shortfall - points * beaten
    return round(wait)
