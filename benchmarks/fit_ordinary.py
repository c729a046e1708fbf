"""Fit the simulated ordinary player in ordinary.py to real attempts.

    python benchmarks/fit_ordinary.py ATTEMPTS.tsv

The file has a header, then an attempt a line, in the tab-separated columns `participant`, `hand`,
`solved` and `seconds`. The shipped figures come from the control group of Wurgaft and others,
"Scaling up the think-aloud method" (CogSci 2025), published in thchara/think-aloud-llms (MIT).

The fit is by maximum likelihood. A miss is a hand that needed more than the study's limit, or more
than the participant would give it. Each participant's own pace is integrated out.
"""

import argparse
import csv
from collections.abc import Callable
from math import log, pi, sqrt
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ordinary import LIMIT_SECONDS, TYPICAL_SECONDS, People
from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.reading import read_hand

Floats = NDArray[np.float64]
_DEVIATIONS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(25)
# The times over which a solve's chance is added up, evenly spaced in their logarithm.
_EDGES = np.linspace(log(1), log(LIMIT_SECONDS), 40)
_GUESS = People(pace=12, between=0.6, slope=1, spread=0.8, patience=400)
_NEVER = 1e9


class Attempt(NamedTuple):
    participant: str
    hand: Hand
    # None for a miss.
    seconds: float | None


def read_attempts(path: Path) -> list[Attempt]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            Attempt(
                row["participant"],
                read_hand(row["hand"]),
                float(row["seconds"]) if int(row["solved"]) else None,
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def log_likelihood_of(attempts: list[Attempt]) -> Callable[[People], float]:
    hardness = np.log([(difficulty(a.hand) or 0) / TYPICAL_SECONDS for a in attempts])[:, None]
    solved = np.array([a.seconds is not None for a in attempts])[:, None]
    seconds = np.array([a.seconds or LIMIT_SECONDS for a in attempts])[:, None]
    whose = np.array([[a.participant == p for a in attempts] for p in {a[0] for a in attempts}])
    middles = (_EDGES[1:] + _EDGES[:-1]) / 2

    def log_likelihood(people: People) -> float:
        def density(log_seconds: Floats, log_median: Floats) -> Floats:
            """Of a solve at this time: the hand needs it, and they haven't given up yet."""
            z = (log_seconds - log_median) / people.spread
            still_trying = np.exp(-np.exp(log_seconds) / people.patience)
            found: Floats = np.exp(-(z**2) / 2) / people.spread / sqrt(2 * pi) * still_trying
            return found

        pace = log(people.pace) + people.between * _DEVIATIONS
        log_median = log(TYPICAL_SECONDS) + pace + people.slope * hardness
        in_time = density(middles, log_median[..., None]).sum(-1) * (_EDGES[1] - _EDGES[0])
        chances = np.where(solved, density(np.log(seconds), log_median), 1 - in_time)
        by_person = np.exp(whose @ np.log(np.maximum(chances, 1e-30)))
        return float(np.log(by_person @ _WEIGHTS / _WEIGHTS.sum()).sum())

    return log_likelihood


def climbed(score: Callable[[People], float], people: People, names: tuple[str, ...]) -> People:
    """Scales one figure at a time while that helps, in ever smaller steps."""
    best, step = score(people), 1.3
    while step > 1.002:
        before = best
        for name in names:
            for factor in step, 1 / step:
                tried = people._replace(**{name: getattr(people, name) * factor})
                if (tried_score := score(tried)) > best + 1e-4:
                    people, best = tried, tried_score
        step = step if best > before else sqrt(step)
    return people


def summary(times: list[float | None]) -> str:
    right = [seconds for seconds in times if seconds is not None]
    within = (sum(seconds <= limit for seconds in right) / len(times) for limit in (20, 60, 180))
    quartiles = " ".join(f"{seconds:4.0f}" for seconds in quantiles(right))
    return "".join(f"{share:8.1%}" for share in within) + f"    {quartiles}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the simulated ordinary player.")
    parser.add_argument("attempts", type=Path, help="a TSV file; this script names its columns")
    path = parser.parse_args().attempts
    try:
        attempts = read_attempts(path)
    except KeyError as column:
        parser.error(f"{path} has no column {column}")
    except (OSError, TypeError, ValueError) as error:
        parser.error(f"can't use {path}: {error}")
    score = log_likelihood_of(attempts)
    fitted = climbed(score, _GUESS, People._fields)
    dogged = climbed(score, _GUESS._replace(patience=_NEVER), People._fields[:-1])
    for label, people in ("fitted", fitted), ("if nobody gave up", dogged):
        figures = ", ".join(f"{name}={value:.3g}" for name, value in people._asdict().items())
        print(f"{label}: {figures}; log-likelihood {score(people):.1f}")
    rng = Random(24)
    simulated = [fitted.one(rng).seconds_for(a.hand, rng) for a in attempts * 50]
    print(f"\n{len(attempts)} attempts   in 20 s    60 s   180 s    quartiles of the right ones")
    print(f"real         {summary([attempt.seconds for attempt in attempts])}")
    print(f"simulated    {summary(simulated)}")


if __name__ == "__main__":
    main()
