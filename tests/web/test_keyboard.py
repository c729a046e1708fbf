"""Typing as on paper, into the real console on simulated time."""

import re
from random import Random

import pytest

from pocket24 import solve
from pocket24.game.entry import LONGEST_LINE
from pocket24.sim.web.keyboard import LULL_MS
from pocket24.sim.web.paper import Slip
from support.desk import Desk


@pytest.fixture
def desk(player):
    return Desk(player)


@pytest.mark.parametrize(
    "typed",
    [
        "(13-10)*8/1\n",
        "(K-10)*8/A\n",
        "( k - 10 ) x 8 / 1 = 24\n",
        "=[13−10]×8÷1=",
        "（１３－１０）＊８／１＝２４",
        "(13-10)*8/1=24/1=24\n",
        "#13b10#c8d1#",
        "(Q+⌫⌫K-10)*J⌫8/1\n",
        "(13-10))*8⌫⌫⌫*8/1\n",
        "(13-10\n)*8/1\n",
    ],
)
def test_every_way_to_write_an_answer_is_judged_and_leaves_the_result_on_show(player, desk, typed):
    player.deal(1, 8, 10, 13, mode="practice")
    desk.type(typed)
    assert (player.scene, player.verdict, desk.slip) == ("result", "correct", None)
    assert desk.pressed.endswith("D1#")


@pytest.mark.parametrize(
    ("typed", "line", "slip", "held"),
    [
        ("(9+3*3-12\n", "(9+3*3-12", "unclosed", ""),
        ("(9+3*3-12=24\n", "(9+3*3-12", "unclosed", "=24"),
        ("9+3)*3\n", "9+3", "unopened", ")*3"),
        ("3*2(6-2)\n", "3*2", "sign_missing", "(6-2)"),
        ("(1+2)(3+5)\n", "(1+2)", "sign_missing", "(3+5)"),
        ("(1+2)8\n", "(1+2)", "sign_missing", "8"),
        ("9+10+8+\n", "9+10+8+", "number_missing", ""),
        ("(9+)3\n", "(9+", "number_missing", ")3"),
        (")", "", "number_missing", ")"),
        ("1 2*2\n", "1", "sign_missing", "2*2"),
        ("A3\n", "1", "sign_missing", "3"),
        ("1Q\n", "1", "sign_missing", "Q"),
        ("1.2*2\n", "1", "unknown", ".2*2"),
        ("1^2#", "1", "unknown", "^2#"),
        ("1²", "1", "unknown", "²"),
        ("4!\n", "4", "unknown", "!"),
        ("1+2←", "1+2", "cursor", ""),
    ],
)
def test_a_slip_is_named_and_nothing_is_submitted(player, desk, typed, line, slip, held):
    player.switch_on("practice")
    desk.type(typed)
    assert (player.entry, player.verdict, desk.slip) == (line, None, (slip, held))


def test_whatever_is_typed_the_line_and_the_held_text_spell_it(player, desk):
    player.switch_on("practice")
    random = Random(24)
    for _ in range(60):
        typed = "".join(random.choices("123456789+-*/(())).^", k=random.randint(1, 9)))
        desk.type(typed + "\n")
        assert player.entry + (desk.slip[1] if desk.slip else "") == typed
        desk.type("↻" * 10)
        assert (player.scene, player.entry, desk.slip) == ("play", "", None)


def test_an_a_is_an_ace_where_a_number_is_due_and_else_a_plus(player, desk):
    player.switch_on("practice")
    desk.type("(Aa2)*a")
    assert player.entry == "(1+2)*1"


def test_a_wrong_answer_is_not_lengthened_by_what_follows_its_equals_sign(player, desk):
    player.deal(2, 2, 11, 13, mode="practice")
    desk.type("2+2+13+11=")
    player.wait(3)
    desk.type("24")
    assert (player.entry, player.verdict, desk.slip) == ("2+2+13+11", "wrong_value", None)
    desk.type("⌫")
    assert player.entry == "2+2+13+1"


def test_working_in_steps_is_not_read_as_one_sum(player, desk):
    player.deal(1, 2, 3, 4)
    desk.type("1+2+3=6*4\n")
    assert (player.entry, desk.slip) == ("1+2+3", ("after_equals", "=6*4"))


def test_enter_goes_on_from_a_result_once_the_typing_has_stopped(player, desk):
    player.deal(1, 2, 3, 4)
    desk.type("1*2*3*4=24")
    player.wait(ms=LULL_MS)
    desk.type("\n\n")
    assert (player.scene, player.entry) == ("play", "")


@pytest.mark.parametrize("ending", ["=", "=24", "= 24\n"])
def test_in_find_all_the_next_answer_starts_clean(player, desk, ending):
    player.deal(2, 4, 8, 10, mode="findall")
    desk.type(solve(player.hand)[0].text + ending + "2*8")
    assert (player.found, player.entry) == (1, "2*8")
    desk.type("↻↻↻a")
    assert player.scene == "finds"


def test_only_enter_or_equals_confirms_no_solution(player, desk):
    player.switch_on("practice")
    desk.type("0(")
    assert (player.scene, player.entry) == ("play", "(")
    desk.type("⌫0\n")
    assert player.verdict == "missed_solution"


def test_a_key_that_the_console_refuses_does_not_vanish(player, desk):
    player.switch_on("practice")
    desk.type("1" * LONGEST_LINE + "+2\n")
    assert desk.slip == ("refused", "+2")


def test_a_sum_typed_into_merge_merges_nothing(player, desk):
    player.switch_on("practice", entry="merge")
    cards = player.cards
    desk.type("(1+2)*3")
    assert (player.cards, desk.slip) == (cards, ("by_place", "(1+2)*3"))
    desk.type("⌫" * 7 + "3*8+1")
    assert (player.cards, desk.slip) == (cards, ("by_place", "8+1"))
    desk.type("⌫⌫⌫1")
    assert player.cards.count(None) == 1


@pytest.mark.parametrize("typed", ["1 3 12 13\n", "1, 3, 12, 13\n", "A3QK\n", "1\n3#q k="])
def test_a_hand_is_posed_as_it_is_written(player, desk, typed):
    player.switch_on("ask")
    desk.type(typed)
    assert (player.scene, player.hand) == ("result", [1, 3, 12, 13])


def test_a_decimal_is_not_posed_as_a_whole_number(player, desk):
    player.switch_on("ask")
    desk.type("1.5\n")
    assert (player.entry, desk.slip) == ("1", ("not_a_card", ".5"))


def test_escape_pauses_with_the_line_whole_and_resumes(player, desk):
    player.switch_on("practice")
    desk.type("8/(3⎋")
    assert player.scene == "pause"
    desk.type("()")
    assert player.scene == "pause"
    desk.type("⎋")
    assert (player.scene, player.entry) == ("play", "8/(3")


def test_escape_leaves_a_half_posed_hand(player, desk):
    player.switch_on("ask")
    desk.type("13 5⎋")
    assert player.scene == "menu"


def test_escape_keeps_a_duels_half_posed_hand(player, desk):
    player.switch_on("duel")
    player.answer()
    player.go_on()
    desk.type("3 8⎋")
    assert player.scene == "pause"
    desk.type("⎋")
    assert (player.scene, player.entry) == ("pose", "3 8")


@pytest.mark.parametrize("key", "⇧ z⎋⌫←(")
def test_any_key_leaves_the_title(player, desk, key):
    player.switch_on()
    assert player.scene == "title"
    desk.type(key)
    assert player.scene != "title"


def test_the_page_has_words_for_each_slip_in_each_language(pytestconfig):
    words = pytestconfig.rootpath / "console/pocket24/sim/web/page/words.js"
    tables = re.findall(r"(?s)slips: \{\n(.*?)\n    \},", words.read_text(encoding="utf-8"))
    assert [re.findall(r"(?m)^ +(\w+):", table) for table in tables] == [list(Slip)] * 3
