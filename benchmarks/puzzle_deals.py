"""Deals for callgrind to count: of Target, of three or five cards, and the rare dear ones.

python benchmarks/puzzle_deals.py target | 3 | 4 | 5 | awkward | last | slow
"""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import log
from random import Random

from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.game.game import Game
from pocket24.game.rating import Rating
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import Classic
from pocket24.modes.practice.rules import Practice
from pocket24.modes.target.rules import POINTS_A_LEVEL, Target

SEEDS = range(20)
TOO_HARD: list[tuple[int, ...]] = [
    (1, 3, 4, 6),
    (1, 4, 5, 6),
    (1, 5, 5, 5),
    (1, 6, 6, 8),
    (2, 5, 5, 10),
]
TOO_HARD += [(2, 7, 7, 10), (3, 3, 7, 7), (3, 3, 8, 8), (4, 4, 7, 7), (2, 4, 10, 10)]


def target() -> Iterator[Game]:
    for seed, level in product(SEEDS, range(5)):
        yield Target(seed=seed, entry="type", score=level * POINTS_A_LEVEL)


def practice(cards: int, seeds: range, targets: tuple[int | None, ...]) -> Iterator[Game]:
    """A target of None is dealt."""
    for seed, grade, highest, aim in product(seeds, (0, 4), (13, 21, 100), targets):
        settings = Settings(
            practice_cards=cards,
            practice_grade=grade,
            practice_highest=highest,
            practice_target=aim or 24,
            practice_dealt_target=not aim,
        )
        yield Practice.new(seed, settings)


def awkward() -> Iterator[Game]:
    """Few hands make these targets, so the deck is given up for a list."""
    for cards in 3, 4, 5:
        yield from practice(cards, SEEDS[:1], (143, 283, 720, 997))


def last() -> Iterator[Game]:
    """Classic, when all but a few of the 1,820 hands have been dealt."""
    for left, only in product((1, 10, 100, 800), (False, True)):
        seen = sum(1 << place for place in Random(left).sample(range(1820), 1820 - left))
        yield replace(Classic.new(0, Settings(solvable_only=only)), seen=seen, score=10_000)


def slow() -> Iterator[Game]:
    """Auto for ordinary players, who have missed many hands that are still too hard."""
    for seed, pace, highest, aim in product(SEEDS[:2], (5, 10, 20), (13, 100), (24, 283)):
        settings = Settings(practice_highest=highest, practice_target=aim)
        yield replace(Practice.new(seed, settings), rounds=2).fitted_to(Rating(log_pace=log(pace)))


KINDS = {
    "target": target,
    "3": lambda: practice(3, SEEDS[:6], (24, None)),
    "4": lambda: practice(4, SEEDS[:6], (None,)),
    "5": lambda: practice(5, SEEDS[:6], (24, None)),
    "awkward": awkward,
    "last": last,
    "slow": slow,
}

if __name__ == "__main__":
    for game in KINDS[sys.argv[1]]():
        hands_making.cache_clear()
        os.getppid()
        game.deal(lambda target, highest: TOO_HARD)
        os.getppid()
