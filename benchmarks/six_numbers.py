"""Time 1,000 six-number puzzles beside the textbook recursion, in Python and in C, in one run.

    python benchmarks/six_numbers.py [--json FILE] [--only times|instructions]

It needs a C compiler and valgrind. Each baseline must come as near to every target as we do.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from figures import Figure, publish
from pocket24 import nearest

TILES = [25, 50, 75, 100, *range(1, 11), *range(1, 11)]
_rng = Random(24)
PUZZLES = [(_rng.sample(TILES, 6), _rng.randint(101, 999)) for _ in range(1000)]
# The recursion in Python takes seconds for a puzzle, so it gets only the first few.
PYTHON_PUZZLES = 10


def ours(numbers: list[int], target: int) -> int:
    return int(abs(nearest(numbers, target=target, whole=True, subset=True).value - target))


def textbook(numbers: list[int], target: int) -> int:
    """How near every way comes: take a pair, apply each operator, recurse."""
    least = min(abs(number - target) for number in numbers)
    for first, second in combinations(range(len(numbers)), 2):
        low, high = sorted((numbers[first], numbers[second]))
        rest = numbers[:first] + numbers[first + 1 : second] + numbers[second + 1 :]
        for made in high + low, high * low, high - low, 0 if high % low else high // low:
            if made:
                least = min(least, textbook([*rest, made], target))
    return least


def in_c(program: Path, *arguments: str) -> tuple[list[int], float]:
    lines = "".join(f"{' '.join(map(str, numbers))} {target}\n" for numbers, target in PUZZLES)
    output = subprocess.check_output([program, *arguments], input=lines, text=True)
    *distances, seconds = output.split()
    return list(map(int, distances)), float(seconds) * 1000 / len(PUZZLES)


def times() -> Iterator[Figure]:
    start = time.process_time()
    distances = [ours(*puzzle) for puzzle in PUZZLES]
    our_ms = (time.process_time() - start) * 1000 / len(PUZZLES)

    start = time.process_time()
    assert [textbook(*puzzle) for puzzle in PUZZLES[:PYTHON_PUZZLES]] == distances[:PYTHON_PUZZLES]
    python_ms = (time.process_time() - start) * 1000 / PYTHON_PUZZLES
    yield Figure("A puzzle, beside Python that tries every way", "ms", our_ms, python_ms)

    with TemporaryDirectory() as directory:
        program = Path(directory) / "six_numbers"
        subprocess.run(["cc", "-O2", "-o", program, Path(__file__).with_suffix(".c")], check=True)
        for label, arguments in ("tries every way", ()), ("stops at its first hit", ("first",)):
            theirs, c_ms = in_c(program, *arguments)
            assert theirs == distances
            yield Figure(f"A puzzle, beside C that {label}", "ms", our_ms, c_ms, c_ms)


def instructions() -> Iterator[Figure]:
    from instructions import millions

    # Dump 0 is the exit, and dump 1 the start.
    counts = millions("six_numbers.py", "count", options=["--dump-before=getppid"])[2:]
    assert len(counts) == len(PUZZLES)
    yield Figure("Best solution or nearest, mean", "M", mean(counts), limit=30)
    yield Figure("Best solution or nearest, worst", "M", max(counts))


def solve_between_dumps() -> None:
    ours([1, 2], 3)  # Imports the solver.
    for puzzle in PUZZLES:
        os.getppid()
        ours(*puzzle)
    os.getppid()


if __name__ == "__main__":
    if sys.argv[1:] == ["count"]:
        solve_between_dumps()
    else:
        publish(__doc__, [times, instructions])
