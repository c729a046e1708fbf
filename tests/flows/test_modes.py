import pytest

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from support.player import new_game


@pytest.mark.parametrize("entry", ["type", "merge"])
@pytest.mark.parametrize("mode", ["classic", "duel", "practice", "sprint", "findall"])
def test_a_mode_for_one_takes_an_answer_a_pause_and_a_claim_in_both_styles(player, mode, entry):
    player.switch_on(mode, entry=entry)
    player.tap("*")
    assert player.scene == "pause"
    player.tap("#0")
    assert player.shows("No solution?")
    player.tap("*")
    player.answer()
    assert player.verdict == "correct"


def test_merging_can_be_undone_step_by_step(player):
    player.switch_on("practice", entry="merge")
    dealt = player.panel
    player.tap("1A2C3")
    assert player.entry == "({}+{})*{}".format(*player.hand)
    player.tap("***")
    assert (player.scene, player.panel) == ("play", dealt)


def test_ask_pages_through_the_distinct_solutions(player):
    player.switch_on("ask")
    player.pose(2, 4, 10, 12)
    player.wait(1)
    assert player.shows("Solved in")
    for solution in solutions_of(Puzzle((2, 4, 10, 12))):
        assert player.solution == solution.text
        player.tap("B")
    player.go_on()
    player.pose(1, 1, 1, 1)
    assert (player.hand, player.solution) == ([1, 1, 1, 1], None)
    assert player.shows("No way to make 24")


@pytest.mark.parametrize("number", ["0", "101"])
def test_ask_explains_a_number_out_of_range_and_keeps_it(player, number):
    player.switch_on("ask")
    player.pose(7, number)
    assert player.shows("Only 1 to 100")
    assert (player.scene, player.entry) == ("pose", f"7 {number}")


def test_a_duel_is_won_by_the_first_to_three(player):
    player.switch_on("duel")
    for bouts, hand in enumerate([(3, 3, 8, 8), (1, 5, 5, 5), (3, 3, 7, 7)], 1):
        player.answer()
        player.go_on()
        player.pose(*hand)
        assert player.shows("human pace")
        player.wait(20)
        assert (player.scene, player.score, player.rival_score) == ("result", bouts, 0)
        player.go_on()
    assert player.scene == "over"
    assert player.shows("You win the match")


def test_a_duel_refuses_a_hand_that_is_unsolvable_played_or_too_high(player):
    player.switch_on("duel")
    dealt = player.hand
    player.skip()
    for hand, words in ((1, 1, 1, 1), "can't make 24"), (dealt, "played"), ((11,), "1 to 10"):
        player.switch_on("resume")
        player.pose(*hand)
        assert (player.scene, player.score) == ("pose", 0)
        assert player.shows(words)


def test_the_machine_takes_the_time_that_it_claims(player):
    player.resume(new_game("duel", rival="medium"))
    player.skip()
    player.go_on()
    player.pose(6, 6, 6, 6)
    waited = 0
    while player.scene == "thinking":
        player.wait(ms=100)
        waited += 100
    assert waited == pytest.approx(player.machine_ms, abs=200)
    assert player.rival_score == 1


def test_practice_has_no_clock_and_takes_a_target_and_a_highest_card(player):
    player.open_menu().begin("practice")
    for setting, digits in ("practice_highest", "30#"), ("practice_target", "36#"):
        player.choose(setting)
        player.tap(digits)
    player.choose("start")
    player.wait(50)
    assert (player.scene, player.target) == ("play", 36)
    assert (player.lives, player.remaining_ms) == (None, None)
    player.pause()
    player.choose("hint")
    assert player.scene == "hint"
    player.tap("*")
    player.answer()
    assert player.verdict == "correct"


def test_a_hand_missed_in_classic_comes_back_in_practice_until_it_is_solved(player):
    player.deal(3, 3, 8, 8, score=90)
    player.skip()
    player.switch_on("practice")
    hands = []
    for _ in range(9):
        hands.append(sorted(player.hand))
        player.skip() if len(hands) == 3 else player.answer()
        player.go_on()
    assert [number for number, hand in enumerate(hands, 1) if hand == [3, 3, 8, 8]] == [3, 6]


def play_a_sprint(player):
    hands = []
    while player.scene == "play":
        hands.append(player.hand)
        player.answer()
        player.go_on()
    return hands


def test_a_typed_code_deals_the_same_ten_hands(player):
    player.switch_on("sprint")
    code, hands = player.code, play_a_sprint(player)
    assert (len(hands), player.scene) == (10, "over")
    player.switch_on("resume", seed=2)
    player.begin("sprint")
    player.tap(f"{code}#")
    assert play_a_sprint(player) == hands


def test_a_mistyped_code_is_noticed_and_stays(player):
    player.open_menu().begin("sprint")
    code = player.entry
    slip = code[:2] + str((int(code[2]) + 1) % 10) + code[3:]
    player.tap(f"{slip}#")
    assert player.shows("Check the code")
    assert player.entry == slip


def test_the_sprints_stopwatch_counts_only_play_and_penalties(player):
    player.switch_on("sprint")
    player.wait(4)
    player.tap("*")
    player.wait(30)
    player.choose("skip", "yes")
    player.wait(30)
    assert player.total_ms == pytest.approx(34_000, abs=20)


def test_find_all_counts_names_a_repeat_and_ends_with_the_last(player):
    player.deal(2, 4, 10, 12, mode="findall")
    player.tap("4B2A10A12#")
    assert player.shows("1 of 6")
    player.tap("12A10A4B2#")
    assert player.shows("Same as your no. 1")
    for number in range(6):
        player.answer(number)
    assert (player.scene, player.score) == ("result", 6)


def test_a_digit_that_is_no_place_explains_merging(player):
    player.switch_on("classic", entry="merge")
    player.tap("9")
    assert player.shows("[1] to [4] pick a card")
    first, second, *rest = player.hand
    player.tap("1A2")
    assert player.cards == [None, str(first + second), *map(str, rest)]


@pytest.mark.parametrize(("mode", "asks"), [("classic", True), ("practice", False)])
def test_a_new_game_asks_before_it_replaces_progress(player, mode, asks):
    player.switch_on(mode).answer()
    player.go_on()
    player.quit()
    player.choose("play", mode)
    assert player.shows("will be lost") == asks


def test_a_game_in_another_mode_is_kept_and_not_asked_about(player):
    player.switch_on("classic").answer()
    for mode in "sprint", "findall", "duel":
        player.switch_on(mode).quit()
    player.choose("play", "practice")
    assert player.scene != "confirm"
    assert player.open_menu().items.index("play") == 3
    player.choose("resume_classic")
    assert player.score == 10


def test_a_paused_sprint_shows_the_running_total(player):
    player.switch_on("sprint").wait(12)
    player.take_a_hint()
    player.tap("**")
    assert (player.scene, player.shows("0:42")) == ("pause", True)


def test_find_all_keeps_the_answers_so_far_one_key_away(player):
    player.deal(2, 4, 10, 12, mode="findall")
    player.answer(1)
    player.tap("A")
    assert player.shows("Your no. 1")
    assert player.shows(typeset(solutions_of(Puzzle((2, 4, 10, 12)))[1].text))


def test_find_alls_result_labels_the_players_own_answers(player):
    player.deal(1, 2, 3, 4, mode="findall")
    player.answer(1)
    player.skip()
    player.wait_for_keys_to_count()
    yours = []
    for _ in range(player.solutions):
        yours += [player.solution] * player.shows("Yours")
        player.tap("B")
    assert yours == [solutions_of(Puzzle((1, 2, 3, 4)))[1].text]


def test_each_half_of_a_duels_bout_outlives_a_pulled_plug(player):
    player.switch_on("duel").answer()
    player.pull_the_plug()
    assert player.switch_on("resume").scene == "pose"
    player.pose(3, 3, 8, 8)
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.scene, player.score) == ("result", 1)
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.scene, player.score) == ("play", 1)


@pytest.mark.parametrize(("start", "seen"), [("classic", True), ("ask", False)])
@pytest.mark.on_board
def test_only_a_round_scans_fast_enough_to_show_a_key_in_two_milliseconds(player, start, seen):
    player.switch_on(start).wait(ms=21)
    player.board.keypad.press("5")
    player.wait(ms=2)
    assert (player.entry == "5") == seen
