import pytest

from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from support.answer_keys import typed_keys
from support.player import Player


def test_the_rules_are_shown_before_the_first_game_only(player):
    player.open_menu().choose("play", "classic")
    assert len(player.read_pages()) == 5
    assert (player.score, player.level, player.lives) == (0, 1, 3)
    player.quit()
    player.choose("play", "classic")
    assert player.scene == "play"


def test_the_designs_example_scores(player):
    player.deal(3, 3, 8, 8, score=90)
    player.tap("8D#3B8D3#")
    assert player.entry == "8/(3-8/3)"
    player.tap("#")
    assert (player.scene, player.verdict, player.score) == ("result", "correct", 100)
    assert player.shows("3−8/3 = 1/3")


def test_a_wrong_sum_shows_its_value_and_the_clock_runs_on(player):
    player.deal(1, 2, 3, 4)
    player.tap("1A2A3A4#")
    assert player.shows("= 10")
    assert (player.verdict, player.entry) == ("wrong_value", "1+2+3+4")
    player.wait(seconds=20)
    assert (player.verdict, player.lives) == ("timeout", 2)
    assert judge_answer(Puzzle((1, 2, 3, 4)), player.solution).verdict == "correct"


@pytest.mark.parametrize(
    ("keys", "verdict", "words"),
    [
        ("4C6#", "wrong_cards", "Also use 3, 3"),
        ("4C6C7#", "wrong_cards", "7 is not a card"),
        ("4AA6#", "syntax", "A number is missing"),
        ("4C6D#3B3##", "division_by_zero", "Can't divide by 0"),
    ],
)
def test_a_wrong_answer_says_why_and_can_be_mended(player, keys, verdict, words):
    player.deal(3, 3, 4, 6)
    player.tap(keys)
    assert (player.scene, player.verdict, player.lives) == ("play", verdict, 3)
    assert player.shows(words)
    player.tap("*" * len(player.entry) + "4C6A3B3#")
    assert player.score == 10


def test_no_solution_is_the_right_answer_to_a_hand_that_has_none(player):
    player.deal(1, 1, 2, 3)
    player.tap("0#")
    assert (player.verdict, player.score, player.solution) == ("correct", 10, None)
    assert player.shows("No way to make 24")


def test_a_false_claim_costs_a_life_and_shows_a_way(player):
    player.deal(1, 2, 3, 4)
    player.tap("0*")
    assert player.scene == "play"
    player.tap("0#")
    assert (player.verdict, player.lives) == ("missed_solution", 2)
    assert player.solution


def test_every_thirty_points_raise_the_level_and_the_cards(player):
    player.switch_on("classic")
    hands = []
    for number in range(14):
        level = min(number // 3 + 1, 4)
        assert (player.level, player.score) == (level, number * 10)
        assert max(player.hand) <= 9 + level
        hands.append(tuple(sorted(player.hand)))
        player.answer()
        player.go_on()
    assert len(set(hands)) == len(hands)


def test_three_misses_end_the_game_and_one_key_starts_another(player):
    player.switch_on("classic")
    player.answer()
    for _ in range(3):
        player.go_on()
        player.skip()
    player.go_on()
    assert (player.scene, player.score, player.lives) == ("over", 10, 0)
    assert player.shows("Your best")
    player.go_on()
    assert (player.scene, player.score, player.lives) == ("play", 0, 3)


@pytest.mark.parametrize(("margin_ms", "verdict"), [(4, "correct"), (-1, "timeout")])
def test_an_answer_counts_just_before_the_deadline_and_not_after(player, margin_ms, verdict):
    player.deal(1, 2, 3, 4)
    player.tap(typed_keys("1*2*3*4")[:-1])
    player.wait(ms=player.remaining_ms - margin_ms)
    player.tap("#")
    assert (player.scene, player.verdict) == ("result", verdict)


@pytest.mark.on_board
def test_an_answer_in_time_counts_however_late_it_is_handled(player):
    player.deal(1, 2, 3, 4)
    player.tap("1C2C3C4")
    player.wait(ms=player.remaining_ms - 10)
    player.board.keypad.press("#")
    player.simulation.clock.advance(3000)  # The workers run, and the main thread doesn't.
    player.wait()
    assert (player.verdict, player.lives) == ("correct", 3)


def test_pause_stops_the_clock_and_hides_the_cards(tmp_path):
    pictures = set()
    for hand in (1, 2, 3, 4), (3, 3, 4, 6):
        with Player(tmp_path) as player:
            player.deal(*hand)
            player.wait(5)
            player.tap("*")
            left = player.remaining_ms
            player.wait(50)
            assert (player.scene, player.remaining_ms) == ("pause", left)
            pictures.add(player.panel)
            player.tap("*")
            player.wait(ms=left - 200)
            assert player.scene == "play"
            player.wait(ms=200)
            assert player.verdict == "timeout"
    assert len(pictures) == 1


def test_leaving_for_the_menu_wins_no_time(player):
    player.switch_on("classic")
    player.wait(12)
    hand = player.hand
    player.quit()
    assert player.scene == "menu"
    player.choose("resume")
    assert player.hand == hand
    assert player.remaining_ms < 8000


def test_hints_come_in_stages_after_a_warning_and_the_round_is_free(player):
    player.deal(3, 3, 8, 8, score=90)
    player.pause()
    player.choose("hint")
    assert player.shows("scores no points, and costs no life")
    player.choose("yes")
    for words in "there is a way", "Use a fraction", "Make 8÷(1/3)", "8÷3 = 8/3", "8÷(3−8÷3)":
        assert player.shows(words)
        player.tap("#")
    player.wait(20)
    assert (player.verdict, player.score, player.lives) == ("timeout", 90, 3)


def test_earlier_hints_can_be_read_again_and_give_no_more_away(player):
    player.deal(3, 3, 8, 8, score=90)
    player.take_a_hint()
    player.tap("#A")
    assert player.shows("there is a way")
    player.tap("*")
    player.pause()
    player.choose("hints")
    assert player.shows("there is a way")
    player.tap("BBBB")
    assert player.shows("Use a fraction")


def test_the_result_of_a_missed_hand_names_its_technique(player):
    player.deal(3, 3, 8, 8, score=90)
    player.skip()
    assert player.shows("Fractions")


def test_a_declined_hint_costs_nothing(player):
    player.switch_on("classic")
    player.pause()
    player.choose("hint", "no", "resume")
    player.answer()
    assert player.score == 10


def test_deals_differ_on_each_start_and_a_seed_repeats_them(player):
    def deals(seed):
        player.switch_on("classic", seed=seed)
        hands = []
        for _ in range(3):
            hands.append(player.hand)
            player.skip()
            player.go_on()
        return hands

    assert deals(7) == deals(7)
    assert deals(None) != deals(None)


def test_solvable_only_deals_no_other_hand(player):
    player.open_menu()
    player.choose("settings", "solvable_only")
    player.switch_on("classic")
    for _ in range(15):
        assert is_solvable(Puzzle(tuple(player.hand)))
        assert not player.shows("No solution")
        player.answer()
        player.go_on()
