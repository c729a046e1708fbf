"""What the game may ask of the saves, on a sound disk."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pocket24.game.open_hand import open_hand_of
from pocket24.game.records import Miss
from pocket24.game.saves import SavedGame
from pocket24.store.files import default_state_dir
from support.player import new_game
from support.store_rounds import Stars, miss_of, one_more, round_of, variant

GAME = new_game("classic")


def test_each_player_has_their_own_settings_and_the_console_has_the_rest(disk):
    disk.store.change("seconds", 30)
    disk.store.change("seconds", 45, player=8)
    disk.store.change("sound", False, player=8)
    store = disk.restart()
    assert [store.settings_of(player).seconds for player in (1, 2, 8)] == [30, 20, 45]
    assert (store.settings.sound, store.settings_of(8).profile) == (False, 8)


def test_playing_as_someone_is_not_saved_and_a_choice_ends_it(disk):
    disk.store.play_as(3)
    disk.store.save(GAME, round_of())
    assert disk.store.settings.profile == 3
    store = disk.restart()
    assert (store.settings.profile, store.players_in_use()) == (1, [3])
    store.play_as(3)
    store.change("profile", 2)
    assert store.settings.profile == 2


def test_a_player_is_in_use_with_a_name_a_record_progress_or_a_game(disk):
    store = disk.store
    assert (store.players_in_use(), store.has_been_played) == ([], False)
    store.change("seconds", 30)
    store.change("name", "BO", player=2)
    store.save(new_game("classic", lives=0), player=3)
    store.update_progress(Stars, one_more, player=5)
    store.save(GAME, player=8)
    assert (store.players_in_use(), store.has_been_played) == ([2, 3, 5, 8], True)


def test_an_open_hand_is_kept_until_a_save_without_one(disk):
    hand = open_hand_of(round_of(ending=None).hinted(), 0)
    disk.store.save(GAME, open_hand=hand)
    assert disk.restart().saved_games()[0] == SavedGame(GAME, hand)
    disk.store.save(GAME)
    assert disk.restart().saved_games()[0] == SavedGame(GAME, None)


def test_a_player_keeps_one_game_in_each_mode_and_the_latest_comes_first(disk):
    store, duel, later = disk.store, new_game("duel"), new_game("classic", score=10)
    for game in GAME, duel, later:
        store.save(game)
    assert store.saved_games() == [SavedGame(later), SavedGame(duel)]
    store.save(new_game("classic", lives=0))
    assert store.saved_game(type(GAME)) is None
    assert store.saved_game(type(duel)) == SavedGame(duel)


def test_a_shared_game_replaces_nobodys_and_counts_only_for_a_named_player(disk):
    store, shared = disk.store, replace(variant("findall", shared=True), score=7)
    store.save(GAME)
    store.save(shared, round_of())
    store.save(shared, round_of(), player=2)
    assert [saved.game.score for saved in store.saved_games()] == [7, 0]
    assert store.saved_game(type(GAME)).game == GAME
    assert (store.tallies(), len(disk.rows("rounds"))) == ([], 1)
    assert [(tally.right, tally.best) for tally in store.tallies(2)] == [(1, None)]


def test_missed_hands_come_latest_first_and_are_due_until_solved(disk):
    store, first, second, third = disk.store, (3, 3, 8, 8), (1, 5, 5, 5), (4, 4, 10, 10)
    for hand in first, second, third, first:
        store.save(GAME, miss_of(*hand))
    assert store.records().missed == [Miss(first, 24, 2), Miss(third, 24, 1), Miss(second, 24, 1)]
    assert store.due_for_review(24, 13) == [second, third, first]
    store.save(GAME, round_of(*second))
    assert (store.due_for_review(24, 9), len(store.records().missed)) == ([first], 3)


def test_a_mode_that_is_not_reviewed_adds_no_miss(disk):
    disk.store.save(variant("practice", reviewed=False), miss_of())
    assert (disk.rows("misses"), len(disk.rows("rounds"))) == ([], 1)


def test_a_review_deals_only_puzzles_of_the_same_size_and_rules(disk):
    store, four, six = disk.store, (3, 3, 8, 8), (1, 2, 3, 4, 75, 100)
    store.save(GAME, miss_of(3, 8))
    store.save(GAME, miss_of(*four)._replace(whole=True))
    store.save(GAME, miss_of(*six)._replace(whole=True, subset=True))
    store.save(GAME, round_of(*four))
    assert store.due_for_review(24, 100) == store.due_for_review(24, 100, 6, whole=True) == []
    assert store.due_for_review(24, 100, 2) == [(3, 8)]
    assert store.due_for_review(24, 100, whole=True) == [four]
    assert store.due_for_review(24, 100, 6, whole=True, subset=True) == [six]


def test_a_round_records_its_puzzle_date_lesson_wrong_tries_and_clock(disk):
    played = round_of(100, 7, target=700, whole=True, wrong_tries=3, timed=False, lesson=4)
    disk.store.save(GAME, played)
    disk.today = None
    disk.store.save(GAME, round_of())
    dated, undated = disk.rows("rounds")
    assert dated[4:6] + dated[10:] == ("7 100", 700, 1, 0, "2026-03-09", 4, 3, 0)
    assert undated[10:] == (0, 0, None, None, 0, 1)


def test_progress_is_kept_by_player_and_key(disk):
    for key in "a", "b", "a":
        disk.store.update_progress(Stars, one_more, key)
    store = disk.restart()
    assert store.all_progress(Stars) == {"a": Stars(2), "b": Stars(1)}
    assert store.progress(Stars, "a") == Stars(2)
    assert store.progress(Stars) == store.progress(Stars, "a", player=2) == Stars()


def test_one_write_is_one_commit_and_sees_its_own_changes(commits, disk):
    store, count = disk.store, []
    commits.append(lambda: count.append(1))
    with store.one_write():
        store.update_progress(Stars, one_more)
        assert store.progress(Stars) == Stars(1)
        store.save(GAME, round_of())
        store.update_progress(Stars, one_more)
        assert disk.rows("rounds") == []
    assert (len(count), store.progress(Stars), len(disk.rows("rounds"))) == (1, Stars(2), 1)


def is_open(database):
    with suppress(sqlite3.ProgrammingError):
        return database.total_changes >= 0
    return False


def test_a_commit_waits_until_the_card_has_it(disk, monkeypatch):
    """No test can pull a real plug, so this asks the connection that writes."""
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda *args, **rest: opened.append(connect(*args, **rest)) or opened[-1],
    )
    disk.restart().save(GAME)
    (writer,) = filter(is_open, opened)
    assert writer.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
    assert writer.execute("PRAGMA journal_mode").fetchone() == ("truncate",)


def test_the_state_directory_is_systemds_or_else_the_users(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("STATE_DIRECTORY", "/var/lib/pocket24")
    assert default_state_dir() == Path("/var/lib/pocket24")
    monkeypatch.delenv("STATE_DIRECTORY")
    assert default_state_dir().is_relative_to(tmp_path)
