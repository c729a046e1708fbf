"""pocket24 stats: records and history."""

import json
import sqlite3
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from pocket24.arithmetic.cards import TARGET, hand_text
from pocket24.cli import CommandError
from pocket24.game.modes import MODES
from pocket24.game.records import Tally
from pocket24.store import files
from pocket24.store.summary import Summary, summarise

_COLUMNS = "Mode", "Rules", "Right", "Best", "Streak", "Fastest", "Mean"


def main(args: Namespace) -> int:
    state_dir = args.state_dir or _usual_state_dir()
    if state_dir.is_file():
        raise CommandError(f"{state_dir} is a file. --state-dir takes the directory of the saves.")
    path = state_dir / files.FILE_NAME
    try:
        summary = summarise(path)
    except files.NewerFileError as error:
        raise CommandError(f"{path} is from a newer release: {error}.") from error
    except (sqlite3.Error, files.DamagedFileError) as error:
        trouble = "is damaged" if files.is_damage(error) else "can't be read"
        raise CommandError(f"{path} {trouble}: {error}.") from error
    print(json.dumps(_as_json(summary)) if args.json else "\n".join(_as_lines(summary, path)))
    return 0


def _usual_state_dir() -> Path:
    installed = (files.SERVICE_STATE_DIR / files.FILE_NAME).exists()
    return files.SERVICE_STATE_DIR if installed else files.default_state_dir()


def _as_json(summary: Summary) -> dict[str, object]:
    profiles = [
        {
            "profile": profile,
            "records": [tally._asdict() | {"average_ms": tally.average_ms} for tally in tallies],
            "most_missed": [miss._asdict() for miss in most_missed],
        }
        for profile, tallies, most_missed in summary.profiles
    ]
    return {"rounds": summary.rounds, "profiles": profiles}


def _as_lines(summary: Summary, path: Path) -> Iterator[str]:
    yield f"{summary.rounds:,} round{'s' * (summary.rounds != 1)} in {path}"
    for profile, tallies, most_missed in summary.profiles:
        yield f"\nPlayer {profile}"
        rows = [_COLUMNS, *map(_cells, tallies)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
        for miss in most_missed:
            aim = "" if miss.target == TARGET else f" for {miss.target}"
            yield f"  Missed {miss.times}×: {hand_text(miss.hand)}{aim}"


def _cells(tally: Tally) -> tuple[str, ...]:
    mode = MODES[tally.mode]
    best = "-" if tally.best is None else mode.record_text(tally.best)
    if tally.mode == "duel":
        best = f"won {tally.wins}/{tally.games}"
    times = (
        "-" if ms is None else f"{ms / 1000:.1f} s" for ms in (tally.fastest_ms, tally.average_ms)
    )
    right = f"{tally.right}/{tally.rounds}"
    return mode.title.english, tally.rules, right, best, str(tally.best_streak), *times
