"""The keyboard on screens that take no plain sum: buzzers, guided steps, names and menus."""

import pytest

from pocket24 import solve
from pocket24.game.names import LONGEST_NAME
from support.desk import Desk


@pytest.fixture
def desk(player):
    return Desk(player)


@pytest.fixture
def open_hand(player):
    player.switch_on("versus", seats=4)
    player.wait(3)


@pytest.fixture
def naming(player):
    player.open_menu()
    player.choose("settings", "name", "letters")


@pytest.mark.usefixtures("open_hand")
@pytest.mark.parametrize(
    ("typed", "seat"), [("7", 0), ("b", 1), ("B", 1), ("2", 2), ("#", 3), ("\n", 3)]
)
def test_a_buzzer_takes_the_hand_and_the_late_ones_type_nothing(player, desk, typed, seat):
    desk.type(typed + "\n7")
    player.wait(ms=300)
    assert (player.turn, player.entry) == (seat, "")
    desk.type(solve(player.hand)[0].text + "\n")
    assert player.verdict == "correct"


@pytest.mark.usefixtures("open_hand")
@pytest.mark.parametrize(("typed", "seat"), [("b", 1), ("2", 2), ("\n", 3)])
def test_the_end_of_a_wrong_answer_buzzes_for_nobody(player, desk, typed, seat):
    player.buzz(0)
    assert sum(player.hand) != 24
    desk.type("+".join(map(str, player.hand)) + "=24\n")
    assert (player.scores[0], player.turn) == (-1, None)
    player.wait(ms=300)
    desk.type(typed)
    assert player.turn == seat


@pytest.mark.usefixtures("open_hand")
def test_a_slip_that_runs_out_of_time_does_not_block_the_buzzers(player, desk):
    player.buzz(0)
    desk.type("9+3)*3")
    player.wait(20)
    desk.type("b")
    assert (player.turn, desk.slip) == (1, None)


@pytest.mark.parametrize("entry", ["type", "merge"])
@pytest.mark.parametrize("spelling", ["abcd#*", "+-x/\n⌫"], ids=["labels", "meanings"])
def test_every_guided_step_takes_the_key_that_it_names(player, desk, entry, spelling):
    player.switch_on("learn", entry=entry)
    asked = set()
    while player.state.get("lesson", 0) <= 7:
        player.wait_for_keys_to_count()
        if key := player.next_key:
            asked.add(key)
            desk.pressed = ""
            desk.type(key.translate(str.maketrans("ABCD#*", spelling)))
            assert (desk.pressed, desk.slip) == (key, None)
        elif player.scene == "play":
            player.answer()
        else:
            desk.type("\n")
    assert asked >= set("ABCD#*" if entry == "type" else "AB*")


@pytest.mark.usefixtures("naming")
@pytest.mark.parametrize(
    ("typed", "name"),
    [("Anna", "ANNA"), ("Max", "MAX"), ("ｂｏ", "BO"), ("a22b", "ABB"), ("Jx⌫o", "JO")],
)
def test_a_name_is_typed_in_letters(player, desk, typed, name):
    desk.type(typed)
    assert player.entry == name
    desk.type("\n")
    assert player.shows(name)
    assert player.scene == "menu"


@pytest.mark.usefixtures("naming")
def test_a_name_says_what_it_cannot_take_and_escape_leaves_it(player, desk):
    desk.type("Zoé")
    assert (player.entry, desk.slip) == ("ZO", ("not_a_letter", ""))
    desk.type("s" * LONGEST_NAME)
    assert player.entry == "ZO".ljust(LONGEST_NAME, "S")
    desk.type("⎋")
    assert player.items == ["letters", "icon", "later"]


def test_outside_a_round_a_star_goes_back_as_the_legend_says(player, desk):
    player.switch_on("practice")
    desk.type("3*⎋*8")
    assert (player.scene, player.entry) == ("play", "3*8")
