"""Whose game it is."""

import pytest

from support.player import new_game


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


def test_erasing_one_player_leaves_the_console_with_the_other(player):
    give_two_players_a_game(player)
    player.quit()
    player.choose("settings", "erase", "yes")
    assert player.player == 1
    player.choose("resume")
    assert player.score == 10


def test_backing_out_of_a_new_player_gives_the_console_back(player):
    player.switch_on("classic").quit()
    player.choose("players", "player_3")
    player.tap("**")
    assert (player.scene, player.player) == ("menu", 1)
    assert player.open_menu().player == 1


def test_backing_out_of_who_plays_next_gives_the_console_back(player):
    player.resume(new_game("sprint", rounds=9))
    player.answer()
    player.go_on()
    player.go_on()
    player.choose("player_5")
    player.tap("*")
    assert (player.shows("Who plays next?"), player.player) == (True, 1)


def test_a_new_child_is_led_to_lesson_one_past_the_others_match(player):
    player.switch_on("versus").quit()
    player.choose("players", "player_3", "later")
    player.tap("##")
    assert (player.mode, player.lesson) == ("learn", 1)


def test_picking_a_mode_again_leads_back_to_its_unfinished_game(player):
    player.switch_on("classic").answer()
    player.switch_on("practice").quit()
    player.choose("play", "classic")
    player.tap("#")
    assert (player.scene, player.mode, player.score) == ("play", "classic", 10)
