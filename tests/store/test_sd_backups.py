"""The backups on an SD card's drive: their order, the wiring, and the players erased since."""

import pytest

from pocket24.hardware_setup.detected_wiring import DetectedWiring, read_detected, write_detected
from pocket24.sd_image.backups import NOT_NOTED, make_backup, note_erasure, restore_if_fresh
from pocket24.sd_image.drive import Drive
from pocket24.store.summary import summarise
from support.sd_drive import drive_of, switch_on, writer_of
from support.store_rounds import fill

UPSIDE_DOWN = DetectedWiring(rotation=180)


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "drive").mkdir()
    with writer_of(tmp_path / "drive") as writer:
        yield Drive(tmp_path / "drive", writer)


def back_up(disk, drive):
    return make_backup(drive, disk.directory, disk.directory / "settled").text.details


def restored_players(drive, state_dir):
    restore_if_fresh(drive, state_dir, state_dir / "settled", is_remade=False)
    return [(p.player, p.rounds) for p in summarise(state_dir / "pocket24.sqlite3").players]


def test_backup_10_is_later_than_backup_9(disk, drive, tmp_path):
    fill(disk.store)
    back_up(disk, drive)
    drive.backups()[0].rename(tmp_path / "drive/pocket24-backup-9.sqlite3")
    for number in 10, 11:
        fill(disk.store)
        assert back_up(disk, drive) == (number,)
    assert restored_players(drive, tmp_path / "fresh") == [(1, 6)]


def test_a_backup_carries_the_wiring_to_a_console_that_knows_none(disk, drive, tmp_path):
    fill(disk.store)
    write_detected(disk.directory, UPSIDE_DOWN)
    assert back_up(disk, drive) == back_up(disk, drive) == (1,)
    write_detected(tmp_path / "set up", upright := DetectedWiring(rotation=0))
    for name, wiring in ("fresh", UPSIDE_DOWN), ("set up", upright):
        assert restored_players(drive, tmp_path / name) == [(1, 2)]
        assert read_detected(tmp_path / name) == wiring


def test_an_erased_player_comes_back_with_no_backup_but_their_successor_does(disk, drive, tmp_path):
    for player in 1, 2, 2:
        disk.store.change("profile", player)
        fill(disk.store)
        back_up(disk, drive)
    assert note_erasure(drive, 2) is None
    disk.store.erase_player()
    assert restored_players(drive, tmp_path / "from 3") == [(1, 2)]
    drive.backups()[0].unlink()
    assert restored_players(drive, tmp_path / "from 2") == [(1, 2)]
    disk.store.change("profile", 2)
    fill(disk.store)
    assert back_up(disk, drive) == (3,)
    assert restored_players(drive, tmp_path / "from the new 3") == [(1, 2), (2, 2)]


def test_erasing_on_the_console_leaves_the_note(player, tmp_path):
    player.switch_on("classic").answer()
    with writer_of(drive_of(player)) as writer:
        switch_on(player, writer, "settings")
        player.choose("back_up")
        switch_on(player, writer, "settings")
        player.choose("erase", "yes")
    assert restored_players(Drive(drive_of(player)), tmp_path / "fresh") == []
    assert (tmp_path / "fresh/pocket24.sqlite3").exists()


def test_a_note_is_needed_only_beside_a_backup_and_its_failure_is_told(disk, drive, tmp_path):
    unwritable = Drive(tmp_path / "drive", tmp_path / "no writer")
    assert note_erasure(unwritable, 1) is None
    back_up(disk, drive)
    assert note_erasure(unwritable, 1) == NOT_NOTED
