import pytest

from pocket24.store.backup import BackupError, back_up, restore
from support.player import new_game
from support.store_rounds import FIXTURES, execute, fill, full_disk, overwrite, round_of


@pytest.fixture
def backup(disk, tmp_path):
    fill(disk.store)
    assert back_up(disk.directory, tmp_path / "backup")
    return tmp_path / "backup"


def test_a_running_console_plays_on_from_what_is_restored(disk, backup):
    disk.store.erase_player()
    erased = disk.path.read_bytes()
    assert restore(backup, disk.directory).read_bytes() == erased
    disk.store.save(new_game("classic"), round_of())
    assert (disk.restart().tallies()[0].rounds, disk.store.settings.name) == (3, "ANN")


def test_nothing_is_written_when_there_is_nothing_new(disk, backup, tmp_path):
    assert not back_up(disk.directory, backup)
    assert not back_up(disk.directory, disk.path)
    assert not back_up(tmp_path / "no saves", backup)
    disk.store.change("seconds", 30)
    assert back_up(disk.directory, backup)


@pytest.mark.parametrize("fixture", FIXTURES.values(), ids=FIXTURES)
def test_a_backup_of_any_format_is_restored_and_stays_as_it_is(tmp_path, fixture):
    source = tmp_path / "backup"
    source.write_bytes(fixture.read_bytes())
    assert restore(source, tmp_path / "new") is None
    path = tmp_path / "new" / "pocket24.sqlite3"
    assert execute(path, "SELECT * FROM rounds") == execute(source, "SELECT * FROM rounds") != []
    assert source.read_bytes() == fixture.read_bytes()


def test_a_good_backup_outlives_damaged_saves_and_a_full_disk(disk, backup):
    good = backup.read_bytes()
    disk.store.change("seconds", 30)
    with full_disk(), pytest.raises(BackupError, match="backup can't be used"):
        back_up(disk.directory, backup)
    overwrite(disk.path, 4096, bytes(4096))
    with pytest.raises(BackupError, match="is damaged"):
        back_up(disk.directory, backup)
    assert backup.read_bytes() == good


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: path.unlink(), "No such file"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(disk, backup, spoil, words):
    spoil(backup)
    before = {file: file.read_bytes() for file in disk.directory.iterdir()}
    with pytest.raises(BackupError, match=words):
        restore(backup, disk.directory)
    assert {file: file.read_bytes() for file in disk.directory.iterdir()} == before
