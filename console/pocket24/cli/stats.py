"""pocket24 stats: records and history."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pocket24.cli.errors import CommandError, report
from pocket24.cli.stats_text import as_lines
from pocket24.game.records import Miss, PlayerRecords
from pocket24.store import files, opening
from pocket24.store.summary import PlayedRound, Summary, played_rounds, summarise
from pocket24.ui.language import translate

_MOST_MISSED = 3
_CSV_COLUMNS = (
    "round player name mode rules hand target ending hinted seconds answers"
    " date lesson wrong_tries timed whole subset"
)
# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def main(args: Namespace) -> int:
    path = saves_path(args.state_dir)
    if args.csv and args.json:
        raise CommandError("Give --csv or --json, not both.")
    if args.csv:
        with _explained_errors(path):
            _write_csv(path)
    else:
        summary = read_summary(path)
        print(json.dumps(_as_json(summary)) if args.json else "\n".join(as_lines(summary, path)))
    return 0


def saves_path(state_dir: Path | None) -> Path:
    state_dir = state_dir or _usual_state_dir()
    if state_dir.is_file():
        raise CommandError(f"{state_dir} is a file. --state-dir takes the directory of the saves.")
    return state_dir / files.FILE_NAME


def read_summary(path: Path) -> Summary:
    with _explained_errors(path):
        summary = summarise(path)
    for bad in summary.bad_rows:
        report(f"A bad row in {bad.table} is left out: {bad.reason}.")
    return summary


@contextmanager
def _explained_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError:
        raise  # It may be the output's, and it names its own file.
    except opening.STORE_ERRORS as error:
        raise CommandError(opening.in_words(path, error)) from error


def _usual_state_dir() -> Path:
    installed = (files.SERVICE_STATE_DIR / files.FILE_NAME).exists()
    return files.SERVICE_STATE_DIR if installed else files.default_state_dir()


def _as_json(summary: Summary) -> dict[str, object]:
    return {"rounds": summary.rounds, "profiles": list(map(_player_as_json, summary.players))}


def _player_as_json(records: PlayerRecords) -> dict[str, object]:
    most_missed = sorted(records.missed, key=lambda miss: -miss.times)[:_MOST_MISSED]
    return {
        "profile": records.player,
        "name": records.name,
        "records": [t._asdict() | {"average_ms": t.average_ms} for t in records.tallies],
        "rating": _rating_as_json(records) if records.rating.rounds else None,
        "stars": records.stars,
        "lessons": [
            lesson._asdict() | {"title": translate(lesson.title, "en")}
            for lesson in records.lessons
            if lesson.stars or lesson.rounds
        ],
        "days": [day._asdict() for day in records.days],
        "hands_solved": records.hands_solved,
        "missed": list(map(_miss_as_json, records.missed)),
        "most_missed": list(map(_miss_as_json, most_missed)),
        "keyed_records": _keyed_records(records),
    }


def _rating_as_json(records: PlayerRecords) -> dict[str, object]:
    rating = records.rating
    strongest, weakest = rating.strongest_and_weakest or (None, None)
    return {
        "points": rating.points,
        "rounds": rating.rounds,
        "chart": rating.chart,
        "strongest": strongest,
        "weakest": weakest,
        "techniques": [knack.technique for knack in records.techniques],
    }


def _miss_as_json(miss: Miss) -> dict[str, object]:
    """A rule is named only where it holds."""
    return {name: value for name, value in miss._asdict().items() if value is not False}


def _keyed_records(records: PlayerRecords) -> list[dict[str, object]]:
    rivals = [
        {"kind": "versus_meetings", "key": str(player), "name": name, "won": won, "lost": lost}
        for player, name, won, lost in sorted(records.rivals)
    ]
    codes = [
        {"kind": "sprint_best", "key": code, "total_ms": ms, "run": run, "place": place, "of": of}
        for code, ms, place, of, run in sorted(records.codes)
    ]
    return [*rivals, *codes]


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
    equals = "≈" if played.ending == "near" else "="
    return (
        played.id,
        played.profile,
        f"'{name}" if name[0].isdigit() else name,  # Or else 007 and 1E5 become numbers.
        played.mode,
        played.rules,
        played.hand,
        played.target,
        played.ending,
        _yes_or_no(played.helped),
        played.spent_ms / 1000 if isinstance(played.spent_ms, int) else "",
        # Without its "=6", 12/2 would become a date.
        "; ".join(f"{answer}{equals}{played.target}" for answer in str(played.answers).split()),
        played.day,
        played.lesson,
        played.wrong_tries,
        *map(_yes_or_no, (played.timed, played.whole, played.subset)),
    )


def _yes_or_no(flag: object) -> str | None:
    return None if flag is None else "yes" if flag else "no"


def _no_formula(cell: object) -> str:
    text = "" if cell is None else " ".join(str(cell).split())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
