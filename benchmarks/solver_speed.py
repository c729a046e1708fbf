"""Time the solver against the textbook recursion, in one run.

    python benchmarks/solver_speed.py [--every N]

The recursion takes most of a minute. `--every 10` runs it on a tenth of the hands, and scales up.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

from pocket24.arithmetic.cards import HAND_SIZE, KING, TARGET, Hand, hand_text
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.expression import OPERATIONS
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.search import all_ways
from pocket24.arithmetic.solver import is_solvable, solutions_of

HANDS: list[Hand] = list(combinations_with_replacement(range(1, KING + 1), HAND_SIZE))
REPEATS = 5

COMMAND = "import sys; from pocket24.cli import main; sys.exit(main())"
FIRST_CALL = """
import sys, time
from pocket24.arithmetic.solver import Puzzle, solutions_of
hand = tuple(map(int, sys.argv[1:]))
start = time.perf_counter()
solutions_of(Puzzle(hand))
print(time.perf_counter() - start)
"""


def textbook(numbers: list[Fraction]) -> int:
    """Count the ways to the target: take an ordered pair, apply each operator, recurse."""
    if len(numbers) == 1:
        return numbers[0] == TARGET
    count = 0
    for first, second in permutations(range(len(numbers)), 2):
        rest = [number for index, number in enumerate(numbers) if index not in (first, second)]
        for operator, operation in OPERATIONS.items():
            if operator != "/" or numbers[second]:
                count += textbook([*rest, operation(numbers[first], numbers[second])])
    return count


def seconds_for(work: Callable[[Hand], object], hands: list[Hand]) -> float:
    start = time.perf_counter()
    for hand in hands:
        work(hand)
    return time.perf_counter() - start


def batch_seconds() -> float:
    lines = "".join(f"{hand_text(hand)}\n" for hand in HANDS)
    command = [sys.executable, "-c", COMMAND, "solve", "--batch", "-", "--all", "--json"]
    start = time.perf_counter()
    subprocess.run(command, input=lines, text=True, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def cold_seconds(hand: Hand) -> float:
    """The first call in a new process."""
    command = [sys.executable, "-c", FIRST_CALL, *map(str, hand)]
    return float(subprocess.check_output(command))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the solver against the textbook recursion.")
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="run the recursion on every Nth hand"
    )
    every = parser.parse_args().every
    if every < 1:
        parser.error("--every must be at least 1")

    sample = HANDS[::every]
    baseline = seconds_for(lambda hand: textbook([Fraction(card) for card in hand]), sample)
    baseline *= len(HANDS) / len(sample)
    print(f"{len(HANDS):,} hands; the recursion once on {len(sample):,}, others best of {REPEATS}")
    print(f"{'textbook recursion':34}{baseline * 1000:9,.0f} ms")

    trials: dict[str, Callable[[], float]] = {
        "solvable": lambda: seconds_for(lambda hand: is_solvable(Puzzle(hand)), HANDS),
        "solve": lambda: seconds_for(lambda hand: solutions_of(Puzzle(hand)), HANDS),
        "solve and difficulty": lambda: seconds_for(
            lambda h: (solutions_of(Puzzle(h)), difficulty(h)), HANDS
        ),
        "solve --batch - --all --json": batch_seconds,
    }
    for name, trial in trials.items():
        seconds = min(trial() for _ in range(REPEATS))
        print(f"{name:34}{seconds * 1000:9,.0f} ms{baseline / seconds:8,.0f}×")

    busiest = max(HANDS, key=lambda hand: len(all_ways(hand, TARGET)))
    cold = min(cold_seconds(busiest) for _ in range(REPEATS))
    print(f"{f'{hand_text(busiest)} (most ways), from cold':34}{cold * 1000:9.2f} ms")


if __name__ == "__main__":
    main()
