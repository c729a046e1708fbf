"""People's real solving times, for the scripts that play as people would."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from random import Random

from fit_difficulty import read_times
from pocket24.arithmetic.cards import Hand, sorted_hand
from pocket24.arithmetic.difficulty import difficulty

# Of the logarithm of one person's time for one hand.
SPREAD = 0.4


def usual_seconds(hand: Hand, times: Mapping[Hand, float]) -> float:
    """People's median time, or the predicted one for a hand that has none."""
    return times.get(sorted_hand(hand)) or difficulty(hand) or 0


def seconds_for(hand: Hand, times: Mapping[Hand, float], pace: float, rng: Random) -> float:
    """A simulated player's time."""
    return usual_seconds(hand, times) * pace * rng.lognormvariate(0, SPREAD)


def times_from_arguments(description: str) -> dict[Hand, float]:
    """Each hand's median seconds, from the file that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("times", type=Path, help="a TSV file with `hand` and `median_seconds`")
    path = parser.parse_args().times
    try:
        times = read_times(path)
    except KeyError as column:
        parser.error(f"{path} has no column {column}")
    except (OSError, TypeError, ValueError) as error:
        parser.error(f"can't use {path}: {error}")
    if not times:
        parser.error(f"{path} has no hands")
    return times
