"""Save a copy and Open a copy, which an SD card's backups use too."""

import pytest

from pocket24.game.phrase import _
from pocket24.store import backup
from pocket24.store.backup import BackupError, check_copy, copy_of, restore
from support.player import new_game
from support.store_rounds import FIXTURES, execute, fill, full_disk, overwrite, round_of


@pytest.fixture
def contents(disk):
    fill(disk.store)
    return copy_of(disk.directory)


def test_a_copy_tells_who_is_in_it_before_it_replaces_anything(disk):
    fill(disk.store)
    disk.store.save(new_game("classic"), round_of(), player=3)
    copy = check_copy(copy_of(disk.directory))
    assert (copy.players, copy.rounds) == (["ANN", _("Player {0}", 3)], 3)


def test_a_running_console_plays_on_from_what_is_restored(disk, contents):
    disk.store.erase_player()
    erased = disk.path.read_bytes()
    assert restore(check_copy(contents), disk.directory).read_bytes() == erased
    disk.store.save(new_game("classic"), round_of())
    assert (disk.restart().tallies()[0].rounds, disk.store.settings.name) == (3, "ANN")


@pytest.mark.parametrize("fixture", FIXTURES.values(), ids=FIXTURES)
def test_a_file_of_any_format_is_restored(tmp_path, fixture):
    assert restore(check_copy(fixture.read_bytes()), tmp_path / "new") is None
    query = "SELECT id, hand, answers FROM rounds"
    assert execute(tmp_path / "new/pocket24.sqlite3", query) == execute(fixture, query) != []


def test_a_file_that_a_viewer_left_in_wal_mode_is_opened(disk, contents):
    disk.store.close()
    execute(disk.path, "PRAGMA journal_mode = WAL")
    assert check_copy(disk.path.read_bytes()).rounds == 2


def test_the_wiring_travels_with_the_copy_and_stays_out_of_the_saves(disk, contents):
    copy = check_copy(copy_of(disk.directory, "display.rotation = 180"))
    assert (copy.wiring, check_copy(contents).wiring) == ("display.rotation = 180", "")
    assert b"rotation" not in copy.contents


def test_no_copy_is_made_of_damaged_saves(disk, contents):
    overwrite(disk.path, 4096, bytes(4096))
    with pytest.raises(BackupError) as refusal:
        copy_of(disk.directory)
    assert refusal.value.reason == backup.DAMAGED


def test_a_full_disk_refuses_a_copy_and_changes_nothing(disk, contents):
    before = {file: file.read_bytes() for file in disk.directory.iterdir()}
    with full_disk(), pytest.raises(BackupError) as refusal:
        restore(check_copy(contents), disk.directory)
    assert refusal.value.reason == backup.UNUSABLE
    assert {file: file.read_bytes() for file in disk.directory.iterdir()} == before


def another_programs_file(path):
    execute(path, "CREATE TABLE bookmarks (address)")
    execute(path, "PRAGMA user_version = 77")
    return path.read_bytes()


@pytest.mark.parametrize(
    ("spoilt", "reason"),
    [
        (lambda ours, other: b"", backup.FOREIGN),
        (lambda ours, other: b"%PDF-1.7" * 999, backup.FOREIGN),
        (lambda ours, other: another_programs_file(other), backup.FOREIGN),
        (lambda ours, other: ours[:20_000], backup.DAMAGED),
        (lambda ours, other: bytes(100) + ours[100:], backup.DAMAGED),
        (lambda ours, other: ours[:4096] + bytes(4096) + ours[8192:], backup.DAMAGED),
        (lambda ours, other: ours[:60] + (99).to_bytes(4) + ours[64:], backup.NEWER),
        (lambda ours, other: bytes(backup.MOST_BYTES + 1), backup.TOO_LARGE),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(contents, tmp_path, spoilt, reason):
    with pytest.raises(BackupError) as refusal:
        check_copy(spoilt(contents, tmp_path / "other"))
    assert refusal.value.reason == reason
