"""A file of each format that has been released opens whole. The fixtures never change."""

import shutil

import pytest

from pocket24.game.records import Miss
from pocket24.store import schema
from pocket24.store.database import CANT_SAVE
from pocket24.store.summary import summarise
from support.player import new_game
from support.store_rounds import FIXTURES, Stars, execute, full_disk, overwrite, round_of

FIRST_MODES = {"classic", "duel", "practice", "sprint", "findall"}
GAMES = {1: "classic", 2: "duel", 3: "practice", 4: "sprint"}


def start_on(disk, version, then=lambda: None):
    def put_in_place():
        shutil.copy(FIXTURES[version], disk.path)
        then()

    return disk.restart(put_in_place)


@pytest.mark.parametrize("version", FIXTURES)
@pytest.mark.parametrize("header", [b"", b"\0" * 100], ids=["sound", "with no header"])
def test_every_row_is_there_and_can_be_read(disk, version, header):
    store = start_on(disk, version, lambda: overwrite(disk.path, 0, header))
    assert bool(store.take_notice()) == bool(header)
    for table in schema.KEYS.keys() & schema.FORMATS[version]:
        stored = execute(FIXTURES[version], f"SELECT * FROM {table}")
        assert [row[: len(stored[0])] for row in disk.rows(table)] == stored
    assert (store.settings.language, store.settings.seconds) == ("en", 30)
    assert {tally.mode for tally in store.tallies()} == FIRST_MODES
    for player, mode in GAMES.items():
        store.play_as(player)
        assert store.saved_games()[0].game.name == mode
    assert store.take_notice() is None


@pytest.mark.parametrize("version", FIXTURES)
def test_every_players_game_goes_on(player, version):
    player.state_dir.mkdir()
    shutil.copy(FIXTURES[version], player.state_dir / "pocket24.sqlite3")
    player.switch_on("resume", language=None)
    assert (player.score, player.level, player.lives, player.remaining_ms) == (40, 2, 2, 30_000)
    for number, mode in GAMES.items():
        player.switch_on("resume", player=number)
        assert (player.mode, player.notice) == (mode, None)


@pytest.mark.parametrize("version", FIXTURES)
def test_stats_reads_it_and_leaves_it_as_it_is(tmp_path, version):
    path = shutil.copy(FIXTURES[version], tmp_path / "saves")
    summary = summarise(path)
    assert (summary.rounds, summary.bad_rows) == (13, [])
    assert summary.profiles[0].most_missed[0] == Miss((3, 3, 8, 8), 24, 2)
    assert path.read_bytes() == FIXTURES[version].read_bytes()


def test_format_1s_means_lose_their_no_solution_rounds(disk):
    def claim_rightly():
        round_ = "NULL, 1, 'classic', 'type 30s', '1 1 1 1', 24, 'no_solution', 0, 200, ''"
        execute(disk.path, f"INSERT INTO rounds VALUES ({round_})")
        counted = "rounds = 6, right_rounds = 5, right_ms = 4754"
        execute(disk.path, f"UPDATE tallies SET {counted} WHERE rules = 'type 30s'")

    tally = start_on(disk, 1, claim_rightly).tallies()[0]
    assert (tally.right, tally.fastest_ms, tally.average_ms) == (5, 1077, 4554 // 4)


def test_format_1s_misses_get_their_order_from_the_rounds(disk):
    store = start_on(disk, 1, lambda: execute(disk.path, "UPDATE misses SET due_since = NULL"))
    assert [miss.hand for miss in store.missed()] == [(5, 6, 7, 11), (1, 6, 9, 13), (3, 3, 8, 8)]


def test_format_1_is_played_on_a_full_disk_and_migrated_once_there_is_room(disk):
    start_on(disk, 1).close()
    shutil.copy(FIXTURES[1], disk.path)
    with full_disk():
        store = disk.restart()
        assert (store.take_notice(), store.saved_games()[0].game.score) == (CANT_SAVE, 40)
        store.save(new_game("classic"), round_of())
    disk.restart()
    assert len(disk.rows("rounds")) == 14


def test_format_2_has_names_open_hands_and_progress(disk):
    store = start_on(disk, 2)
    assert (store.settings.name, store.progress(Stars, "first")) == ("ANN", Stars(3))
    store.play_as(8)
    hand = store.saved_games()[0].open_hand
    assert (hand.line, len(hand.finds), hand.helped) == ("8*", 1, True)
