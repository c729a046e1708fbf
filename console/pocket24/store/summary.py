"""All that a file of saves holds, in figures. Reading makes no file and mends none."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pocket24.game.records import Miss, Tally
from pocket24.store import files, tables


class ProfileSummary(NamedTuple):
    profile: int
    tallies: list[Tally]
    most_missed: list[Miss]


class Summary(NamedTuple):
    rounds: int
    profiles: list[ProfileSummary]


def summarise(path: Path) -> Summary:
    """Raises sqlite3.Error, DamagedFileError or NewerFileError."""
    if not path.exists():
        return Summary(0, [])
    # Not read-only: after a pulled plug, SQLite has to undo the half-written round first.
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)) as database:
        if not files.version_of(database):
            return Summary(0, [])
        database.execute("BEGIN")
        (rounds,) = database.execute("SELECT count(*) FROM rounds").fetchone()
        profiles = [
            ProfileSummary(profile, list(tallies.values()), tables.most_missed(database, profile))
            for profile, tallies in tables.read_contents(database).tallies.items()
        ]
    return Summary(rounds, profiles)
