"""Instructions, counted by valgrind's callgrind. Unlike times, they don't depend on the load."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from figures import Figure, publish
from pocket24.hardware_setup.detected_wiring import DetectedWiring, write_detected
from pocket24.store.saves import Store
from pocket24_drivers import KeypadWiring

HERE = Path(__file__).resolve().parent
CONFIG = HERE.parent / "systemd/pocket24.toml"
DEALS = 100


def millions(script: str, *arguments: object, options: Sequence[str] = ()) -> list[float]:
    """The count of each of callgrind's dumps, in order."""
    command = [sys.executable, str(HERE / script), *map(str, arguments)]
    with TemporaryDirectory() as directory:
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--callgrind-out-file=out.0", *options]
        for prefix in [], valgrind:  # The first run compiles the bytecode, as an install does.
            subprocess.run(
                [*prefix, *command],
                cwd=directory,
                env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": ""},
                stdout=subprocess.DEVNULL,
                check=True,
            )
        dumps = sorted(Path(directory).glob("out.*"), key=lambda dump: int(dump.suffix[1:]))
        totals = (re.findall(r"^totals: (\d+)", dump.read_text(), re.MULTILINE) for dump in dumps)
        return [int(total) / 1e6 for (total,) in totals]


def start() -> Iterator[Figure]:
    with TemporaryDirectory() as state_dir:
        write_detected(Path(state_dir), DetectedWiring(*KeypadWiring()[:2], rotation=0))

        def until(milestone: str, language: str = "en") -> float:
            with closing(Store(Path(state_dir), print)) as store:
                store.change("language", language)
            return millions("start_up.py", milestone, CONFIG, state_dir)[0]

        baseline = until("baseline")
        yield Figure("Exec to the first picture", "M", until("picture"), baseline, 0.6 * baseline)
        for label, language in ("", "en"), (", in Chinese", "zh-Hans"):
            playable = until("playable", language)
            yield Figure(f"Exec to playable{label}", "M", playable, baseline, 1.4 * baseline)


def deal() -> Iterator[Figure]:
    # Dump 0 is the exit. After it, every second dump ends a deal.
    deals = millions("long_play.py", DEALS, "en", options=["--dump-before=getppid"])[2::2]
    assert len(deals) == DEALS
    yield Figure(f"Go on to the next hand drawn, worst of {DEALS}", "M", max(deals), limit=50)
    yield Figure("Go on to the next hand drawn, median", "M", median(deals))


def auto() -> Iterator[Figure]:
    # The answers come at once, and the quicker the player, the longer Auto searches.
    deals = millions("long_play.py", DEALS, "en", "practice", options=["--dump-before=getppid"])
    label = f"Auto: go on to the next hand drawn, worst of {DEALS}"
    yield Figure(label, "M", max(deals[2::2]), limit=50)


def lessons() -> Iterator[Figure]:
    options = ["--dump-before=getppid"]
    for part, label in (
        ("course", "Learn: go on to the next screen drawn, worst of the course"),
        ("hands", "Learn: choose a hand, worst of 30 in each lesson"),
    ):
        worst = max(millions("lesson_deals.py", part, options=options)[2::2])
        yield Figure(label, "M", worst, limit=50)


def puzzles() -> Iterator[Figure]:
    for kind, label in (
        ("target", "Target"),
        ("3", "Three cards"),
        ("4", "Four cards and a dealt target"),
        ("5", "Five cards"),
        ("awkward", "A rare target"),
        ("last", "Classic's last hands"),
        ("slow", "Auto, for a slow player"),
    ):
        deals = millions("puzzle_deals.py", kind, options=["--dump-before=getppid"])[2::2]
        yield Figure(f"{label}: choose a hand, worst of {len(deals)}", "M", max(deals), limit=50)


if __name__ == "__main__":
    publish(__doc__, [start, deal, auto, lessons, puzzles])
