"""Different sets of hands that are equally hard.

The pool is cut by difficulty into as many bands as a sheet has hands. A few neighbours in each band
are its candidates, and every version takes one candidate from every band.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from math import prod
from typing import NamedTuple

from pocket24.arithmetic.cards import SUITS, Card, values_of
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.assignment.choices import Assignment, SheetError
from pocket24.assignment.draws import Draws
from pocket24.assignment.pools import Listed, Pool, has_bluffs, pool_for
from pocket24.game.phrase import _

# The harder a hand, the further its real time strays from the predicted one. So hard bands get
# fewer candidates: the more hands two versions share, the less they can differ.
_CANDIDATES = {"quick": 5, "middling": 3, "slow": 2, "unsolvable": 2}


class Problem(NamedTuple):
    """The puzzle's hand is in the order of the cards."""

    cards: tuple[Card, ...]
    puzzle: Puzzle


Version = tuple[Problem, ...]


@lru_cache(maxsize=1)
def deal_version(assignment: Assignment, number: int) -> Version:
    """Versions are numbered from 1. Raises SheetError."""
    assignment.check_version(number)
    return next(islice(deal_versions(assignment), number - 1, None))


def deal_versions(assignment: Assignment, pool: Pool | None = None) -> Iterator[Version]:
    """No hand comes twice in a version, and no two have the same hands. Raises SheetError."""
    assignment.check()
    pool, draws = pool or pool_for(assignment), Draws(assignment.seed)
    candidates = _candidates(_bands(pool, assignment.hands), assignment.versions, draws)
    sets: dict[tuple[Listed, ...], None] = {}  # A dict, because it keeps its order.
    while len(sets) < assignment.versions:
        sets[tuple(map(draws.choice, candidates))] = None
    # A lone sheet starts easy, unless that would put all the hands with no solution last.
    # In a class, neighbours must not find a hand in one place.
    in_order = assignment.versions == 1 and not has_bluffs(pool)
    return (
        tuple(
            with_suits(listed.puzzle, draws)
            for listed in (chosen if in_order else draws.sample(chosen, len(chosen)))
        )
        for chosen in sets
    )


def with_suits(puzzle: Puzzle, draws: Draws) -> Problem:
    cards = [
        Card(value, suit)
        for value in sorted(set(puzzle.hand))
        for suit in draws.sample(SUITS, puzzle.hand.count(value))
    ]
    draws.shuffle(cards)
    return Problem(tuple(cards), puzzle._replace(hand=values_of(cards)))


def _bands(pool: Pool, count: int) -> list[Pool]:
    if count > len(pool):
        raise SheetError(_("There are only {0} such hands. Ask for no more than that.", len(pool)))
    edges = [band * len(pool) // count for band in range(count + 1)]
    return [pool[start:end] for start, end in pairwise(edges)]


def _candidates(bands: list[Pool], versions: int, draws: Draws) -> list[Pool]:
    if versions > (most := prod(map(len, bands))):
        raise SheetError(
            _(
                "These {0} hands are too few for so many different versions: the most is {1}. "
                "Ask for fewer versions, or another number of hands.",
                sum(map(len, bands)),
                most,
            )
        )
    counts = [min(_CANDIDATES[band[len(band) // 2].pace], len(band)) for band in bands]
    while prod(counts) < versions:
        counts = [min(count + 1, len(band)) for count, band in zip(counts, bands, strict=True)]
    candidates = []
    for count, band in zip(counts, bands, strict=True):
        start = draws.below(len(band) - count + 1)
        candidates.append(band[start : start + count])
    return candidates
