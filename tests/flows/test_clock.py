"""The clock never forgives: time with the cards on show counts, or else the hand is untimed."""

import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from pocket24.config import Config, Idle
from pocket24.game.rating import Rating
from pocket24.store.files import FILE_NAME
from support.answer_keys import keys_for
from support.player import new_game


def rating_of(player):
    return player.simulation.console.session.saves.progress(Rating)


def recorded_rounds(player):
    with closing(sqlite3.connect(player.state_dir / FILE_NAME)) as saves:
        return saves.execute("SELECT profile, spent_ms, timed FROM rounds ORDER BY id").fetchall()


def bring_the_cards_back(player):
    if player.asleep:
        player.tap("5")
    if player.scene == "result":
        player.go_on()
    if player.scene == "pause":
        player.choose("resume")


@pytest.mark.parametrize("seed", range(8))
def test_no_recorded_time_is_less_than_the_time_on_show(player, seed):
    rng, mode = Random(seed), ("practice", "sprint")[seed % 2]
    player.config = Config(idle=Idle(0, 20))
    for number in 2, 1:
        player.switch_on(mode, player=number)
    on_show, ended = Counter(), []
    while len(ended) < 6:
        bring_the_cards_back(player)
        for _second in range(rng.choice((1, 3, 30))):
            player.wait(1)
            on_show[player.player] += 1000 * (not player.asleep)
        bring_the_cards_back(player)
        match rng.choice(("pause", "kill", "stop", "swap", "answer", "answer")):
            case "pause":
                player.pause()
                player.wait(50)
            case "kill":
                player.pull_the_plug()
                player.switch_on("resume")
            case "stop":
                player.switch_on("resume")
            case "swap":
                player.quit()
                player.choose("players", f"player_{3 - player.player}", "yes")
                player.options["player"] = player.player
            case "answer":
                player.answer()
                ended.append((player.player, on_show.pop(player.player)))
    for (who, shown_ms), (profile, spent_ms, timed) in zip(
        ended, recorded_rounds(player), strict=True
    ):
        assert profile == who
        assert spent_ms >= shown_ms or not timed


def test_a_hand_that_outlived_a_kill_is_untimed_and_says_why(player):
    player.switch_on("practice").wait(30)
    hand = player.hand
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.hand, player.shows("Power cut: untimed")) == (hand, True)
    player.answer()
    assert (player.shows("Untimed"), rating_of(player)) == (True, Rating())


def test_a_kill_on_a_result_leaves_the_next_hand_timed(player):
    player.switch_on("practice").answer()
    player.pull_the_plug()
    player.switch_on("resume").answer()
    assert [timed for *_rest, timed in recorded_rounds(player)] == [1, 1]


def test_hands_seen_in_an_abandoned_sprint_do_not_move_the_rating(player):
    def solve(hands):
        for _hand in range(hands):
            player.answer()
            player.go_on()

    player.switch_on("sprint")
    solve(3)
    before = rating_of(player)
    player.switch_on("sprint")
    solve(4)
    assert rating_of(player) == before
    solve(1)
    assert rating_of(player).rounds == before.rounds + 1


@pytest.mark.parametrize("mode", ["sprint", "today", "homework"])
def test_a_hand_answered_from_memory_sets_no_fastest_time(player, mode):
    for seconds in 40, 1:
        if player.switch_on(mode).scene == "name":
            player.type("ann\n")
        player.wait(seconds)
        player.answer()
    (tally,) = player.simulation.console.session.saves.tallies()
    assert (tally.right, tally.timed) == (2, 1)
    assert tally.fastest_ms >= 40_000


@pytest.mark.parametrize("way_back", [("resume",), ("quit", "resume")])
def test_the_holder_in_versus_cannot_think_in_a_pause(player, way_back):
    player.switch_on("versus").buzz(0)
    player.pause()
    assert player.shows("The clock runs on")
    player.wait(60)
    player.choose(*way_back)
    assert (player.turn, player.scores) == (None, [-1, 0])


def test_a_buzz_outlives_a_kill(player):
    player.switch_on("versus").buzz(1)
    player.pull_the_plug()
    assert player.switch_on("resume").turn == 1


def test_reading_my_answers_in_find_all_takes_time(player):
    player.deal(2, 4, 10, 12, mode="findall")
    player.answer()
    player.tap("A")
    player.wait(60)
    player.tap("*")
    player.skip()
    assert recorded_rounds(player)[0][1] > 60_000


def test_versus_says_what_a_wrong_sum_made(player):
    player.resume(new_game("versus"))
    for seat in 0, 1:
        player.buzz(seat)
        player.wait(1)
        player.tap(keys_for("*".join(map(str, player.hand)), (), "type"))
        assert player.shows(", not 24")
