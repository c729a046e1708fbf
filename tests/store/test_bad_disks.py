"""A disk that is full, read-only or locked, and a directory that goes away."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pocket24.game.saves import Unsaved
from pocket24.store import backlog, opening
from pocket24.store.database import CANT_SAVE
from pocket24.store.lock import LOCK_NAME
from support.player import new_game
from support.store_rounds import Disk, Stars, fill, full_disk, miss_of, one_more, round_of

GAME = new_game("classic")
NOBODY = 65534


def test_on_a_full_disk_the_screens_stay_right_and_nothing_is_lost(disk):
    store = disk.store
    fill(store)
    with full_disk():
        fill(store)
        assert (store.take_notice(), len(disk.log)) == (CANT_SAVE, 1)
        assert (store.tallies()[0].rounds, store.records().missed[0].times) == (4, 2)
        assert store.progress(Stars) == Stars(2)
    store.update_progress(Stars, one_more)
    assert (len(disk.rows("rounds")), disk.restart().progress(Stars)) == (4, Stars(3))


def test_an_erased_player_stays_erased_however_long_the_disk_is_full(disk, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_WITHOUT_A_KEY", 20)
    store = disk.store
    store.save(new_game("duel"), miss_of(3, 3, 8, 8))
    with full_disk():
        store.erase_player()
        store.change("seconds", 45)
        with store.one_write():
            for _ in range(21):
                store.save(GAME, round_of())
    store = disk.restart()
    (tally,) = store.tallies()
    assert (tally.mode, store.records().missed, store.settings.seconds) == ("classic", [], 45)
    assert tally.rounds == len(disk.rows("rounds")) == 20


def test_it_tells_what_would_be_lost_until_a_write_succeeds(disk):
    store = disk.store
    fill(store)
    assert store.unsaved() is None
    with full_disk():
        store.change("seconds", 45)
        assert store.unsaved() == Unsaved(rounds=0)
        fill(store)
        assert store.unsaved() == Unsaved(rounds=2)
    assert (store.unsaved(), len(disk.rows("rounds"))) == (None, 4)
    with full_disk():
        store.save(GAME, round_of())
        assert store.unsaved() == Unsaved(rounds=1)


def test_a_first_start_on_a_full_disk_leaves_no_half_made_file(tmp_path):
    with full_disk():
        disk = Disk(tmp_path)
        fill(disk.store)
        assert [file.name for file in tmp_path.iterdir()] == [LOCK_NAME]
    with closing(disk.restart()) as store:
        assert (store.take_notice(), store.tallies()[0].rounds) == (None, 2)


@contextmanager
def without_privilege():
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_read_only_disk_is_read_and_play_goes_on():
    import pocket24.store.rescue  # noqa: F401 Nobody may be unable to read our source.

    with TemporaryDirectory() as name:
        disk = Disk(Path(name))
        disk.store.save(GAME)
        for entry in *disk.directory.iterdir(), disk.directory:
            entry.chmod(0o555)
        with without_privilege(), closing(disk.restart()) as store:
            assert store.saved_games()[0].game == GAME
            store.save(GAME, round_of())
            assert (store.take_notice(), store.tallies()[0].right) == (CANT_SAVE, 1)
        assert disk.set_aside == []


def test_a_round_waits_while_another_program_holds_the_file(disk, monkeypatch):
    monkeypatch.setattr(opening, "LOCK_SECONDS", 0)
    fill(disk.restart())
    with closing(sqlite3.connect(disk.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        disk.store.save(GAME, round_of())
        assert (disk.store.take_notice(), disk.store.tallies()[0].rounds) == (CANT_SAVE, 3)
    assert disk.restart().tallies()[0].rounds == 3


def test_a_deleted_directory_is_made_anew_with_the_settings_in_force(disk):
    fill(disk.store)
    shutil.rmtree(disk.directory)
    disk.store.save(new_game("classic", score=20), round_of())
    assert len(disk.rows("rounds")) == 1
    store = disk.restart()
    assert (store.settings.name, store.saved_games()[0].game.score) == ("ANN", 20)
    assert store.tallies()[0].rounds == 1
