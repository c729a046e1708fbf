"""The changes. Each runs inside the caller's transaction, so it counts on from what is stored."""

import json
from collections.abc import Callable

from pocket24 import modes
from pocket24.arithmetic.cards import HAND_SIZE, hand_text, sorted_hand
from pocket24.game.game import Game
from pocket24.game.open_hand import OpenHand
from pocket24.game.round import Round
from pocket24.game.saves import Kind
from pocket24.store.codec import encode
from pocket24.store.opening import DamagedFileError
from pocket24.store.reading import BadRow, Reader
from pocket24.store.rows import miss_from
from pocket24.store.schema import KEYS


def slot_of(mode: type[Game]) -> str:
    return mode.name if mode.own_slot else ""


class Writer(Reader):
    def put_setting(self, profile: int, name: str, value: object) -> None:
        self._put("settings", profile, name, json.dumps(value))

    def put_game(self, profile: int, game: Game, open_hand: OpenHand | None) -> None:
        slot = slot_of(type(game))
        # A later release's game is left for it.
        self._database.executemany(
            "DELETE FROM games WHERE (profile, mode) = (?, ?) AND (mode = ? OR slot = ?)",
            [(profile, mode, game.name, slot) for mode in modes.NAMES],
        )
        if not game.over:
            hand = encode(open_hand) if open_hand else None
            self._put("games", profile, game.name, encode(game), hand, slot)

    def record(self, player: int, game: Game, finished: Round | None) -> None:
        """Counts the round, and the game's best or its end."""
        tally = self.tally(player, game.name, game.rules.text)
        # A shared game's score and winner are no one player's.
        tally = tally if game.shared else tally.with_game(game)
        self._put("tallies", player, *(tally.with_round(finished) if finished else tally))
        if finished:
            self._add_round(player, game, finished)

    def _add_round(self, player: int, game: Game, round_: Round) -> None:
        hand = hand_text(sorted_hand(round_.hand))
        answers = " ".join(find.answer.text for find in round_.finds)
        played = round_.target, round_.ending, round_.helped, round_.spent_ms, answers
        self._put("rounds", None, player, game.name, game.rules.text, hand, *played)
        key = player, round_.target, hand
        # In Find all, one solution is enough to show that the hand needs no review.
        if not round_.helped and (round_.right or round_.finds):
            solved = "UPDATE misses SET due_since = NULL WHERE (profile, target, hand) = (?, ?, ?)"
            self._database.execute(solved, key)
        elif game.reviewed and len(round_.hand) == HAND_SIZE:
            self._add_miss(key, max(round_.hand))

    def update_progress(
        self, kind: type[Kind], change: Callable[[Kind], Kind], key: str, profile: int
    ) -> None:
        changed = change(self.progress(kind, key, profile))
        self._put("progress", profile, kind.kind, key, encode(changed))

    def erase(self, player: int) -> None:
        for table in KEYS:
            self._database.execute(f"DELETE FROM {table} WHERE profile = ?", (player,))

    def drop(self, bad: BadRow) -> None:
        """Unless the row has been replaced since it was read."""

        def is_stored() -> bool:
            return bad.row in self._database.execute(f"SELECT * FROM {bad.table}").fetchall()

        if not is_stored():
            return
        key = KEYS[bad.table]
        action = f"DELETE FROM {bad.table}"
        if bad.column:
            action = f"UPDATE {bad.table} SET {bad.column} = NULL"
        where = " AND ".join(f"{column} IS ?" for column in key)
        self._database.execute(f"{action} WHERE {where}", bad.row[: len(key)])
        if is_stored():
            raise DamagedFileError(f"a row of {bad.table} can't be found by its key")

    def _add_miss(self, key: tuple[int, int, str], highest: int) -> None:
        where = "WHERE (profile, target, hand) = (?, ?, ?)"
        earlier = self._values("misses", miss_from, where, *key)
        times = earlier[0].times if earlier else 0
        # The upper bound passes over a wild figure, which every later miss would count on from.
        latest = "SELECT max(latest) FROM misses WHERE profile = ? AND latest BETWEEN 0 AND 1e9"
        number = int(self._database.execute(latest, key[:1]).fetchone()[0] or 0) + 1
        self._put("misses", *key, highest, times + 1, number, number)

    def _put(self, table: str, *row: object) -> None:
        self._database.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
