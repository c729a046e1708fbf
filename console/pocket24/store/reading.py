"""The queries. A row that makes no sense is reported, and left out of the answer."""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from pocket24 import modes
from pocket24.arithmetic.cards import Hand
from pocket24.game.records import Day, Miss, Tally
from pocket24.game.saves import Kind, SavedGame
from pocket24.game.settings import PLAYERS, Settings
from pocket24.store import rows
from pocket24.store.rows import Row

# Auto passes over those that are too hard for now.
_REVIEWS_OFFERED = 8
Value = TypeVar("Value")
# It gives None for a row that is a later release's.
Parse = Callable[[Row], Value | None]


class BadRow(NamedTuple):
    """`column` is set if the row is sound without that one."""

    table: str
    row: Row
    reason: str
    column: str | None = None


class Reader:
    def __init__(self, database: sqlite3.Connection, report: Callable[[BadRow], None]) -> None:
        self._database, self._report = database, report

    def settings(self) -> dict[int, dict[str, Any]]:
        """What was chosen, by profile."""
        chosen: dict[int, dict[str, Any]] = {}
        for row, value in self._select("settings", rows.setting_from, ""):
            chosen.setdefault(row[0], {})[row[1]] = value
        return chosen

    def names(self) -> dict[int, str]:
        chosen = self.settings()
        return {player: Settings(**chosen.get(player, {})).name for player in PLAYERS}

    def round_count(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM rounds").fetchone()[0])

    def players_in_use(self) -> list[int]:
        def has_rows(player: int) -> bool:
            tables = "tallies", "games", "progress"
            return any(self._exists(f"{table} WHERE profile = {player}") for table in tables)

        return [player for player, name in self.names().items() if name or has_rows(player)]

    def has_been_played(self) -> bool:
        return self._exists("settings") or self._exists("rounds")

    def games(self, player: int) -> list[SavedGame]:
        """With the console's shared game, the latest first."""
        return self._games("profile IN (?, ?)", player, rows.CONSOLE)

    def game_of(self, profile: int, mode: str) -> SavedGame | None:
        return next(iter(self._games("profile = ? AND mode = ?", profile, mode)), None)

    def tallies(self, player: int) -> list[Tally]:
        """In the order of the modes, and within a mode the most played first."""
        tallies = self._values("tallies", rows.tally_from, "WHERE profile = ?", player)
        return sorted(tallies, key=lambda tally: (modes.NAMES.index(tally.mode), -tally.rounds))

    def tally(self, player: int, mode: str, rules: str) -> Tally:
        where = "WHERE (profile, mode, rules) = (?, ?, ?)"
        found = self._values("tallies", rows.tally_from, where, player, mode, rules)
        return found[0] if found else Tally(mode, rules)

    def missed(self, player: int, most: int | None) -> list[Miss]:
        """The latest first."""
        where = "WHERE profile = ? ORDER BY latest DESC LIMIT ?"
        return self._values("misses", rows.miss_from, where, player, most or -1)

    def due_for_review(
        self, player: int, target: int, highest: int, size: int, whole: bool, subset: bool
    ) -> list[Hand]:
        where = (
            "WHERE (profile, target, whole, subset, cards) = (?, ?, ?, ?, ?)"
            " AND due_since IS NOT NULL AND highest <= ? ORDER BY due_since LIMIT ?"
        )
        values = player, target, whole, subset, size, highest, _REVIEWS_OFFERED
        return [miss.hand for miss in self._values("misses", rows.miss_from, where, *values)]

    def days(self, player: int) -> list[Day]:
        return self._values("days", rows.day_from, "WHERE profile = ? ORDER BY day", player)

    def day(self, player: int, day: str) -> Day:
        found = self._values("days", rows.day_from, "WHERE (profile, day) = (?, ?)", player, day)
        return found[0] if found else Day(day)

    def hands_solved(self, player: int) -> int:
        query = "SELECT count(*) FROM solved WHERE profile = ?"
        return int(self._database.execute(query, (player,)).fetchone()[0])

    def lesson_totals(self, player: int) -> dict[int, tuple[int, int, int]]:
        """Each lesson's rounds, right rounds and wrong tries. An index finds them."""
        query = """SELECT lesson, count(*),
                count(*) FILTER (WHERE ending IN ('solved', 'no_solution') AND NOT helped),
                CAST(total(wrong_tries) AS INTEGER)
            FROM rounds WHERE profile = ? AND lesson IS NOT NULL GROUP BY lesson"""
        return {row[0]: row[1:] for row in self._database.execute(query, (player,))}

    def progress(self, kind: type[Kind], key: str, profile: int) -> Kind:
        where = "WHERE (profile, kind, key) = (?, ?, ?)"
        parse = partial(rows.progress_from, kind)
        found = self._values("progress", parse, where, profile, kind.kind, key)
        return found[0] if found else kind()

    def all_progress(self, kind: type[Kind], profile: int) -> dict[str, Kind]:
        where = "WHERE profile = ? AND kind = ? AND typeof(key) = 'text'"
        parse = partial(rows.progress_from, kind)
        found = self._select("progress", parse, where, profile, kind.kind)
        return {row[2]: value for row, value in found}

    def _games(self, condition: str, *values: object) -> list[SavedGame]:
        found = self._select(
            "games", rows.game_from, f"WHERE {condition} ORDER BY rowid DESC", *values
        )
        return [
            SavedGame(game, self._parsed("games", row, rows.open_hand_from, "open_hand"))
            for row, game in found
        ]

    def _exists(self, rows_of: str) -> bool:
        return bool(self._database.execute(f"SELECT 1 FROM {rows_of} LIMIT 1").fetchall())

    def _values(self, table: str, parse: Parse[Value], where: str, *values: object) -> list[Value]:
        return [value for _row, value in self._select(table, parse, where, *values)]

    def _select(
        self, table: str, parse: Parse[Value], where: str, *values: object
    ) -> list[tuple[Row, Value]]:
        found = self._database.execute(f"SELECT * FROM {table} {where}", values).fetchall()
        parsed = ((row, self._parsed(table, row, parse)) for row in found)
        return [(row, value) for row, value in parsed if value is not None]

    def _parsed(
        self, table: str, row: Row, parse: Parse[Value], column: str | None = None
    ) -> Value | None:
        try:
            return parse(row)
        except ValueError as error:
            self._report(BadRow(table, row, str(error), column))
            return None
