import pytest

from keying import typed_keys
from player import Player
from pocket24.arithmetic.judge import judge
from pocket24.arithmetic.solver import solvable


def test_a_child_who_only_presses_the_hash_key_is_taught_and_reaches_a_round(console):
    console.switch_on(language=None)
    scenes = []
    while console.scene != "play":
        scenes.append(console.scene)
        console.tap("#")
    assert scenes == ["title", "language", "menu", "menu", *["help"] * 5]
    assert (console.score, console.level, console.lives) == (0, 1, 3)


def test_the_lesson_is_given_once(console):
    console.open_menu()
    console.tap("11#####*5")
    console.tap("11")
    assert console.scene == "play"


def test_the_designs_example_scores(console):
    console.deal(3, 3, 8, 8, score=90)
    console.tap("8D#3B8D3#")
    assert console.entry == "8/(3-8/3)"
    console.tap("#")
    assert (console.scene, console.verdict, console.score) == ("result", "correct", 100)
    assert console.shows("3−8/3 = 1/3")


def test_a_wrong_sum_shows_its_value_and_the_clock_runs_on(console):
    console.deal(1, 2, 3, 4)
    console.tap("1A2A3A4#")
    assert console.shows("= 10")
    assert (console.verdict, console.entry) == ("wrong_value", "1+2+3+4")
    console.wait(seconds=20)
    assert (console.verdict, console.lives) == ("timeout", 2)
    assert judge((1, 2, 3, 4), console.solution).verdict == "correct"


@pytest.mark.parametrize(
    ("keys", "verdict", "words"),
    [
        ("4C6#", "wrong_cards", "Also use 3 3"),
        ("4C6C7#", "wrong_cards", "7 is not a card"),
        ("4AA6#", "syntax", "A number is missing"),
        ("4C6D#3B3##", "division_by_zero", "Can't divide by 0"),
    ],
)
def test_a_wrong_answer_says_why_and_can_be_mended(console, keys, verdict, words):
    console.deal(3, 3, 4, 6)
    console.tap(keys)
    assert (console.scene, console.verdict, console.lives) == ("play", verdict, 3)
    assert console.shows(words)
    console.tap("*" * len(console.entry) + "4C6A3B3#")
    assert console.score == 10


def test_no_solution_is_the_right_answer_to_a_hand_that_has_none(console):
    console.deal(1, 1, 2, 3)
    console.tap("0#")
    assert (console.verdict, console.score, console.solution) == ("correct", 10, None)
    assert console.shows("No way to make 24")


def test_a_false_claim_costs_a_life_and_shows_a_way(console):
    console.deal(1, 2, 3, 4)
    console.tap("0*")
    assert console.scene == "play"
    console.tap("0#")
    assert (console.verdict, console.lives) == ("missed_solution", 2)
    assert console.solution


def test_every_thirty_points_raise_the_level_and_the_cards(console):
    console.switch_on("classic")
    hands = []
    for number in range(14):
        level = min(number // 3 + 1, 4)
        assert (console.level, console.score) == (level, number * 10)
        assert max(console.hand) <= 9 + level
        hands.append(tuple(sorted(console.hand)))
        console.answer()
        console.go_on()
    assert len(set(hands)) == len(hands)


def test_three_misses_end_the_game_and_one_key_starts_another(console):
    console.switch_on("classic")
    console.answer()
    for _ in range(3):
        console.go_on()
        console.skip()
    console.go_on()
    assert (console.scene, console.score, console.lives) == ("over", 10, 0)
    assert console.shows("Your best")
    console.go_on()
    assert (console.scene, console.score, console.lives) == ("play", 0, 3)


@pytest.mark.parametrize(("margin_ms", "verdict"), [(4, "correct"), (-1, "timeout")])
def test_an_answer_counts_just_before_the_deadline_and_not_after(console, margin_ms, verdict):
    console.deal(1, 2, 3, 4)
    console.tap(typed_keys("1*2*3*4")[:-1])
    console.wait(ms=console.remaining_ms - margin_ms)
    console.tap("#")
    assert (console.scene, console.verdict) == ("result", verdict)


def test_an_answer_in_time_counts_however_late_it_is_handled(console):
    console.deal(1, 2, 3, 4)
    console.tap("1C2C3C4")
    console.wait(ms=console.remaining_ms - 10)
    console.board.keypad.press("#")
    console.simulation.clock.advance(3000)  # The workers run, and the main thread doesn't.
    console.wait()
    assert (console.verdict, console.lives) == ("correct", 3)


def test_a_late_press_does_not_dismiss_the_result(console):
    console.switch_on("classic")
    console.wait(20)
    console.tap("##")
    assert console.scene == "result"
    console.go_on()
    assert console.scene == "play"


def test_pause_stops_the_clock_and_hides_the_cards(tmp_path):
    pictures = set()
    for hand in (1, 2, 3, 4), (3, 3, 4, 6):
        with Player(tmp_path) as console:
            console.deal(*hand)
            console.wait(5)
            console.tap("*")
            left = console.remaining_ms
            console.wait(50)
            assert (console.scene, console.remaining_ms) == ("pause", left)
            pictures.add(console.panel)
            console.tap("*")
            console.wait(ms=left - 200)
            assert console.scene == "play"
            console.wait(ms=200)
            assert console.verdict == "timeout"
    assert len(pictures) == 1


def test_leaving_for_the_menu_wins_no_time(console):
    console.switch_on("classic")
    console.wait(12)
    hand = console.hand
    console.tap("*5")
    assert console.scene == "menu"
    console.tap("0")
    assert console.hand == hand
    assert console.remaining_ms < 8000


def test_hints_come_in_stages_after_a_warning_and_the_round_is_free(console):
    console.deal(3, 3, 8, 8, score=90)
    console.tap("*2")
    assert console.shows("scores no points and costs no life")
    for words in "there is a way", "Make 8÷(1/3)", "8÷3 = 8/3", "8÷(3−8÷3)":
        console.tap("#")
        assert console.shows(words)
    console.tap("#")
    console.wait(20)
    assert (console.verdict, console.score, console.lives) == ("timeout", 90, 3)


def test_a_declined_hint_costs_nothing(console):
    console.switch_on("classic")
    console.tap("*2**")
    console.answer()
    assert console.score == 10


def test_deals_differ_on_each_start_and_a_seed_repeats_them(console):
    def deals(seed):
        console.switch_on("classic", seed=seed)
        hands = []
        for _ in range(3):
            hands.append(console.hand)
            console.skip()
            console.go_on()
        return hands

    assert deals(7) == deals(7)
    assert deals(None) != deals(None)


def test_solvable_only_deals_no_other_hand(console):
    console.open_menu()
    console.tap("44")
    console.switch_on("classic")
    for _ in range(15):
        assert solvable(tuple(console.hand))
        assert not console.shows("No solution")
        console.answer()
        console.go_on()
