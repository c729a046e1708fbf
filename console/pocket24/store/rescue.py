"""Every row that can still be read from a damaged file.

The first page, with the header and the list of tables, is where one bad byte hides everything.
So the rows are read from a copy in memory that has been given a sound first page.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pocket24.game.settings import PLAYERS
from pocket24.store import schema
from pocket24.store.files import MOST_BYTES
from pocket24.store.opening import STORE_ERRORS, connect, new_database
from pocket24.store.rows import CONSOLE, Row

_PAGE_BYTES = 4096
_HEADER_BYTES = 100
_PAGE_COUNT = slice(28, 32)
_USER_VERSION = slice(60, 64)
# This many unreadable rounds on end are taken for the end of the table.
_LONGEST_GAP = 5000


def rescue(path: Path, last_seen: dict[str, list[Row]]) -> sqlite3.Connection:
    """A database in memory, in the latest format.

    `last_seen` has rows as they were before the damage. They fill in for a table that is torn.
    """
    with path.open("rb") as file:
        image = file.read(MOST_BYTES)
    image += bytes(_PAGE_BYTES - len(image) % _PAGE_BYTES)
    listed = _list_of_tables(image)
    version = _likeliest_format(image, listed)
    rescued = new_database(version)
    torn = set()
    with closing(_opened(_first_page(version, listed), image)) as source:
        for table in schema.KEYS.keys() & schema.FORMATS[version]:
            rows, whole = _readable_rows(source, table)
            insert_rows(rescued, table, rows)
            if not whole or table not in listed:
                torn.add(table)
    schema.migrate(rescued, version)
    for table in torn:
        insert_rows(rescued, table, last_seen.get(table, []))
    return rescued


def _opened(start: bytes, image: bytes) -> sqlite3.Connection:
    """The image with its first bytes replaced."""
    mended = bytearray(image)
    mended[: len(start)] = start
    mended[_PAGE_COUNT] = (len(mended) // _PAGE_BYTES).to_bytes(4)
    database = connect()
    database.deserialize(mended)
    # With this, SQLite passes over a table that it can't make sense of.
    database.execute("PRAGMA writable_schema = ON")
    return database


def _list_of_tables(image: bytes) -> dict[str, tuple[Any, Any]]:
    """Each table's first page and its definition, as far as the file still tells them."""
    with closing(new_database()) as sound:
        header = sound.serialize()[:_HEADER_BYTES]
    with suppress(*STORE_ERRORS), closing(_opened(header, image)) as database:
        rows, _whole = _scan(
            database, "SELECT type, name, tbl_name, rootpage, sql FROM sqlite_master"
        )
        # A table's name stands twice, and one of the two may be whole.
        return {name: row[3:] for row in rows if row[0] != "index" for name in row[1:3]}
    return {}


def _likeliest_format(image: bytes, listed: dict[str, tuple[Any, Any]]) -> int:
    """By the tables. The header's number may be what is damaged, so it only settles a tie."""
    stated = int.from_bytes(image[_USER_VERSION])
    stored = {name: text for name, (_page, text) in listed.items()}

    def likelihood(version: int) -> tuple[int, bool, int]:
        matches = len(schema.FORMATS[version]) - len(schema.differences(stored, version))
        return matches, version == stated, version

    return max(schema.FORMATS, key=likelihood)


def _first_page(version: int, listed: dict[str, tuple[Any, Any]]) -> bytes:
    """A table that is no longer listed is sought where a new file has it."""
    with closing(new_database(version)) as sound:
        sound.execute("PRAGMA writable_schema = ON")
        sound.execute("DELETE FROM sqlite_master WHERE type = 'index'")
        for name, (page, _text) in listed.items():
            sound.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (page, name))
        return sound.serialize()[:_PAGE_BYTES]


def _readable_rows(source: sqlite3.Connection, table: str) -> tuple[list[Row], bool]:
    """The rows, some of them twice, and whether that is all of them."""
    rows, whole = _scan(source, f"SELECT * FROM {table}")
    if not whole and table == "rounds":
        rows += _rounds_after(source, rows[-1][0] if rows else 0)
    elif not whole:
        # A bad page stops a scan, so come at it from both ends of each player's rows.
        for player in CONSOLE, *PLAYERS:
            for way in "ASC", "DESC":
                # No format has fewer than the first three columns of a key.
                order = ", ".join(f"{column} {way}" for column in schema.KEYS[table][:3])
                query = f"SELECT * FROM {table} WHERE profile = {player} ORDER BY {order}"
                rows += _scan(source, query)[0]
    return rows, whole


def _rounds_after(source: sqlite3.Connection, last: int) -> list[Row]:
    found: list[Row] = []
    start = last + 1
    while start <= last + _LONGEST_GAP:
        rows, whole = _scan(source, f"SELECT * FROM rounds WHERE id >= {start}")
        found += rows
        if whole:
            break
        last = max(last, rows[-1][0]) if rows else last
        start = max(start, last) + 1
    return found


def _scan(source: sqlite3.Connection, query: str) -> tuple[list[Row], bool]:
    """The rows up to the first that can't be read, and whether that is all of them."""
    rows: list[Row] = []
    try:
        rows.extend(source.execute(query))
    except STORE_ERRORS:
        # Python reads one row ahead, and so loses the last good one.
        with suppress(*STORE_ERRORS):
            rows += source.execute(f"{query} LIMIT 1 OFFSET {len(rows)}")
        return rows, False
    return rows, True


def insert_rows(database: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    if rows:
        marks = ", ".join("?" * len(rows[0]))
        database.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)
