"""pocket24 stats: records and history."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from pocket24 import modes
from pocket24.arithmetic.cards import TARGET, hand_text
from pocket24.cli import CommandError, report
from pocket24.game.rating import Rating
from pocket24.game.record_key import record_key_from
from pocket24.game.records import Tally
from pocket24.game.technique_words import TITLES
from pocket24.store import files, opening
from pocket24.store.summary import PlayedRound, Summary, played_rounds, summarise
from pocket24.ui.language import translate

_COLUMNS = "Mode", "Rules", "Right", "Record", "Streak", "Fastest", "Mean"
_BARS = "▁▂▃▄▅▆▇█"
_CSV_COLUMNS = "round player name mode rules hand target ending hinted seconds answers"
# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def main(args: Namespace) -> int:
    state_dir = args.state_dir or _usual_state_dir()
    if state_dir.is_file():
        raise CommandError(f"{state_dir} is a file. --state-dir takes the directory of the saves.")
    if args.csv and args.json:
        raise CommandError("Give --csv or --json, not both.")
    path = state_dir / files.FILE_NAME
    try:
        if args.csv:
            _write_csv(path)
            return 0
        summary = summarise(path)
    except OSError:
        raise  # It may be the output's, and it names its own file.
    except opening.STORE_ERRORS as error:
        raise CommandError(opening.in_words(path, error)) from error
    for bad in summary.bad_rows:
        report(f"A bad row in {bad.table} is left out: {bad.reason}.")
    print(json.dumps(_as_json(summary)) if args.json else "\n".join(_as_lines(summary, path)))
    return 0


def _usual_state_dir() -> Path:
    installed = (files.SERVICE_STATE_DIR / files.FILE_NAME).exists()
    return files.SERVICE_STATE_DIR if installed else files.default_state_dir()


def _as_json(summary: Summary) -> dict[str, object]:
    profiles = [
        {
            "profile": player.profile,
            "name": player.name,
            "records": [_tally_as_json(tally) for tally in player.tallies],
            "most_missed": [miss._asdict() for miss in player.most_missed],
            "rating": _rating_as_json(player.rating) if player.rating.rounds else None,
            "keyed_records": [
                {"kind": record.kind, "key": key, **vars(record)}
                for key, record in player.keyed_records
            ],
        }
        for player in summary.profiles
    ]
    return {"rounds": summary.rounds, "profiles": profiles}


def _tally_as_json(tally: Tally) -> dict[str, object]:
    fields = tally._asdict() | {"average_ms": tally.average_ms}
    del fields["right_ms"]
    return fields


def _as_lines(summary: Summary, path: Path) -> Iterator[str]:
    yield f"{summary.rounds:,} round{'s' * (summary.rounds != 1)} in {path}"
    for player in summary.profiles:
        yield f"\nPlayer {player.profile}" + (f": {player.name}" if player.name else "")
        rows = [_COLUMNS, *map(_cells, player.tallies)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows if player.tallies else ():
            yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
        for key, record in player.keyed_records:
            yield f"  {record.in_words(key)}"
        for miss in player.most_missed:
            aim = "" if miss.target == TARGET else f" for {miss.target}"
            yield f"  Missed {miss.times}×: {hand_text(miss.hand)}{aim}"
        yield from _rating_lines(player.rating)


def _rating_as_json(rating: Rating) -> dict[str, object]:
    strongest, weakest = rating.strongest_and_weakest or (None, None)
    figures = {"points": rating.points, "rounds": rating.rounds, "chart": rating.chart}
    return figures | {"strongest": strongest, "weakest": weakest}


def _rating_lines(rating: Rating) -> Iterator[str]:
    if not rating.rounds:
        return
    yield f"  Rating {rating.points} after {rating.rounds:,} round{'s' * (rating.rounds != 1)}"
    low, high = min(rating.chart), max(rating.chart)
    if low < high:
        bars = (_BARS[(p - low) * (len(_BARS) - 1) // (high - low)] for p in rating.chart)
        yield f"  {''.join(bars)}  ({low} to {high})"
    if extremes := rating.strongest_and_weakest:
        strongest, weakest = (TITLES[technique].english for technique in extremes)
        yield f"  Strongest: {strongest}. Weakest: {weakest}."


def _cells(tally: Tally) -> tuple[str, ...]:
    mode = modes.load(tally.mode)
    record = translate(mode.summary(tally), "en") or "-"
    times = (
        "-" if ms is None else f"{ms / 1000:.1f} s" for ms in (tally.fastest_ms, tally.average_ms)
    )
    right = f"{tally.right}/{tally.rounds}"
    words = record_key_from(tally.rules).in_words(mode.game.variants)
    rules = ", ".join(translate(word, "en") for word in words)
    return mode.game.title.english, rules, right, record, str(tally.best_streak), *times


def _write_csv(path: Path) -> None:
    with played_rounds(path) as rounds:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        # Excel reads UTF-8 only after a byte order mark.
        sys.stdout.write("\N{BYTE ORDER MARK}")
        writer = csv.writer(sys.stdout)
        writer.writerow(_CSV_COLUMNS.split())
        writer.writerows(map(_no_formula, _csv_cells(played)) for played in rounds)


def _csv_cells(played: PlayedRound) -> tuple[object, ...]:
    name = played.name or f"Player {played.profile}"
    return (
        played.id,
        played.profile,
        f"'{name}" if name[0].isdigit() else name,  # Or else 007 and 1E5 become numbers.
        played.mode,
        played.rules,
        played.hand,
        played.target,
        played.ending,
        "yes" if played.helped else "no",
        played.spent_ms / 1000 if isinstance(played.spent_ms, int) else "",
        # Without its "=6", 12/2 would become a date.
        "; ".join(f"{answer}={played.target}" for answer in str(played.answers).split()),
    )


def _no_formula(cell: object) -> str:
    text = " ".join(str(cell).split())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
