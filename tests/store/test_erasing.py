"""An erased player is gone from all that the console keeps, and the others lose nothing."""

from pocket24.game.records import Rival
from pocket24.modes.versus.meetings import Meetings
from pocket24.modes.versus.rules import Seat
from pocket24.store import schema
from pocket24.store.backup import check_copy, copy_of, restore
from support.player import new_game
from support.store_rounds import execute, fill, full_disk, overwrite


def ann_and_zelda(store):
    """Zelda is player 2, and has the console."""
    fill(store)
    store.change("profile", 2)
    fill(store)
    store.change("name", "ZELDA")
    store.save(new_game("versus", seats=(Seat(1, "ANN"), Seat(2, "ZELDA"))))


def files_with_zelda(disk):
    return [file.name for file in disk.directory.iterdir() if b"ZELDA" in file.read_bytes()]


def test_no_row_of_theirs_is_left_and_all_of_the_others_are(disk):
    ann_and_zelda(disk.store)
    disk.store.erase_player()
    tables = execute(disk.path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    for (table,) in tables:
        owners = execute(disk.path, f"SELECT DISTINCT profile FROM {table} WHERE profile > 0")
        assert owners == [(1,)], table
    assert {table for (table,) in tables} == set(schema.KEYS)
    assert files_with_zelda(disk) == []


def test_to_their_rivals_they_become_a_guest(disk):
    store = disk.store
    ann_and_zelda(store)
    store.update_progress(Meetings, lambda _: Meetings(3, 1), "2", player=1)
    store.update_progress(Meetings, lambda _: Meetings(1, 1), "0", player=1)
    store.erase_player()
    assert store.records().rivals == [Rival(0, "", 4, 2)]
    assert store.saved_games()[0].game.seats == (Seat(1, "ANN"), Seat())


def test_the_console_goes_back_to_whoever_had_it_before(disk):
    store = disk.store
    for player in 1, 5, 3, 2:
        store.change("profile", player)
        fill(store)
    store.change("profile", 8)  # Nobody plays as 8.
    store.change("profile", 2)
    for before in 3, 5, 1, 1:
        store.erase_player()
        assert store.settings.profile == before
        store = disk.restart()
        assert store.settings.profile == before


def test_they_go_from_the_files_that_were_set_aside(disk):
    ann_and_zelda(disk.store)
    restore(check_copy(copy_of(disk.directory)), disk.directory)
    disk.restart(lambda: overwrite(disk.path, 0, b"?"))
    assert len(files_with_zelda(disk)) == 3
    overwrite(disk.path, 0, bytes(200))  # The erasure itself finds this, and sets a copy aside.
    disk.store.erase_player()
    assert (files_with_zelda(disk), len(disk.set_aside)) == ([], 2)
    for copy in disk.directory.glob("*.sqlite3.*"):
        assert execute(copy, "SELECT profile FROM rounds") == [(1,), (1,)]


def test_on_a_full_disk_they_go_from_those_files_once_there_is_room(disk):
    ann_and_zelda(disk.store)
    store = disk.restart(lambda: overwrite(disk.path, 0, b"?"))
    with full_disk():
        store.erase_player()
        assert store.settings.name == "ANN"
    disk.restart()
    assert (files_with_zelda(disk), len(disk.set_aside)) == ([], 1)


def test_a_copy_can_be_opened_without_them(disk):
    ann_and_zelda(disk.store)
    copy = check_copy(copy_of(disk.directory), erased=[2])
    assert (copy.players, copy.rounds, b"ZELDA" in copy.contents) == (["ANN"], 2, False)
