"""What a file of saves holds, for `stats` and `report`. Reading makes no file and mends none."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pocket24.game.records import PlayerRecords
from pocket24.game.settings import PLAYERS
from pocket24.store import opening, schema
from pocket24.store.player_records import records_of
from pocket24.store.reading import BadRow, Reader
from pocket24.store.rows import CONSOLE

_ROUNDS_AT_A_TIME = 1000


class Summary(NamedTuple):
    """`players` are those with something to show. The `bad_rows` are left out of the figures."""

    rounds: int
    players: list[PlayerRecords]
    bad_rows: list[BadRow]


class PlayedRound(NamedTuple):
    """A row of `rounds` as it is stored, unchecked, with the player's name."""

    id: Any
    profile: Any
    mode: Any
    rules: Any
    hand: Any
    target: Any
    ending: Any
    helped: Any
    spent_ms: Any
    answers: Any
    whole: Any
    subset: Any
    day: Any
    lesson: Any
    wrong_tries: Any
    timed: Any
    name: str


def summarise(path: Path) -> Summary:
    """Raises one of `opening.STORE_ERRORS`."""
    bad_rows: list[BadRow] = []
    with _opened(path) as database:
        database.execute("BEGIN")
        reader = Reader(database, bad_rows.append)
        rounds, players = reader.round_count(), [records_of(reader, player) for player in PLAYERS]
    shown = [records for records in players if not records.is_empty]
    return Summary(rounds, shown, list(dict.fromkeys(bad_rows)))


def saved_language(path: Path) -> str:
    """English, if none was chosen or the saves can't be read."""
    with suppress(*opening.STORE_ERRORS), _opened(path) as database:
        chosen = Reader(database, lambda _bad_row: None).settings()
        return str(chosen.get(CONSOLE, {}).get("language") or "en")
    return "en"


@contextmanager
def played_rounds(path: Path) -> Iterator[Iterator[PlayedRound]]:
    """In the order of play. Raises one of `opening.STORE_ERRORS`."""

    # In batches, so that a slow reader of the output never keeps the console from saving.
    def in_batches() -> Iterator[PlayedRound]:
        query = f"SELECT * FROM rounds WHERE id > ? ORDER BY id LIMIT {_ROUNDS_AT_A_TIME}"
        last = 0
        while batch := database.execute(query, (last,)).fetchall():
            yield from (PlayedRound._make((*row, names.get(row[1], ""))) for row in batch)
            if batch[-1][0] <= last:
                raise opening.DamagedFileError("its rounds are out of order")
            last = batch[-1][0]

    with _opened(path) as database:
        names = Reader(database, lambda bad_row: None).names()
        yield in_batches()


def _opened(path: Path) -> closing[sqlite3.Connection]:
    if not path.exists():
        return closing(opening.new_database())
    with closing(opening.connect_to_file(path)) as database:
        is_older = opening.format_of(database) < schema.VERSION
    return closing(opening.copy_into_memory(path) if is_older else opening.connect_to_file(path))
