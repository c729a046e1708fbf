"""Nothing that a player does by accident loses a line, a life or a game."""

from itertools import product
from random import Random

import pytest

from pocket24.config import KEYS
from support.player import new_game


@pytest.mark.parametrize(("entry", "keys"), [("type", "#13C13B1#D"), ("merge", "1A2C3")])
def test_holding_the_star_pauses_and_keeps_the_line(player, entry, keys):
    player.switch_on("classic", entry=entry).tap(keys)
    line, table = player.entry, player.cards
    player.hold("*")
    assert player.scene == "pause"
    player.choose("resume")
    assert (player.entry, player.cards) == (line, table)


def test_a_star_held_on_an_empty_line_stays_in_the_pause_menu(player):
    player.switch_on("classic").hold("*")
    assert player.scene == "pause"


def test_the_first_deletion_says_how_to_pause(player):
    player.switch_on("classic").tap("1A2*")
    assert player.shows("Hold [*] to pause")
    player.tap("*")
    assert not player.shows("Hold")


@pytest.mark.parametrize("lives", [3, 1])
def test_typing_through_a_time_out_dismisses_nothing(player, lives):
    player.deal(1, 2, 3, 4, lives=lives)
    player.wait(19.5)
    for key in "#1A2A3#C4##":
        player.tap(key)
        player.wait(0.7)
    assert (player.scene, player.verdict, player.shows("Hold [#]")) == ("result", "timeout", True)
    player.wait(1)
    assert not player.shows("Hold")
    player.tap("#")
    assert (player.scene, player.entry) == ("play" if lives > 1 else "over", "")


@pytest.mark.parametrize("seed", range(5))
def test_no_typing_in_the_pause_menu_costs_a_life_a_hint_or_the_game(player, seed):
    player.deal(1, 2, 3, 4, score=10, rounds=1)
    rng = Random(seed)
    for item in "hint", "skip", "quit":
        player.switch_on("resume", player=1).tap("1**")
        player.choose(item)
        for _key in range(60):
            if player.scene != "play":
                player.tap(rng.choice(KEYS.replace("*", "")))
    player.switch_on("resume")
    player.tap("*" * len(player.entry))
    player.answer()
    assert (player.mode, player.score, player.lives) == ("classic", 20, 3)


WAYS_TO_A_LOSS = [
    ("hint",),
    ("skip",),
    ("quit", "settings", "erase"),
    ("quit", "switch_off"),
]


@pytest.mark.parametrize("way", WAYS_TO_A_LOSS)
def test_no_loss_is_one_key_pressed_or_held_again(player, way):
    player.deal(1, 2, 3, 4, score=10, rounds=1)
    player.pause()
    player.choose(*way)
    for key, press in product("#123456789", (player.tap, player.hold)):
        press(key)
    player.tap("D")
    assert (player.items, player.shows("Player 1")) == (["yes", "no"], True)


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [("0#", "missed_solution"), ("1C2C3C4#", "correct"), ("#1A2A3#C4#", "correct")],
)
def test_a_doubled_hash_on_a_result_does_no_harm(player, keys, verdict):
    player.deal(1, 2, 3, 4)
    player.pause()
    player.tap("##")
    assert player.entry == ""
    player.tap(keys)
    assert (player.scene, player.verdict) == ("result", verdict)


def test_a_bracket_that_a_program_sends_early_counts_as_any_other(player):
    player.deal(1, 2, 3, 4)
    player.pause()
    player.tap("#" + "#1A3#C#2A4#")
    assert (player.scene, player.entry) == ("play", "(1+3)*(2+4)")


def test_a_bracket_that_was_meant_is_closed_and_not_submitted(player):
    player.deal(1, 2, 3, 4)
    player.tap("#1C2C3C4#")
    assert (player.scene, player.entry) == ("play", "(1*2*3*4)")


def test_a_new_game_asks_during_a_duels_first_pose(player):
    player.switch_on("duel").answer()
    player.go_on()
    player.quit()
    player.choose("play", "duel")
    assert player.shows("Your Duel game will be lost")


def test_a_new_game_asks_if_only_a_line_would_be_lost(player):
    player.switch_on("practice").tap("1A")
    player.quit()
    player.choose("play", "practice")
    assert player.items == ["yes", "no"]


@pytest.mark.parametrize(("rival_score", "games"), [(2, "Won 0/1"), (1, "Won 0/0")])
def test_a_duel_given_up_while_behind_is_a_loss(player, rival_score, games):
    player.resume(new_game("duel", score=1, rival_score=rival_score))
    player.answer()
    player.quit()
    player.switch_on("duel").quit()
    player.choose("records")
    assert games in " ".join(player.read_pages())


def test_a_digit_starts_a_refused_code_afresh(player):
    player.open_menu().begin("sprint")
    code = player.entry
    player.tap(f"111111#{code}#")
    assert (player.scene, player.code) == ("play", code)


@pytest.mark.parametrize(("refused", "entry"), [("2#11#", "2 7"), ("1#1#1#1#", "7")])
def test_a_digit_starts_a_refused_card_or_hand_afresh(player, refused, entry):
    player.resume(new_game("duel", posing=True))
    player.tap(refused + "7")
    assert player.entry == entry


@pytest.mark.parametrize("keys", ["0#", "*0#"])
def test_the_hint_that_says_to_press_zero_can_be_obeyed(player, keys):
    player.deal(1, 1, 2, 3)
    player.tap("1A")
    player.take_a_hint()
    assert player.shows("Press [0], then [#]")
    player.tap(keys)
    assert (player.scene, player.verdict) == ("result", "correct")


@pytest.mark.parametrize(
    ("mode", "cost"),
    [("classic", "a ♥ life"), ("duel", "this bout"), ("sprint", "30 seconds")],
)
def test_a_claim_and_a_skip_say_what_they_cost(player, mode, cost):
    player.switch_on(mode).tap("0")
    assert player.shows(cost)
    player.tap("**")
    player.choose("skip")
    assert player.shows(cost)


@pytest.mark.parametrize("mode", ["classic", "practice"])
@pytest.mark.parametrize("keys", ["5A4A7A8#", "2A2#", "3C#2A6#A1#", "6A#1B2#"])
def test_a_sum_typed_on_after_one_deletion_too_many_chooses_nothing(player, mode, keys):
    player.switch_on(mode).tap("1**" + keys)
    assert (player.scene, player.shows("Hold [#]")) == ("pause", True)
    player.choose("resume")
    assert player.scene == "play"


def test_a_slow_typist_keeps_a_time_outs_result_up(player):
    player.deal(1, 2, 3, 4)
    player.wait(22)
    player.tap("3C4#")
    assert (player.scene, player.verdict) == ("result", "timeout")
