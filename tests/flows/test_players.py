"""Whose game it is."""

import pytest


def give_two_players_a_game(player):
    player.switch_on("classic").answer()
    player.quit()
    player.choose("players", "player_8", "icon", "star")
    player.begin("findall")


def test_with_one_player_power_on_does_not_ask_who_it_is(player):
    player.switch_on("classic").answer()
    player.switch_on().tap("#")
    assert (player.items, player.shows("Player 1")) == (["yes", "no"], True)


@pytest.mark.parametrize(
    ("number", "name", "mode"), [(1, "Player 1", "classic"), (8, "Player ★", "findall")]
)
def test_with_two_it_asks_and_each_gets_their_own_game(player, number, name, mode):
    give_two_players_a_game(player)
    player.switch_on().tap("#")
    assert player.items == ["player_1", "player_8", "someone_else"]
    player.choose(f"player_{number}")
    assert player.shows(name)
    player.choose("yes")
    assert (player.player, player.mode) == (number, mode)


def test_a_player_given_by_the_flag_is_not_asked_for(player):
    give_two_players_a_game(player)
    player.switch_on(player=1).tap("#")
    assert (player.scene, player.mode) == ("confirm", "classic")


def test_a_name_is_keyed_as_on_an_old_phone_and_shown_where_it_matters(player):
    player.open_menu().choose("settings", "name", "letters")
    player.tap("266")
    player.wait(1)
    player.tap("6629*#")
    player.open_menu()
    for screen in "records", "settings", "switch_off":
        player.choose(screen)
        assert player.shows("ANNA")
        player.tap("*")


def test_two_players_cannot_have_one_name(player):
    give_two_players_a_game(player)
    player.switch_on("name", player=1).choose("icon", "star")
    assert player.shows("Someone has that")


def test_erasing_one_player_leaves_the_other(player):
    give_two_players_a_game(player)
    player.quit()
    player.choose("settings", "erase", "yes")
    assert (player.shows("Player 8"), "resume" in player.items) == (True, False)
    player.choose("players", "player_1", "yes")
    assert player.score == 10
