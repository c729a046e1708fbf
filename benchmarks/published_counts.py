"""Count the solvable puzzles of whole families, beside the counts that others have published.

    python benchmarks/published_counts.py [--all]

`--all` adds the two large families, which take about an hour.
"""

import sys
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable

TILES = sorted([25, 50, 75, 100, *range(1, 11), *range(1, 11)])


def report(
    label: str, hands: Iterable[Hand], targets: range, whole: bool, subset: bool, known: int
) -> None:
    puzzles = (Puzzle(hand, target, whole, subset) for hand in hands for target in targets)
    failed = sum(not is_solvable(puzzle) for puzzle in puzzles)
    steps = "whole" if whole else "any"
    print(f"{label}, {steps} steps: {failed:,} unsolvable; known: {known:,}", flush=True)


def five_cards(highest: int, targets: range, known_whole: int, known_any: int) -> None:
    hands = list(combinations_with_replacement(range(1, highest + 1), 5))
    for whole, known in (True, known_whole), (False, known_any):
        report(f"Five cards up to {highest}", hands, targets, whole, False, known)


if __name__ == "__main__":
    five_cards(10, range(1, 11), 22, 17)
    five_cards(13, range(24, 25), 88, 84)
    if "--all" in sys.argv:
        five_cards(25, range(1, 26), 61_910, 54_864)
        sets = sorted(set(combinations(TILES, 6)))
        report("Countdown", sets, range(101, 1000), True, True, 11_905_457 - 10_858_746)
