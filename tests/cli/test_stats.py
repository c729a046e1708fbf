import csv
import io
import json
import re
from contextlib import closing

import pytest

from pocket24.cli import main
from pocket24.modes.learn.progress import award
from pocket24.modes.versus.meetings import Meetings
from pocket24.modes.versus.rules import Seat
from support.player import new_game
from support.store_rounds import Disk, execute, fill, miss_of, overwrite, round_of


@pytest.fixture
def disk(tmp_path):
    with closing((disk := Disk(tmp_path)).store):
        fill(disk.store)
        yield disk


def stats(capsys, directory, *flags):
    status = main(["stats", "--state-dir", str(directory), *flags])
    return status, *capsys.readouterr()


def csv_rows(capsys, directory):
    out = stats(capsys, directory, "--csv")[1]
    assert out.startswith("\N{BYTE ORDER MARK}round,")
    return list(csv.DictReader(io.StringIO(out[1:])))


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
    row = "Classic Type entry, 20 s a hand 2/4 Best 90 2 2.0 s 3.0 s"
    assert row in " ".join(out.split())
    assert "Missed 2×: 3 3 8 8\n" in out
    figures = json.loads(stats(capsys, player.state_dir, "--json")[1])
    assert figures["rounds"] == 4
    (profile,) = figures["profiles"]
    assert profile["most_missed"] == [{"hand": [3, 3, 8, 8], "target": 24, "times": 2}]
    (record,) = profile["records"]
    assert (record["rules"], record["best_streak"], record["timed"]) == ("type 20s", 2, 2)


def test_it_names_the_players_and_lets_each_mode_word_its_record(disk, capsys):
    disk.store.save(new_game("duel", score=3), player=8)
    out = stats(capsys, disk.directory)[1]
    assert "\nPlayer 1: ANN\n" in out
    assert "Won 1/1" in out.partition("\nPlayer 8\n")[2]
    profiles = json.loads(stats(capsys, disk.directory, "--json")[1])["profiles"]
    assert [profile["name"] for profile in profiles] == ["ANN", ""]


def test_it_shows_all_that_records_shows(disk, capsys):
    store = disk.store
    for card in range(1, 6):
        store.save(new_game("classic"), miss_of(card, 7, 7, 7))
    store.save(new_game("classic"), miss_of(3, 100)._replace(target=300, whole=True, subset=True))
    store.change("name", "BO", player=2)
    store.update_progress(Meetings, lambda _: Meetings(2, 1), "2")
    award(store, 1, 2)
    out = stats(capsys, disk.directory)[1]
    assert out.count("Missed 1×") == 7
    for line in (
        "Solved 1 of the 1,362 solvable hands",
        "Played on 1 day, last on 2026-03-09",
        "Lesson 1 ★★☆",
        "Versus against Player 2 (BO): won 2, lost 1",
        "Missed 1×: 3 100 for 300, whole steps, any of the cards",
    ):
        assert line in out
    (ann,) = json.loads(stats(capsys, disk.directory, "--json")[1])["profiles"]
    assert (ann["stars"], ann["lessons"][0]["stars"], ann["hands_solved"]) == (2, 2, 1)
    assert (len(ann["missed"]), len(ann["most_missed"]), ann["days"][0]["rounds"]) == (7, 3, 8)
    assert ann["keyed_records"][0]["name"] == "BO"


def test_it_gives_each_sprint_codes_best_time(player, capsys):
    for code, seconds in ("000292", 200), ("000195", 90), ("000195", 70):
        player.resume(new_game("sprint", rounds=9, total_ms=seconds * 1000, code=code))
        player.skip()
    out = stats(capsys, player.state_dir)[1]
    assert re.findall(r"Sprint (\d+ \d+: \d:\d)", out) == ["000 195: 1:4", "000 292: 3:5"]


def test_it_says_who_beat_whom_even_if_the_loser_never_buzzed(player, capsys):
    player.resume(new_game("versus", rounds=11, seats=(Seat(1), Seat(2), Seat())))
    player.answer()
    winner, loser = stats(capsys, player.state_dir)[1].split("\nPlayer 2\n")
    assert "against guests: won 1, lost 0\n  Versus against Player 2: won 1, lost 0" in winner
    assert loser == "  Versus against Player 1: won 0, lost 1\n"
    profiles = json.loads(stats(capsys, player.state_dir, "--json")[1])["profiles"]
    lost = {"kind": "versus_meetings", "key": "1", "name": "", "won": 0, "lost": 1}
    assert profiles[1]["keyed_records"] == [lost]


def test_csv_has_a_row_for_a_round_as_it_was_played(player, capsys):
    player.deal(1, 2, 3, 4)
    player.tap("1C2C3C4")
    player.wait(ms=2500 - 840)
    player.tap("#")
    (row,) = csv_rows(capsys, player.state_dir)
    assert ",".join(row) == (
        "round,player,name,mode,rules,hand,target,ending,hinted,seconds,answers,"
        "date,lesson,wrong_tries,timed,whole,subset"
    )
    *cells, seconds, answers = list(row.values())[:11]
    assert list(row.values())[11:] == ["", "", "0", "yes", "no", "no"]
    assert ",".join(cells) == "1,1,Player 1,classic,type 20s,1 2 3 4,24,solved,no"
    assert (round(float(seconds), 1), answers) == (2.5, "1*2*3*4=24")


def test_csv_has_every_round_of_a_long_history_in_order(disk, capsys):
    game = new_game("classic")
    with disk.store.one_write():
        for number in range(1100):
            disk.store.save(game, round_of(), player=1 + number % 2)
    rows = csv_rows(capsys, disk.directory)
    assert [int(row["round"]) for row in rows] == list(range(1, 1103))
    assert [row["name"] for row in rows[-2:]] == ["ANN", "Player 2"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(1)", "\t=1", "\r\n=1", "＝1", '=",="'])
def test_no_stored_text_becomes_a_formula(disk, capsys, text):
    disk.store.change("name", "1E5")
    execute(disk.path, f"UPDATE rounds SET mode = '{text}', hand = '{text}'")
    row = csv_rows(capsys, disk.directory)[0]
    assert (row["name"], row["mode"], row["hand"]) == ("'1E5", *[f"'{text.strip()}"] * 2)


def test_with_no_saves_it_counts_none_and_makes_no_file(tmp_path, capsys):
    status, out, _ = stats(capsys, tmp_path / "none", "--json")
    assert (status, json.loads(out)["rounds"], csv_rows(capsys, tmp_path)) == (0, 0, [])
    assert list(tmp_path.iterdir()) == []


def test_a_bad_row_is_named_and_left_out(disk, capsys):
    execute(disk.path, "UPDATE misses SET hand = '106 9 13'")
    status, out, error = stats(capsys, disk.directory)
    assert (status, "Classic" in out, "Missed" in out) == (0, True, False)
    assert ("'106 9 13' is not a hand" in error, len(disk.rows("misses"))) == (True, 1)


@pytest.mark.parametrize("flags", [[], ["--csv"]])
@pytest.mark.parametrize(
    ("words", "spoil"),
    [
        ("newer release", lambda path: execute(path, "PRAGMA user_version = 999")),
        ("damaged", lambda path: path.write_bytes(b"rubbish" * 99)),
        ("damaged", lambda path: overwrite(path, path.read_bytes().index(b"TABLE set"), b"\xd4")),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_alone(disk, capsys, words, spoil, flags):
    spoil(disk.path)
    contents = disk.path.read_bytes()
    status, out, error = stats(capsys, disk.directory, *flags)
    assert (status, out, error.count("\n"), disk.path.read_bytes()) == (2, "", 1, contents)
    assert words in error


def test_csv_and_json_do_not_go_together(tmp_path, capsys):
    assert stats(capsys, tmp_path, "--csv", "--json")[:2] == (2, "")
