"""The deals of Target, and of Practice with three or five cards, for callgrind to count.

python benchmarks/puzzle_deals.py target | 3 | 5
"""

import os
import sys
from collections.abc import Iterator
from itertools import product

from pocket24.game.game import Game
from pocket24.game.settings import Settings
from pocket24.modes.practice.rules import Practice
from pocket24.modes.target.rules import POINTS_A_LEVEL, Target

SEEDS = range(20)


def games(kind: str) -> Iterator[Game]:
    if kind == "target":
        for seed, level in product(SEEDS, range(5)):
            yield Target(seed=seed, entry="type", score=level * POINTS_A_LEVEL)
        return
    for seed, grade, highest, dealt in product(SEEDS[:6], (0, 4), (13, 25, 100), (False, True)):
        settings = Settings(
            practice_cards=int(kind),
            practice_grade=grade,
            practice_highest=highest,
            practice_dealt_target=dealt,
        )
        yield Practice.new(seed, settings)


if __name__ == "__main__":
    for game in games(sys.argv[1]):
        os.getppid()
        game.deal(lambda target, highest: [])
        os.getppid()
