"""The changes. Each runs inside the caller's transaction, so it counts on from what is stored."""

import json
from collections.abc import Callable

from pocket24.arithmetic.cards import HAND_SIZE, KING, TARGET, Hand, hand_text, sorted_hand
from pocket24.game.game import Game
from pocket24.game.open_hand import OpenHand
from pocket24.game.rating import Rating
from pocket24.game.round import Round
from pocket24.game.saves import Kind
from pocket24.store.codec import encode
from pocket24.store.opening import DamagedFileError
from pocket24.store.reading import BadRow, Reader
from pocket24.store.rows import Row, miss_from
from pocket24.store.schema import KEYS

_ONE_MISS = "WHERE (profile, target, hand, whole, subset) = (?, ?, ?, ?, ?)"


class Writer(Reader):
    def put_setting(self, profile: int, name: str, value: object) -> None:
        self._put("settings", profile, name, json.dumps(value))

    def put_game(self, profile: int, game: Game, open_hand: OpenHand | None) -> None:
        if game.over:
            self.drop_game(profile, game.name)
        else:
            hand = encode(open_hand) if open_hand else None
            self._put("games", profile, game.name, encode(game), hand)

    def drop_game(self, profile: int, mode: str) -> None:
        self._database.execute("DELETE FROM games WHERE (profile, mode) = (?, ?)", (profile, mode))

    def record(self, player: int, game: Game, finished: Round | None, day: str | None) -> None:
        """Counts the round, and the game's best or its end."""
        tally = self.tally(player, game.name, game.rules.text)
        # A shared game's score and winner are no one player's.
        tally = tally if game.shared else tally.with_game(game)
        self._put("tallies", player, *(tally.with_round(finished) if finished else tally))
        if not finished:
            return
        self._add_round(player, game, finished, day)
        self._count_hand(player, game, finished)
        if day:
            self._put("days", player, *self.day(player, day).with_round(finished))

    def date_rating(self, player: int, day: str, rating: Rating) -> None:
        if rating.rounds:
            dated = "UPDATE days SET points = ? WHERE (profile, day) = (?, ?)"
            self._database.execute(dated, (rating.points, player, day))

    def update_progress(
        self, kind: type[Kind], change: Callable[[Kind], Kind], key: str, profile: int
    ) -> Kind:
        changed = change(self.progress(kind, key, profile))
        self._put("progress", profile, kind.kind, key, encode(changed))
        return changed

    def drop_progress(self, kind: type[Kind], key: str, profile: int) -> None:
        dropped = "DELETE FROM progress WHERE (profile, kind, key) = (?, ?, ?)"
        self._database.execute(dropped, (profile, kind.kind, key))

    def delete_rows_of(self, player: int) -> None:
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

    def _add_round(self, player: int, game: Game, round_: Round, day: str | None) -> None:
        hand = hand_text(sorted_hand(round_.hand))
        answers = " ".join(find.answer.text for find in round_.finds)
        self._put(
            "rounds",
            *(None, player, game.name, game.rules.text, hand, round_.target),
            *(round_.ending, round_.helped, round_.spent_ms, answers, round_.whole, round_.subset),
            *(day, round_.lesson, round_.wrong_tries, round_.timed),
        )

    def _count_hand(self, player: int, game: Game, round_: Round) -> None:
        """As solved, which ends its review, or as missed."""
        hand = hand_text(sorted_hand(round_.hand))
        key = player, round_.target, hand, round_.whole, round_.subset
        # In Find all, one solution is enough. An answer that only came near is none.
        solved = round_.ending == "solved" or (round_.finds and str(round_.ending) != "near")
        if not round_.helped and (solved or round_.right):
            self._database.execute(f"UPDATE misses SET due_since = NULL {_ONE_MISS}", key)
            if solved and _is_the_card_game(round_):
                self._database.execute("INSERT OR IGNORE INTO solved VALUES (?, ?)", (player, hand))
        elif game.reviewed:
            self._add_miss(key, round_.hand)

    def _add_miss(self, key: Row, hand: Hand) -> None:
        earlier = self._values("misses", miss_from, _ONE_MISS, *key)
        times = earlier[0].times if earlier else 0
        # The upper bound passes over a wild figure, which every later miss would count on from.
        latest = "SELECT max(latest) FROM misses WHERE profile = ? AND latest BETWEEN 0 AND 1e9"
        number = int(self._database.execute(latest, key[:1]).fetchone()[0] or 0) + 1
        self._put("misses", *key, len(hand), max(hand), times + 1, number, number)

    def _put(self, table: str, *row: object) -> None:
        self._database.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _is_the_card_game(round_: Round) -> bool:
    """Four playing cards, which are all used to make 24."""
    usual_hand = len(round_.hand) == HAND_SIZE and max(round_.hand) <= KING
    return usual_hand and round_.target == TARGET and not round_.subset
