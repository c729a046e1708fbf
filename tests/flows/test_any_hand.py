"""Target, and Practice and Solve my cards with other than four cards."""

import pytest

from pocket24.arithmetic.puzzle import Puzzle

SIX = Puzzle((100, 75, 50, 25, 6, 3), 603, whole=True, subset=True)


def test_a_near_answer_scores_and_the_result_shows_the_best_way(player):
    player.deal_puzzle(SIX, mode="target")
    player.type("100*6\n")
    assert (player.scene, player.score, player.solution) == ("result", 7, "100*6+3")
    player.wait_for_keys_to_count()
    player.tap("B")
    assert player.solution == "100*6"


def test_target_says_what_a_claim_of_no_solution_would_cost(player):
    player.switch_on("target").tap("0")
    assert player.shows("Risk: this hand")


def test_typing_a_step_with_its_result_does_not_settle_for_it(player):
    player.deal_puzzle(SIX, mode="target")
    player.type("100*6=600")
    assert (player.scene, player.score) == ("play", 0)


@pytest.mark.parametrize(("entry", "send"), [("type", ["key_#"]), ("merge", [])])
def test_six_numbers_by_touch(player, entry, send):
    player.deal_puzzle(SIX, mode="target", entry=entry)
    player.touch("card_1", "key_C", "card_5", "key_A", "card_6", *send)
    assert (player.scene, player.score) == ("result", 10)


def test_a_target_hand_outlives_a_pulled_plug(player):
    player.switch_on("target")
    before = player.hand, player.target
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.hand, player.target) == before
    player.answer()
    assert player.score == 10


@pytest.mark.parametrize(("presses", "size"), [(1, 5), (2, 3)])
def test_practice_deals_its_target_and_brings_a_miss_back_with_it(player, presses, size):
    player.open_menu().begin("practice")
    player.choose(*["practice_cards"] * presses, "practice_dealt_target", "start")
    missed = sorted(player.hand), player.target
    assert len(player.hand) == size
    assert 1 <= player.target <= 13
    player.skip()
    player.go_on()
    player.answer()
    assert player.verdict == "correct"
    player.go_on()
    assert (sorted(player.hand), player.target) == missed


@pytest.mark.parametrize(
    ("keys", "solution"),
    [
        ("3#3#8#8#", "8/(3-8/3)"),
        ("3#3##8#8#", "8/(3-8/3)"),
        ("3#8C#", "8*3"),
        ("7#5#2#C70#", "5*2*7"),
        ("1#1#1#1C4#", "1+1+1+1"),
        ("1#1#1#1A1#5#", "1+1+1+1+1"),
        ("A3#3#8#8##", "8/(3-8/3)"),
        ("AA100#75#50#25#6#3#603#", "100*6+3"),
        ("AA1#1#1#1#1#1#D6#", "1+1+1+1+1+1"),
    ],
)
def test_solve_my_cards_on_the_keypad(player, keys, solution):
    player.switch_on("ask").tap(keys)
    assert (player.scene, player.solution) == ("result", solution)


@pytest.mark.parametrize(
    ("typed", "hand", "target"),
    [
        ("3 3 8 8\n", [3, 3, 8, 8], 24),
        ("3 3 8 8 \n", [3, 3, 8, 8], 24),
        ("AJQK\n", [1, 11, 12, 13], 24),
        ("7 5 2 = 70\n", [7, 5, 2], 70),
        ("1 2 3 4 5=17\n", [1, 2, 3, 4, 5], 17),
        ("1,2,3,4,5\n\n", [1, 2, 3, 4, 5], 24),
        ("100 75 50 25 6 3 = 952\n", [100, 75, 50, 25, 6, 3], 952),
    ],
)
def test_solve_my_cards_on_a_keyboard(player, typed, hand, target):
    player.switch_on("ask").type(typed)
    assert (player.scene, player.hand, player.target) == ("result", hand, target)


def test_a_puzzle_with_no_solution_gets_the_nearest(player):
    player.switch_on("ask").tap("7#5#2C71#")
    assert (player.solution, player.nearest) == (None, "5*2*7")


def test_a_double_press_among_the_cards_is_neither_an_error_nor_the_end_of_the_hand(player):
    player.switch_on("ask").tap("3#3##")
    assert not player.shows("Only 1 to")
    player.tap("8#8#")
    assert player.solution == "8/(3-8/3)"
