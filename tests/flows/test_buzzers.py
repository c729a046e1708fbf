"""In Versus, a buzzer never lands in a line, and a line never buzzes."""

import pytest

from pocket24.modes.versus.rules import Seat
from support.answer_keys import right_keys
from support.player import new_game


@pytest.mark.parametrize("entry", ["type", "merge"])
@pytest.mark.parametrize("late", ["B", "2", "#", "777777777777", "7B2#"])
@pytest.mark.parametrize("seconds", [0.3, 0.9])
def test_late_and_hammered_buzzers_stay_out_of_the_line(player, entry, late, seconds):
    player.switch_on("versus", seats=4, entry=entry).wait(3)
    player.tap("7")
    player.wait(seconds)
    player.tap(late)
    assert (player.turn, player.entry) == (0, "")
    player.wait(1)
    player.answer()
    assert player.scores[0] > 0


@pytest.mark.parametrize("entry", ["type", "merge"])
@pytest.mark.parametrize("seconds_a_key", [0, 0.6])
def test_an_answer_may_begin_at_once_with_a_key_that_is_a_buzzer(player, entry, seconds_a_key):
    beginnings = set()
    for seed in range(12):
        player.switch_on("versus", seats=4, entry=entry, seed=seed).wait(3)
        player.tap("B")
        player.wait(0.3)
        keys = right_keys(player.state)
        beginnings.add(keys[0])
        for key in keys:
            player.tap(key)
            player.wait(seconds_a_key)
        assert player.scores[1] > 0, keys
    assert beginnings & set("72#")


@pytest.mark.parametrize("keys", ["B", "3B2"])
def test_a_first_key_just_after_too_late_buzzes_for_nobody(player, keys):
    player.switch_on("versus", seats=3).buzz(0)
    player.wait(3)
    for key in keys:
        player.tap(key)
        player.wait(1.2)
    assert (player.turn, player.scores) == (None, [-1, 0, 0])


def test_the_next_match_has_the_same_seats(player):
    player.switch_on("classic", player=5)
    player.switch_on("main", player=1).begin("versus")
    player.choose("seats", "seat_3", "player_5", "start")
    player.open_menu().begin("versus")
    player.choose("start")
    assert player.seats == [1, None, 5]


def test_a_tie_is_neither_a_win_nor_a_loss(player):
    player.resume(new_game("versus", rounds=11, seats=(Seat(2, score=9), Seat(1), Seat(3))))
    player.answer()
    saves = player.simulation.console.session.saves
    assert [(r.player, r.won, r.lost) for r in saves.records().rivals] == [(2, 0, 1)]
