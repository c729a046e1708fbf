"""Finding, opening and setting aside the file of saves."""

import os
import sqlite3
from itertools import count
from pathlib import Path

from pocket24.store.schema import MIGRATIONS, VERSION

FILE_NAME = "pocket24.sqlite3"
SERVICE_STATE_DIR = Path("/var/lib/pocket24")
# A larger file would slow the start. Damage to it is found when it is touched.
_LARGEST_TO_CHECK = 1024 * 1024
_LOCK_SECONDS = 2
# SQLITE_ERROR is a missing table or column.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class NewerFileError(Exception):
    """A later release wrote the file."""


class DamagedFileError(Exception):
    """SQLite can read the file, but what it holds makes no sense."""


def default_state_dir() -> Path:
    if from_systemd := os.environ.get("STATE_DIRECTORY"):
        return Path(from_systemd)
    from platformdirs import user_data_path

    return user_data_path("pocket24", appauthor=False)


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or locked."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, DamagedFileError)
    # An error with no code comes from Python's side: text that is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE


def open_to_play(path: Path) -> sqlite3.Connection:
    """Makes the file or brings it up to date."""
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=_LOCK_SECONDS)
    try:
        version = version_of(database)
        # A rollback journal, synced in full, survives a pulled plug. Unlike WAL it can be read
        # from a read-only card, and emptying it costs the card less than deleting it.
        database.execute("PRAGMA journal_mode = TRUNCATE")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA cache_size = -256")
        small = path.stat().st_size <= _LARGEST_TO_CHECK
        if small and (finding := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise DamagedFileError(finding)
        _migrate(database, version)
    except BaseException:
        database.close()
        raise
    return database


def open_in_memory() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    _migrate(database, 0)
    return database


def version_of(database: sqlite3.Connection) -> int:
    """0 is an empty file."""
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    version, tables = database.execute(query).fetchone()
    if version > VERSION:
        raise NewerFileError(f"it has format {version}, and this release knows {VERSION}")
    if version < 0 or (tables and not version):
        raise DamagedFileError("it is not a file of pocket24's")
    return int(version)


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    journal = Path(f"{path}-journal")
    if journal.exists() and journal.stat().st_size:
        journal.rename(f"{aside}-journal")
    return path.rename(aside)


def _migrate(database: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
