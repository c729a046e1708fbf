"""Erasing a player: from the saves, from a backup that is restored, and from files set aside."""

from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from pocket24.game.game import MAX_COUNT
from pocket24.game.settings import PLAYERS, Settings
from pocket24.modes.versus.meetings import Meetings
from pocket24.modes.versus.rules import GUEST, Versus
from pocket24.store import files
from pocket24.store.opening import STORE_ERRORS
from pocket24.store.rescue import rescue
from pocket24.store.rows import CONSOLE
from pocket24.store.turns import Turns
from pocket24.store.writing import Writer


def erase(file: Writer, player: int) -> None:
    """Their own rows go. In what the others hold of them, they become a guest."""
    file.delete_rows_of(player)
    _hand_back(file, player)
    for rival in PLAYERS:
        _count_as_a_guest(file, rival, player)
    saved = file.game_of(CONSOLE, Versus.name)
    if saved and isinstance(game := saved.game, Versus):
        seats = tuple(
            seat._replace(player=GUEST, name="") if seat.player == player else seat
            for seat in game.seats
        )
        if seats != game.seats:
            file.put_game(CONSOLE, replace(game, seats=seats), saved.open_hand)


def contents_without(database: Connection, players: Iterable[int]) -> bytes:
    """Erases them from a database in memory, and gives it as a file that has no trace of them."""
    for player in players:
        erase(Writer(database, lambda bad_row: None), player)
    database.execute("VACUUM")
    return database.serialize()


def erase_from_kept_copies(path: Path, player: int) -> None:
    """Each keeps what can be read of the others. One that can't be rewritten is deleted."""
    for copy in files.kept_copies(path):
        try:
            with closing(rescue(copy, {})) as rescued:
                files.write_whole(copy, contents_without(rescued, [player]))
        except STORE_ERRORS:
            with suppress(OSError):
                copy.unlink()


def _hand_back(file: Writer, erased: int) -> None:
    """The console goes back to whoever had it last, and not to a player who isn't there."""
    if Settings(**file.settings().get(CONSOLE, {})).profile == erased:
        in_use = file.players_in_use()
        earlier = (p for p in (*file.progress(Turns, "", CONSOLE).players, *in_use) if p in in_use)
        if successor := next(earlier, None):
            file.put_setting(CONSOLE, "profile", successor)


def _count_as_a_guest(file: Writer, rival: int, erased: int) -> None:
    met = file.progress(Meetings, str(erased), rival)

    def added(guests: Meetings) -> Meetings:
        won, lost = guests.won + met.won, guests.lost + met.lost
        return Meetings(min(won, MAX_COUNT), min(lost, MAX_COUNT))

    file.drop_progress(Meetings, str(erased), rival)
    if met != Meetings():
        file.update_progress(Meetings, added, str(GUEST), rival)
