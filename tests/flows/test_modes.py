import pytest

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solver import solve
from pocket24.game.modes import MODES


@pytest.mark.parametrize("entry", ["type", "merge"])
@pytest.mark.parametrize("mode", MODES)
def test_every_mode_takes_an_answer_a_pause_and_a_claim_in_both_styles(console, mode, entry):
    console.switch_on(mode, entry=entry)
    console.tap("*")
    assert console.scene == "pause"
    console.tap("#0")
    assert console.shows("No solution?")
    console.tap("*")
    console.answer()
    assert console.verdict == "correct"


def test_merging_can_be_undone_step_by_step(console):
    console.switch_on("practice", entry="merge")
    dealt = console.panel
    console.tap("1A2C3")
    assert console.entry == "({}+{})*{}".format(*console.hand)
    console.tap("***")
    assert (console.scene, console.panel) == ("play", dealt)


def test_ask_pages_through_the_distinct_solutions(console):
    console.switch_on("ask")
    console.pose(2, 4, 10, 12)
    console.wait(1)
    assert console.shows("Solved in")
    for solution in solve((2, 4, 10, 12)):
        assert console.solution == solution.text
        console.tap("B")
    console.go_on()
    console.pose(1, 1, 1, 1)
    assert (console.hand, console.solution) == ([1, 1, 1, 1], None)
    assert console.shows("No way to make 24")


@pytest.mark.parametrize("number", ["0", "100"])
def test_ask_explains_a_number_out_of_range_and_keeps_it(console, number):
    console.switch_on("ask")
    console.pose(7, number)
    assert console.shows("Only 1 to 99")
    assert (console.scene, console.entry) == ("pose", f"7 {number}")


def test_a_duel_is_won_by_the_first_to_three(console):
    console.switch_on("duel")
    for bouts, hand in enumerate([(3, 3, 8, 8), (1, 5, 5, 5), (3, 3, 7, 7)], 1):
        console.answer()
        console.go_on()
        console.pose(*hand)
        assert console.shows("human pace")
        console.wait(20)
        assert (console.scene, console.score, console.rival_score) == ("result", bouts, 0)
        console.go_on()
    assert console.scene == "over"
    assert console.shows("You win the match")


def test_a_duel_refuses_a_hand_that_is_unsolvable_played_or_too_high(console):
    console.switch_on("duel")
    dealt = console.hand
    console.skip()
    for hand, words in ((1, 1, 1, 1), "can't make 24"), (dealt, "played"), ((11,), "1 to 10"):
        console.switch_on("resume")
        console.pose(*hand)
        assert (console.scene, console.score) == ("pose", 0)
        assert console.shows(words)


def test_the_machine_takes_the_time_that_it_claims(console):
    console.switch_on("duel")
    console.skip()
    console.go_on()
    console.pose(6, 6, 6, 6)
    waited = 0
    while console.scene == "thinking":
        console.wait(ms=100)
        waited += 100
    assert waited == pytest.approx(console.machine_ms, abs=200)
    assert console.rival_score == 1


def test_practice_has_no_clock_and_takes_a_target_and_a_highest_card(console):
    console.open_menu()
    console.tap("13#####" + "330#" + "436#" + "1")
    console.wait(50)
    assert (console.scene, console.target) == ("play", 36)
    assert (console.lives, console.remaining_ms) == (None, None)
    console.tap("*2")
    assert console.scene == "hint"
    console.tap("*")
    console.answer()
    assert console.verdict == "correct"


def test_a_hand_missed_in_classic_comes_back_in_practice_until_it_is_solved(console):
    console.deal(3, 3, 8, 8, score=90)
    console.skip()
    console.switch_on("practice")
    hands = []
    for _ in range(9):
        hands.append(sorted(console.hand))
        console.skip() if len(hands) == 3 else console.answer()
        console.go_on()
    assert [number for number, hand in enumerate(hands, 1) if hand == [3, 3, 8, 8]] == [3, 6]


def play_a_sprint(console):
    hands = []
    while console.scene == "play":
        hands.append(console.hand)
        console.answer()
        console.go_on()
    return hands


def test_a_typed_code_deals_the_same_ten_hands(console):
    console.switch_on("sprint")
    code, hands = console.code, play_a_sprint(console)
    assert (len(hands), console.scene) == (10, "over")
    console.switch_on("resume", seed=2)
    console.tap(f"14#####{code}#")
    assert play_a_sprint(console) == hands


def test_a_mistyped_code_is_noticed_and_stays(console):
    console.open_menu()
    console.tap("14#####")
    code = console.entry
    slip = code[:2] + str((int(code[2]) + 1) % 10) + code[3:]
    console.tap(f"{slip}#")
    assert console.shows("Check the code")
    assert console.entry == slip


def test_the_sprints_stopwatch_counts_only_play_and_penalties(console):
    console.switch_on("sprint")
    console.wait(4)
    console.tap("*")
    console.wait(30)
    console.tap("3")
    console.wait(30)
    assert console.total_ms == pytest.approx(34_000, abs=20)


def test_find_all_counts_names_a_repeat_and_ends_with_the_last(console):
    console.deal(2, 4, 10, 12, mode="findall")
    console.tap("4B2A10A12#")
    assert console.shows("1 of 6")
    console.tap("12A10A4B2#")
    assert console.shows("Same as your no. 1")
    for number in range(6):
        console.answer(number)
    assert (console.scene, console.score) == ("result", 6)


def test_a_digit_that_is_no_place_explains_merging(console):
    console.switch_on("classic", entry="merge")
    console.tap("9")
    assert console.shows("[1] to [4] pick a card")
    first, second, *rest = console.hand
    console.tap("1A2")
    assert console.cards == [None, str(first + second), *map(str, rest)]


@pytest.mark.parametrize(("mode", "asks"), [("classic", True), ("practice", False)])
def test_a_new_game_asks_before_it_replaces_progress(console, mode, asks):
    console.switch_on(mode).answer()
    console.go_on()
    console.tap("*5#")
    assert console.scene == "play"
    console.tap("*514")
    assert console.shows("will be lost") == asks


def test_a_paused_sprint_shows_the_running_total(console):
    console.switch_on("sprint").wait(12)
    console.tap("*2#**")
    assert (console.scene, console.shows("0:42")) == ("pause", True)


def test_find_all_lists_the_answers_so_far(console):
    console.deal(2, 4, 10, 12, mode="findall")
    console.answer(1)
    console.tap("*6")
    assert console.shows("Your no. 1")
    assert console.shows(typeset(solve((2, 4, 10, 12))[1].text))
