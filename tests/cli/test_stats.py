import json
import sqlite3
from contextlib import closing

from pocket24.cli import main
from pocket24.store.files import FILE_NAME


def stats(capsys, directory, *flags):
    status = main(["stats", "--state-dir", str(directory), *flags])
    return status, *capsys.readouterr()


def test_it_shows_records_streaks_times_and_the_hands_missed_most(player, capsys):
    for _ in range(2):
        player.deal(3, 3, 8, 8, score=90)
        player.skip()
    for seconds in 2, 4:
        player.deal(1, 2, 3, 4, score=10)
        player.tap("1C2C3C4")
        player.wait(ms=seconds * 1000 - 840)
        player.tap("#")
    _, out, _ = stats(capsys, player.state_dir)
    assert "Classic type 20s 2/4 90 2 2.0 s 3.0 s Missed 2×: 3 3 8 8" in " ".join(out.split())
    figures = json.loads(stats(capsys, player.state_dir, "--json")[1])
    assert figures["rounds"] == 4
    (profile,) = figures["profiles"]
    assert profile["most_missed"] == [{"hand": [3, 3, 8, 8], "target": 24, "times": 2}]
    assert profile["records"][0]["best_streak"] == 2


def test_with_no_saves_it_counts_none_and_makes_no_file(tmp_path, capsys):
    status, out, _ = stats(capsys, tmp_path / "none", "--json")
    assert (status, json.loads(out)["rounds"], list(tmp_path.iterdir())) == (0, 0, [])


def test_a_damaged_or_newer_file_is_named_and_left_alone(tmp_path, capsys):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
    for words, contents in ("newer release", path.read_bytes()), ("damaged", b"rubbish" * 99):
        path.write_bytes(contents)
        status, _, error = stats(capsys, tmp_path)
        assert (status, error.count("\n"), path.read_bytes()) == (2, 1, contents)
        assert words in error
