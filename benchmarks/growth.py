"""What a long life does to the memory in use, and to the start and the records."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from figures import Figure
from pocket24.app import Options, open_as_configured
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.config import Config
from pocket24.core.events import Choice
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import Classic
from pocket24.store import files
from pocket24.store.saves import Store
from pocket24.store.summary import summarise

LONG_PLAY = Path(__file__).with_name("long_play.py")
ROUNDS = 10_000
REPEATS = 15


def memory() -> Iterator[Figure]:
    early, late = _resident_megabytes(ROUNDS, "en")
    yield Figure(f"Resident after {ROUNDS // 10:,} rounds", "MB", early, limit=40)
    yield Figure(f"Resident after {ROUNDS:,} rounds", "MB", late, limit=40)
    chinese = _resident_megabytes(ROUNDS // 10, "zh-Hans")[-1]
    yield Figure(f"Resident after {ROUNDS // 10:,} rounds in Chinese", "MB", chinese, limit=40)


def history() -> Iterator[Figure]:
    for rounds in 100, 100_000:
        with TemporaryDirectory() as name:
            _store_rounds(Path(name), rounds)
            times = [_open_the_records(Path(name)) for _ in range(REPEATS)]
        yield Figure(f"Open saves, records and stats, {rounds:,} rounds", "ms", median(times))


def _resident_megabytes(rounds: int, language: str) -> list[float]:
    printed = subprocess.check_output([sys.executable, LONG_PLAY, str(rounds), language])
    return [int(kilobytes) / 1024 for kilobytes in printed.split()]


def _store_rounds(state_dir: Path, count: int) -> None:
    """All of them missed, which fills the most tables."""
    game = Classic.new(0, Settings())
    missed = game.deal(lambda target, highest: []).skipped()
    with closing(Store(state_dir, print)) as store, store.one_write():
        for _, hand in zip(range(count), cycle(hands_making(24, 13))):
            pairs = zip(missed.cards, hand, strict=True)
            cards = tuple(card._replace(value=value) for card, value in pairs)
            store.save(game, missed._replace(cards=cards))


def _open_the_records(state_dir: Path) -> float:
    started = time.perf_counter()
    with open_as_configured(
        lambda: 0, Config(), Options(state_dir=state_dir, start="main")
    ) as console:
        console.handle(Choice("records", 0))
        console.view(0)
        assert console.report(0)["scene"] == "records"
    summarise(state_dir / files.FILE_NAME)
    return (time.perf_counter() - started) * 1000
