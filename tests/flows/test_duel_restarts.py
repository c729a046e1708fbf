"""A duel that is switched off, or loses its power, at each of its steps."""

import pytest

from support.player import new_game

LAST_BOUT = {"rival": "medium", "score": 2, "rival_score": 2, "posing": True}


def matches(player):
    (tally,) = player.simulation.console.session.saves.tallies()
    return tally.wins, tally.games


@pytest.mark.parametrize(("player_ms", "wins"), [(900, 1), (None, 0)])
def test_the_winner_is_shown_after_a_restart_and_counted_once(player, player_ms, wins):
    player.resume(new_game("duel", player_ms=player_ms, **LAST_BOUT))
    player.pose(6, 6, 6, 6)
    for _ in range(2):
        player.pull_the_plug()
        player.switch_on("resume")
        assert (player.scene, player.score, matches(player)) == ("result", 2 + wins, (wins, 1))
    player.go_on()
    assert player.shows("You win the match" if wins else "I win the match")
    assert player.switch_on("resume").scene == "menu"
    assert matches(player) == (wins, 1)


def test_a_new_duel_does_not_count_the_unseen_loss_again(player):
    player.resume(new_game("duel", **LAST_BOUT | {"score": 0}))
    player.pose(6, 6, 6, 6)
    player.switch_on("duel")
    assert matches(player) == (0, 1)


@pytest.mark.parametrize("posed", [(6, 6, 6, 6), (3, 3, 8, 8)])
def test_a_bout_whose_hand_outlived_a_power_cut_is_a_draw(player, posed):
    player.resume(new_game("duel", rival="medium"))
    player.wait(19)
    player.pull_the_plug()
    player.switch_on("resume").answer()
    player.go_on()
    player.pose(*posed)
    player.go_on()
    assert (player.score, player.rival_score, player.player_ms) == (0, 0, None)
    assert player.shows("Power cut: a draw")


def test_a_half_keyed_pose_is_kept(player):
    player.resume(new_game("duel", posing=True))
    player.tap("3#3#8")
    assert player.switch_on("resume").entry == "3 3 8"
    player.tap("#")
    player.hold("*")
    player.choose("quit", "resume")
    player.tap("8#")
    assert (player.scene, player.hand) == ("thinking", [3, 3, 8, 8])
