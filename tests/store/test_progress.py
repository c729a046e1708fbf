"""Stars, ratings and the rest that modes remember are kept, dropped and erased like any row."""

import re
from pathlib import Path

import pytest

import pocket24
from pocket24.store.backup import check_copy, copy_of, restore
from pocket24.store.files import FILE_NAME
from pocket24.store.schema import KEYS
from support.store_rounds import execute, overwrite


@pytest.fixture
def path(player, played):
    player.state_dir.mkdir()
    (path := player.state_dir / FILE_NAME).write_bytes(played)
    return path


def all_rows(path):
    return {(table, *row) for table in KEYS for row in execute(path, f"SELECT * FROM {table}")}


def test_the_played_file_has_every_kind_of_progress(path):
    """A new kind joins `add_progress`, and so these tests and the damage to every field."""
    source = "".join(file.read_text() for file in Path(pocket24.__file__).parent.rglob("*.py"))
    declared = re.findall(r'(?m)^    kind(?:: ClassVar\[str\])? = "(\w+)"', source)
    stored = execute(path, "SELECT DISTINCT kind FROM progress WHERE profile = 1")
    # Less those that are the console's own.
    assert set(declared) - {"turns", "wiring", "versus_seating"} == {kind for (kind,) in stored}


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [
        ("stars", "count", 4),
        ("rating", "log_pace", 1000),
        ("rating", "step", 0),
        ("rating", "knacks[0].technique", "'magic'"),
        ("versus_meetings", "won", -1),
        ("sprint_best", "total_ms", -1),
    ],
)
def test_bad_progress_costs_only_its_own_row(player, path, kind, field, value):
    where = f"WHERE profile = 1 AND kind = '{kind}'"
    execute(path, f"UPDATE progress SET state = json_set(state, '$.{field}', {value}) {where}")
    before = all_rows(path)
    assert player.switch_on("records", player=1).notice == "A save is lost"
    assert [row[:3] for row in before - all_rows(path)] == [("progress", 1, kind)]


def test_erasing_a_player_leaves_nothing_of_them(player, path):
    player.switch_on("settings", player=1).choose("erase", "yes")
    for table in KEYS:
        assert execute(path, f"SELECT * FROM {table} WHERE profile = 1") == []
    against_them = "SELECT state FROM progress WHERE kind = 'versus_meetings' AND key = '1'"
    assert execute(path, against_them) == []


def test_a_backup_carries_every_row(path, tmp_path):
    restore(check_copy(copy_of(path.parent)), tmp_path / "another")
    assert all_rows(tmp_path / "another" / FILE_NAME) == all_rows(path)


def test_a_rescue_carries_every_row(player, path):
    before = all_rows(path)
    overwrite(path, 0, bytes(100))
    assert player.switch_on().shows("kept aside")
    assert all_rows(path) == before
