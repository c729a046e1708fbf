"""What a file of saves holds, for `pocket24 stats`. Reading makes no file and mends none."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pocket24 import modes
from pocket24.game.rating import Rating
from pocket24.game.records import Miss, Tally
from pocket24.game.saves import KeyedRecord
from pocket24.game.settings import PLAYERS, Settings
from pocket24.store import opening, schema
from pocket24.store.reading import BadRow, Reader

_ROUNDS_AT_A_TIME = 1000


class ProfileSummary(NamedTuple):
    profile: int
    name: str
    tallies: list[Tally]
    most_missed: list[Miss]
    rating: Rating
    keyed_records: list[tuple[str, KeyedRecord]]


class Summary(NamedTuple):
    """The `bad_rows` are left out of the figures."""

    rounds: int
    profiles: list[ProfileSummary]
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
    name: str


def summarise(path: Path) -> Summary:
    """Raises one of `opening.TROUBLES`."""
    bad_rows: list[BadRow] = []
    with _opened(path) as database:
        database.execute("BEGIN")
        (rounds,) = database.execute("SELECT count(*) FROM rounds").fetchone()
        reader = Reader(database, bad_rows.append)
        names = _names(reader)
        profiles = [
            ProfileSummary(
                player,
                names[player],
                reader.tallies(player),
                reader.most_missed(player),
                reader.progress(Rating, "", player),
                _keyed_records(reader, player),
            )
            for player in PLAYERS
        ]
    return Summary(rounds, [p for p in profiles if p.tallies or p.keyed_records], bad_rows)


@contextmanager
def played_rounds(path: Path) -> Iterator[Iterator[PlayedRound]]:
    """In the order of play. Raises one of `opening.TROUBLES`."""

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
        names = _names(Reader(database, lambda bad_row: None))
        yield in_batches()


def _opened(path: Path) -> closing[sqlite3.Connection]:
    if not path.exists():
        return closing(opening.new_database())
    with closing(opening.connect_to_file(path)) as database:
        is_older = opening.format_of(database) < schema.VERSION
    return closing(opening.copy_into_memory(path) if is_older else opening.connect_to_file(path))


def _keyed_records(reader: Reader, player: int) -> list[tuple[str, KeyedRecord]]:
    kinds = (modes.load(name).keyed_record for name in modes.NAMES)
    return [
        (key, record)
        for kind in kinds
        if kind
        for key, record in sorted(reader.all_progress(kind, player).items())
        if record.in_words(key)
    ]


def _names(reader: Reader) -> dict[int, str]:
    chosen = reader.settings()
    return {player: Settings(**chosen.get(player, {})).name for player in PLAYERS}
