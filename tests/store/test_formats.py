"""A file of each format that has been released opens whole. The fixtures never change."""

import shutil
from functools import partial
from itertools import combinations

import pytest

from pocket24.game.records import Day, Miss, Rival
from pocket24.store import schema
from pocket24.store.database import CANT_SAVE, DAMAGED
from pocket24.store.summary import summarise
from support.player import new_game
from support.store_rounds import FIXTURES, Stars, execute, full_disk, overwrite, round_of

FIRST_MODES = {"classic", "duel", "practice", "sprint", "findall"}
GAMES = {1: "classic", 2: "duel", 3: "practice", 4: "sprint"}


def columns_of(path, table):
    return {column[1] for column in execute(path, f"PRAGMA table_info({table})")}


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
        kept = columns_of(FIXTURES[version], table) & columns_of(disk.path, table)
        assert columns_of(FIXTURES[version], table) - kept <= {"right_ms", "slot"}
        query = f"SELECT {', '.join(kept)} FROM {table}"
        assert execute(disk.path, query) == execute(FIXTURES[version], query) != []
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
    assert (summary.rounds, summary.bad_rows) == (15 if version == 3 else 13, [])
    assert Miss((3, 3, 8, 8), 24, 2) in summary.players[0].missed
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
    assert [miss.hand for miss in store.records().missed] == [
        (5, 6, 7, 11),
        (1, 6, 9, 13),
        (3, 3, 8, 8),
    ]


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


def test_format_2s_rounds_have_no_date_and_give_the_hands_solved(disk):
    def solve_more():
        for hand, target, helped in (
            *[("1 1 12 13", 24, 0)] * 2,
            *(("1 1 1 8", 24, 1), ("1 1 1 24", 24, 0), ("1 3 8", 24, 0), ("1 1 1 7", 10, 0)),
        ):
            round_ = f"NULL, 7, 'practice', 'type', '{hand}', {target}, 'solved', {helped}, 9, ''"
            execute(disk.path, f"INSERT INTO rounds VALUES ({round_})")

    store = start_on(disk, 2, solve_more)
    store.play_as(7)
    assert (store.records().hands_solved, store.records().days) == (1, [])
    assert {row[10:] for row in disk.rows("rounds")} == {(0, 0, None, None, None, None)}


def test_format_3_has_dates_puzzles_and_a_game_in_each_mode(disk):
    store = start_on(disk, 3)
    store.play_as(5)
    records = store.records()
    assert records.days == [Day("2026-03-09", 2, 1, 2, 10_000, records.rating.points)]
    assert records.missed == [Miss((3, 6, 25, 50, 75, 100), 952, 1, whole=True, subset=True)]
    assert (records.hands_solved, records.rivals) == (1, [Rival(1, "ANN", 2, 1)])
    assert [saved.game.name for saved in store.saved_games()] == ["practice", "classic"]


def test_a_migrated_file_is_rescued_whole_without_its_first_page(disk):
    start_on(disk, 1)
    before = {table: disk.rows(table) for table in schema.KEYS}
    disk.restart(lambda: overwrite(disk.path, 0, bytes(4096)))
    assert {table: disk.rows(table) for table in schema.KEYS} == before


@pytest.mark.parametrize("version", FIXTURES)
def test_a_flipped_bit_in_the_formats_number_is_damage_and_costs_no_row(disk, version):
    start_on(disk, version)
    sound = {table: disk.rows(table) for table in schema.KEYS}
    for bit in 0, 1, 2, 7, 8, 31:
        number = (version ^ 1 << bit).to_bytes(4)
        store = start_on(disk, version, partial(overwrite, disk.path, 60, number))
        assert store.take_notice() == DAMAGED
        assert {table: disk.rows(table) for table in schema.KEYS} == sound


def test_no_two_formats_have_the_same_tables():
    """Or else a later release's file could be taken for one with a flipped bit."""
    assert all(one != other for one, other in combinations(schema.FORMATS.values(), 2))
