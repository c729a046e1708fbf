"""A row that makes no sense costs only itself. One from a later release is left alone."""

import pytest

from pocket24.game.open_hand import open_hand_of
from pocket24.game.saves import SavedGame
from pocket24.store.saves import ROW_DROPPED
from pocket24.store.schema import KEYS
from support.player import new_game
from support.store_rounds import Stars, fill, miss_of, one_more, round_of


def read_everything(store):
    return (
        store.settings.chosen,
        store.saved_games(),
        store.tallies(),
        store.due_for_review(24, 13),
        store.records(),
        store.progress(Stars),
    )


@pytest.mark.parametrize(
    ("table", "edit"),
    [
        ("games", "state = json_set(state, '$.rounds', 11)"),
        ("games", "state = json_set(state, '$.code', 5)"),
        ("games", "state = '{'"),
        ("games", "state = CAST(x'ff' AS TEXT)"),
        ("misses", "hand = '106 9 13'"),
        ("misses", "hand = '1 6 9 14'"),
        ("misses", "times = 'many'"),
        ("misses", "whole = 2"),
        ("days", "day = '2026-13-01'"),
        ("days", "points = 'high'"),
        ("tallies", "best = 9e999"),
        ("tallies", "rounds = 9223372036854775807"),
        ("tallies", "right_rounds = 3"),
        ("tallies", "rules = x'00'"),
        ("settings", "value = '7'"),
        ("settings", "name = 'seconds', value = '0'"),
        ("progress", """state = '{"count": -1}'"""),
    ],
)
def test_only_the_bad_row_is_dropped_with_one_notice(disk, table, edit):
    fill(disk.store)
    disk.store.save(new_game("sprint"))
    disk.edit("DELETE FROM games WHERE mode = 'classic'")
    expected = {name: disk.rows(name) for name in KEYS} | {table: []}
    store = disk.edit(f"UPDATE {table} SET {edit}")
    read_everything(store)
    assert (store.take_notice(), len(disk.log), disk.set_aside) == (ROW_DROPPED, 1, [])
    assert {name: disk.rows(name) for name in KEYS} == expected
    read_everything(disk.restart())
    assert disk.store.take_notice() is None


@pytest.mark.parametrize("edit", ["misses SET hand = '106 9 13'", "tallies SET best = 9e999"])
def test_a_bad_record_is_told_of_at_the_start(disk, edit):
    fill(disk.store)
    assert disk.edit(f"UPDATE {edit}").take_notice() == ROW_DROPPED


def test_a_bad_open_hand_does_not_cost_the_game(disk):
    disk.store.save(new_game("classic"), open_hand=open_hand_of(round_of(ending=None), 0))
    store = disk.edit("UPDATE games SET open_hand = json_set(open_hand, '$.target', 0)")
    assert (store.saved_games()[0], store.take_notice()) == (
        SavedGame(new_game("classic")),
        ROW_DROPPED,
    )
    assert (store.saved_games()[0], store.take_notice()) == (SavedGame(new_game("classic")), None)


def test_a_count_begins_again_over_a_bad_row(disk):
    fill(disk.store)
    disk.edit("UPDATE progress SET state = ''")
    store = disk.edit("UPDATE misses SET times = 9e999, latest = 9e999")
    store.update_progress(Stars, one_more)
    store.save(new_game("classic"), miss_of(1, 6, 9, 13))
    assert (store.progress(Stars), store.records().missed[0].times) == (Stars(1), 1)
    assert store.take_notice() == ROW_DROPPED


def test_a_bad_row_that_its_key_does_not_find_is_dropped_all_the_same(disk):
    fill(disk.store)
    store = disk.edit("UPDATE misses SET hand = CAST(x'ff' AS TEXT)")
    assert (store.records().missed, disk.rows("misses"), store.saved_games()[0].game.score) == (
        [],
        [],
        10,
    )


@pytest.mark.parametrize(
    ("table", "values"),
    [
        ("settings", "1, 'contrast', '[1]'"),
        ("settings", """0, 'language', '"tlh"'"""),
        ("settings", "99, 'seconds', '30'"),
        ("games", "1, 'chess', '{', NULL"),
        ("tallies", "1, 'chess', 'blitz', 1, 1, 1, 1, 1, 1, 1, 1, 1, 1"),
        ("progress", "1, 'medals', '', '7'"),
    ],
)
def test_a_row_from_a_later_release_is_ignored_and_kept(disk, table, values):
    fill(disk.store)
    before, known = read_everything(disk.store), disk.rows(table)
    store = disk.edit(f"INSERT INTO {table} VALUES ({values})")
    (added,) = set(disk.rows(table)) - set(known)
    assert read_everything(store) == before
    fill(store)
    assert (store.take_notice(), added in disk.rows(table)) == (None, True)


def test_a_field_from_a_later_release_does_not_cost_the_row(disk):
    fill(disk.store)
    store = disk.edit("UPDATE games SET state = json_set(state, '$.jokers', 2)")
    assert (store.saved_games()[0].game.score, store.take_notice()) == (10, None)
