"""A damaged file is set aside whole, and every row that can be read is carried over."""

from itertools import combinations, islice
from random import Random

import pytest

from pocket24.store.database import DAMAGED, NEWER
from pocket24.store.schema import KEYS, VERSION
from support.player import new_game
from support.store_rounds import execute, fill, full_disk, miss_of, overwrite, round_of

PAGE = 4096


def all_rows(disk):
    return {table: disk.rows(table) for table in KEYS}


def flip(path, text, bit, offset=0):
    at = path.read_bytes().index(text) + offset
    overwrite(path, at, bytes([path.read_bytes()[at] ^ bit]))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: flip(path, b"TABLE settings", 0x80),
        lambda path: flip(path, b"value TEXT", 0x01),
        lambda path: flip(path, b"tablemisses", 0x80, offset=5),
        lambda path: flip(path, b"SQLite", 0x01),
        lambda path: flip(path, b"SQLite", 0x10, offset=18),
        lambda path: flip(path, b"SQLite", 0x04, offset=61),
        lambda path: overwrite(path, 0, bytes(PAGE)),
        lambda path: execute(path, "PRAGMA user_version = 0"),
        lambda path: execute(path, "DROP INDEX due"),
    ],
)
def test_damage_to_the_first_page_costs_no_row(disk, spoil):
    fill(disk.store)
    before, damaged = all_rows(disk), []

    def damage():
        spoil(disk.path)
        damaged.append(disk.path.read_bytes())

    for _ in range(2):
        assert disk.restart(damage).take_notice() == DAMAGED
        assert all_rows(disk) == before
    assert [path.read_bytes() for path in disk.set_aside] == damaged
    assert disk.restart().take_notice() is None


@pytest.mark.parametrize("contents", [b"", b"S", Random(0).randbytes(5000)], ids=len)
def test_a_file_with_nothing_left_gets_the_notice(disk, contents):
    fill(disk.store)
    store = disk.restart(lambda: disk.path.write_bytes(contents))
    assert (store.take_notice(), store.tallies()) == (DAMAGED, [])
    fill(store)
    assert len(disk.rows("rounds")) == 2


def play_long(disk):
    with disk.store.one_write():
        for hand in islice(combinations(range(1, 14), 4), 600):
            disk.store.save(new_game("classic"), miss_of(*hand))


@pytest.mark.parametrize(
    ("table", "mark"), [("rounds", b"2 5 7 9\x18skipped"), ("misses", b"\x182 5 7 9\x04\x09")]
)
def test_a_bad_page_costs_only_its_own_rows(disk, table, mark):
    play_long(disk)
    before, image = all_rows(disk), disk.path.read_bytes()
    page = image.index(mark) // PAGE * PAGE
    rows_on_it = int.from_bytes(image[page + 3 : page + 5])
    disk.restart(lambda: overwrite(disk.path, page, b"\xff" * PAGE))
    after = all_rows(disk)
    assert set(after[table]) < set(before[table])
    assert len(after.pop(table)) == len(before.pop(table)) - rows_on_it
    assert after == before


def test_a_file_cut_short_keeps_what_is_left(disk):
    play_long(disk)
    store = disk.restart(lambda: disk.path.write_bytes(disk.path.read_bytes()[: -5 * PAGE - 9]))
    assert (store.take_notice(), store.tallies()[0].rounds) == (DAMAGED, 600)
    assert 400 < len(disk.rows("rounds")) < 600


@pytest.mark.parametrize("ruin", [bytes(200), b"\xff" * 12 * PAGE], ids=len)
def test_damage_in_play_keeps_the_settings_the_game_and_the_records(disk, ruin):
    fill(disk.store)
    overwrite(disk.path, 0, ruin)
    disk.store.save(new_game("classic", score=20), round_of())
    assert disk.store.take_notice() == DAMAGED
    store = disk.restart()
    assert (store.settings.name, store.saved_games()[0].game.score) == ("ANN", 20)
    assert store.tallies()[0].rounds == 3


def test_damage_on_a_full_disk_is_read_past_and_mended_once_there_is_room(disk):
    fill(disk.store)
    flip(disk.path, b"TABLE settings", 0x80)
    with full_disk():
        store = disk.restart()
        store.save(new_game("classic"), round_of())
        assert (store.settings.name, store.tallies()[0].rounds) == ("ANN", 3)
    assert (disk.restart().tallies()[0].rounds, len(disk.set_aside)) == (3, 1)


@pytest.mark.parametrize("version", [VERSION + 1, 999, VERSION ^ 8])
def test_a_file_from_a_newer_release_is_left_untouched(disk, version):
    if version == VERSION ^ 8:  # One bit away from ours, so only its tables tell.
        disk.edit("CREATE TABLE medals (profile)")
    store = disk.edit(f"PRAGMA user_version = {version}")
    before = {file: file.read_bytes() for file in disk.directory.iterdir()}
    assert store.take_notice() == NEWER
    fill(store)
    assert (store.saved_games()[0].game.score, store.take_notice()) == (10, None)
    disk.restart()
    assert {file: file.read_bytes() for file in disk.directory.iterdir()} == before
