"""Fit the weights in pocket24.arithmetic.difficulty to people's times, and cross-validate the fit.

    python benchmarks/fit_difficulty.py TIMES.tsv

The file has a header, then a hand a line, in the tab-separated columns `hand` and
`median_seconds`. The shipped weights come from the times of the players of 4nums.com, published
in princeton-nlp/tree-of-thought-llm (MIT).
"""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pocket24.arithmetic.cards import TARGET, Hand
from pocket24.arithmetic.difficulty import (
    FLOOR_SECONDS,
    HAND_WEIGHTS,
    RATE_EXPONENT,
    WAY_WEIGHTS,
    difficulty,
    hand_features,
    way_features,
)
from pocket24.arithmetic.reading import read_hand
from pocket24.arithmetic.search import all_ways

Floats = NDArray[np.float64]

FOLDS = 5
SHUFFLES = 5
ITERATIONS = 40
STEP = 0.5
RIDGE = 0.001
# Errors are taken in seconds to this power: long times are noisy, and would rule the fit.
SCALE = -0.5


class Features(NamedTuple):
    """A row for each way of each hand, and the row at which each hand starts."""

    rows: Floats
    starts: NDArray[np.intp]


def read_times(path: Path) -> dict[Hand, float]:
    with path.open(encoding="utf-8", newline="") as file:
        lines = csv.DictReader(file, delimiter="\t")
        return {read_hand(line["hand"]): float(line["median_seconds"]) for line in lines}


def features_of(hands: list[Hand]) -> Features:
    rows: list[tuple[float, ...]] = []
    starts = []
    for hand in hands:
        if not (ways := all_ways(hand, TARGET)):
            raise ValueError(f"the hand {hand} has a time but no solution")
        starts.append(len(rows))
        shared = hand_features(hand, TARGET)
        rows.extend(shared + way_features(way, TARGET) for way in ways)
    return Features(np.array(rows, dtype=float), np.array(starts))


def predict(features: Features, weights: Floats) -> tuple[Floats, Floats]:
    """Each hand's seconds, and their slope along each weight."""
    rates = np.exp(features.rows @ weights)
    total = np.add.reduceat(rates, features.starts)
    search = total**-RATE_EXPONENT
    weighted = np.add.reduceat(features.rows * rates[:, None], features.starts)
    return FLOOR_SECONDS + search, (-RATE_EXPONENT * search / total)[:, None] * weighted


def fit(features: Features, seconds: Floats, chosen: NDArray[np.bool_]) -> Floats:
    """Least squares over the chosen hands, by damped Gauss-Newton steps."""
    weights = np.zeros(features.rows.shape[1])
    weights[0] = -np.log(np.median(seconds[chosen])) / RATE_EXPONENT
    for _ in range(ITERATIONS):
        predicted, slopes = predict(features, weights)
        errors = (seconds**SCALE - predicted**SCALE)[chosen]
        slopes = (slopes * (SCALE * predicted ** (SCALE - 1))[:, None])[chosen]
        curvature = slopes.T @ slopes + RIDGE * np.eye(len(weights))
        weights += STEP * np.linalg.solve(curvature, slopes.T @ errors - RIDGE * weights)
    return weights


def held_out_predictions(features: Features, seconds: Floats, seed: int) -> Floats:
    """Each hand's seconds, by a fit that never saw it."""
    fold_of = np.random.default_rng(seed).permutation(len(seconds)) % FOLDS
    predicted = np.zeros(len(seconds))
    for fold in range(FOLDS):
        unseen = fold_of == fold
        predicted[unseen] = predict(features, fit(features, seconds, ~unseen))[0][unseen]
    return predicted


def ranks(values: Floats) -> Floats:
    """Equal values share their mean rank."""
    _, group_of, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(sizes) - (sizes - 1) / 2)[group_of])


def spearman(one: Floats, other: Floats) -> float:
    return float(np.corrcoef(ranks(one), ranks(other))[0, 1])


def print_weights(weights: Floats) -> None:
    remaining = iter(weights)
    for title, names in ("HAND_WEIGHTS", HAND_WEIGHTS), ("WAY_WEIGHTS", WAY_WEIGHTS):
        print(f"{title} = {{")
        for name in names:
            print(f'    "{name}": {next(remaining):.2f},')
        print("}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the difficulty model to people's times.")
    parser.add_argument("times", type=Path, help="a TSV file with `hand` and `median_seconds`")
    path = parser.parse_args().times
    try:
        times = read_times(path)
        features = features_of(list(times))
    except KeyError as column:
        parser.error(f"{path} has no column {column}")
    except (OSError, TypeError, ValueError) as error:
        parser.error(f"can't use {path}: {error}")
    if len(times) < FOLDS:
        parser.error(f"{path} has fewer than {FOLDS} hands")
    seconds = np.array(list(times.values()))

    print_weights(fit(features, seconds, np.full(len(seconds), True)))
    runs = [held_out_predictions(features, seconds, seed) for seed in range(SHUFFLES)]
    scores = [spearman(predicted, seconds) for predicted in runs]
    miss = np.median(np.abs(np.array(runs) / seconds - 1))
    shipped = np.array([difficulty(hand) for hand in times])
    print(f"\n{len(times)} hands; {FOLDS}-fold cross-validation, {SHUFFLES} shuffles")
    print(f"Held-out Spearman: {np.mean(scores):.3f} ({min(scores):.3f} to {max(scores):.3f})")
    print(f"Held-out median error: {miss:.1%}")
    print(f"Spearman of the shipped weights on this file: {spearman(shipped, seconds):.3f}")


if __name__ == "__main__":
    main()
