"""Different sets of hands that are equally hard.

The pool is cut by difficulty into as many bands as a sheet has hands. A few neighbours in each band
are its candidates, and every version takes one candidate from every band.
"""

from functools import cache
from itertools import pairwise
from math import prod
from random import Random
from typing import NamedTuple

from pocket24.arithmetic.cards import Card
from pocket24.arithmetic.solution import Solution
from pocket24.game.dealing import with_suits
from pocket24.sheet.options import SheetError, SheetOptions
from pocket24.sheet.pools import Pool, Puzzle

Band = tuple[Puzzle, ...]


class Problem(NamedTuple):
    cards: tuple[Card, ...]
    target: int
    solution: Solution | None


Version = tuple[Problem, ...]


def deal_versions(order: SheetOptions, pool: Pool) -> list[Version]:
    """No hand comes twice in a version, and no two have the same hands. Raises SheetError."""
    rng = Random(order.seed)
    candidates = _candidates(_bands(pool.puzzles, order.hands), order.versions, rng)
    sets: dict[Band, None] = {}  # A dict, because it keeps its order.
    while len(sets) < order.versions:
        sets[tuple(map(rng.choice, candidates))] = None
    solution_of = cache(pool.solution_of)
    # A lone sheet starts easy, unless that would put all the hands with no solution last.
    # In a class, neighbours must not find a hand in one place.
    in_order = order.versions == 1 and not pool.bluffs
    return [
        tuple(
            Problem(with_suits(rng, puzzle.hand), puzzle.target, solution_of(puzzle))
            for puzzle in (puzzles if in_order else rng.sample(puzzles, len(puzzles)))
        )
        for puzzles in sets
    ]


def _bands(puzzles: Band, count: int) -> list[Band]:
    if count > len(puzzles):
        raise SheetError(f"There are only {len(puzzles)} such hands. Ask for no more than that.")
    edges = [band * len(puzzles) // count for band in range(count + 1)]
    return [puzzles[start:end] for start, end in pairwise(edges)]


def _candidates(bands: list[Band], versions: int, rng: Random) -> list[Band]:
    if versions > (most := prod(map(len, bands))):
        raise SheetError(
            f"These {sum(map(len, bands))} hands are too few for so many different versions: "
            f"the most is {most}. Ask for fewer versions, or another number of hands."
        )
    counts = [min(_candidates_wanted(band), len(band)) for band in bands]
    while prod(counts) < versions:
        counts = [min(count + 1, len(band)) for count, band in zip(counts, bands, strict=True)]
    candidates = []
    for count, band in zip(counts, bands, strict=True):
        start = rng.randrange(len(band) - count + 1)
        candidates.append(band[start : start + count])
    return candidates


def _candidates_wanted(band: Band) -> int:
    """The harder a hand, the further its real time strays from the predicted one.

    So hard bands get fewer candidates: the more hands two versions share, the less they can differ.
    """
    seconds = band[len(band) // 2].seconds
    return 5 if seconds < 7 else 3 if seconds < 9 else 2
