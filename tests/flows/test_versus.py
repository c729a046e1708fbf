import pytest

from pocket24.modes.versus.rules import Seat
from support.answer_keys import keys_for, right_keys
from support.player import new_game


@pytest.fixture
def table(player):
    """Four seats, with the first hand just shown."""
    player.switch_on("versus", seats=4).wait(ms=2700)
    return player


def wrong_keys(player):
    return keys_for("/".join(map(str, sorted(player.hand))), tuple(player.hand), player.style)


def win_hand(player, seat):
    player.buzz(seat)
    player.answer()
    player.go_on()


def finish_match(player, *seats):
    """The first seat wins the last hand."""
    player.resume(new_game("versus", rounds=11, seats=seats))
    win_hand(player, 0)


def test_two_sit_down_and_nobody_can_buzz_or_see_the_cards_in_the_countdown(player):
    player.switch_on("versus")
    assert (player.scene, player.buzzers, player.scores) == ("play", ["7", "B"], [0, 0])
    assert player.shows("[7] Player 1")
    assert player.shows("[B] Guest 2")
    assert player.cards is None
    player.tap("7B")
    player.wait(ms=2700)
    assert (player.turn, player.countdown) == (None, None)
    player.tap("B")
    assert player.turn == 1


@pytest.mark.parametrize("entry", ["type", "merge"])
def test_a_right_answer_scores_the_hands_points_and_the_next_hand_is_one_key_away(player, entry):
    player.switch_on("versus", entry=entry).buzz(1)
    points = player.points
    assert player.style == entry
    player.answer()
    assert (player.scene, player.scores) == ("result", [0, points])
    player.wait(ms=300)
    player.tap("#")
    assert (player.scene, player.turn) == ("play", None)


def test_late_buzzes_do_not_land_in_the_winners_line(table):
    table.tap("B72")
    assert (table.turn, table.entry) == (1, "")
    table.wait(2)
    table.tap("7")
    assert table.entry == "7"


@pytest.mark.on_board
def test_a_dead_heat_is_drawn_by_lot(player):
    winners = set()
    for seed in range(16):
        player.switch_on("versus", seats=4, seed=seed).wait(3)
        for key in player.buzzers:
            player.board.keypad.press(key)
        player.wait(ms=400)
        assert (player.entry, player.shorts) == ("", 0)
        winners.add(player.turn)
    assert winners == {0, 1, 2, 3}


def test_a_wrong_answer_costs_a_point_and_opens_the_hand_to_the_others(table):
    hand = table.hand
    table.buzz(0)
    table.tap(wrong_keys(table) + "#7")  # The doubled # must not buzz for the fourth seat.
    assert (table.scene, table.turn, table.scores) == ("play", None, [-1, 0, 0, 0])
    table.tap("2")
    assert (table.turn, table.hand, table.entry) == (2, hand, "")


def test_a_slip_of_the_fingers_can_be_mended(table):
    table.buzz(0)
    table.tap("99#**")
    table.answer()
    assert table.scores[0] > 0


@pytest.mark.parametrize(("keys", "seconds"), [("", 3), ("1", 15)])
def test_the_holder_must_begin_and_finish_in_time(table, keys, seconds):
    table.buzz(1)
    table.tap(keys)
    table.wait(seconds - 0.5)
    assert table.turn == 1
    table.wait(0.3)
    assert (table.turn, table.scores) == (None, [0, -1, 0, 0])
    table.tap("B7")
    assert table.turn is None
    table.wait(1)
    table.tap("B7")
    assert table.turn == 0


def test_both_limits_are_settings(player):
    player.open_menu().choose("settings", "versus_start", "versus_finish")
    player.switch_on("versus").buzz(0)
    player.wait(4)
    player.tap("1")
    player.wait(15)
    assert player.turn == 0
    player.wait(1)
    assert player.turn is None


def test_typing_through_a_time_out_buzzes_for_nobody(table):
    table.buzz(0)
    table.tap("1")
    table.wait(14.3)
    table.tap("A1A2B2#*2#")
    assert (table.scene, table.turn, table.scores) == ("play", None, [-1, 0, 0, 0])
    table.wait(1)
    table.tap("#")
    assert table.turn == 3


def test_when_all_have_missed_the_solution_shows_and_waits_for_quiet_keys(player):
    player.switch_on("versus")
    for seat in 0, 1:
        player.buzz(seat)
        player.wait(3)
    player.tap("#" * 12)
    assert (player.scene, player.scores) == ("result", [-1, -1])
    assert player.solution


def test_a_minute_with_no_buzz_shows_the_solution(table):
    table.wait(59.9)
    assert (table.scene, table.asleep) == ("play", False)
    table.wait(0.2)
    assert (table.scene, table.scores) == ("result", [0] * 4)
    assert table.solution


def test_a_waiting_seat_cannot_buzz_yet(player):
    player.open_menu().begin("versus")
    player.choose("head_start", "wait_1")
    player.tap("5#*")
    player.choose("start")
    player.buzz(0)
    assert player.turn is None
    player.wait(5)
    player.buzz(0)
    assert player.turn == 0


def test_a_head_start_is_offered_from_the_ratings(player):
    for number, seconds in (2, 11), (1, 4):
        player.switch_on("practice", player=number)
        for _hand in range(5):
            player.wait(seconds)
            player.answer()
            player.go_on()
    assert player.switch_on("versus").waits == [0, 0]
    player.open_menu().begin("versus")
    player.choose("start", "yes")
    assert player.waits[0] > player.waits[1] == 0


def test_a_player_who_takes_another_seat_changes_places(player):
    player.open_menu().begin("versus")
    player.choose("seats", "seat_3", "player_5", "seat_2", "player_1", "start")
    assert player.seats == [None, 1, 5]


def test_a_whole_match_and_a_rematch_with_one_key(player):
    player.switch_on("versus")
    for _hand in range(12):
        assert player.scene == "play"
        win_hand(player, 1)
    assert player.scene == "over"
    assert player.shows("Guest 2 wins!")
    player.go_on()
    assert (player.scene, player.scores, player.seats) == ("play", [0, 0], [1, None])


def test_a_restart_keeps_the_holder_the_line_and_the_clock(table):
    win_hand(table, 2)
    table.buzz(1)
    keys = right_keys(table.state)
    table.tap(keys[:3])
    table.wait(5)
    before = table.state
    table.switch_on("resume")
    for field in "hand", "turn", "scores", "entry", "remaining_ms":
        assert table.state[field] == before[field]
    table.tap(keys[3:])
    assert table.scores[1] > 0


def test_a_miss_outlives_a_pulled_plug(table):
    hand = table.hand
    table.buzz(0)
    table.tap(wrong_keys(table))
    table.pull_the_plug()
    table.switch_on("resume").buzz(0)
    assert (table.hand, table.turn, table.scores) == (hand, None, [-1, 0, 0, 0])


def test_a_pause_stops_the_minute_and_ends_in_a_countdown(table):
    table.wait(10)
    table.pause()
    table.wait(20)
    table.tap("##")
    assert (table.turn, table.countdown) == (None, 3)
    assert table.remaining_ms == pytest.approx(50_000, abs=100)


def test_giving_up_needs_a_held_key_and_names_the_holder(table):
    table.buzz(2)
    table.pause()
    table.choose("skip")
    table.tap("#D2")
    assert table.shows("Guest 3")
    table.choose("yes")
    assert (table.scene, table.scores) == ("play", [0, 0, -1, 0])


def test_a_match_replaces_nobodys_game_and_a_new_one_asks_first(player):
    player.switch_on("classic").answer()
    win_hand(player.switch_on("versus"), 0)
    scores = player.scores
    player.open_menu().choose("play", "versus")
    assert player.scene == "confirm"
    player.open_menu().choose("resume_classic")
    assert player.score == 10
    player.switch_on("main", player=2).choose("resume")
    assert player.scores == scores


def test_records_keep_who_beat_whom(player):
    finish_match(player, Seat(2, score=9), Seat(1, score=5), Seat(score=1))
    finish_match(player, Seat(2, score=9), Seat(1, score=5))
    finish_match(player, Seat(1, score=9), Seat(2, score=5))
    player.open_menu().choose("records")
    assert "Player 2 won 1, lost 2 Guests won 1, lost 0" in " ".join(player.read_pages())


def test_an_erased_player_leaves_the_others_records_and_the_match(player):
    finish_match(player, Seat(1, score=9), Seat(2, score=5))
    player.go_on()
    player.switch_on("main", player=2).choose("settings", "erase", "yes", "resume")
    assert player.seats == [1, None]
    player.switch_on("records", player=1)
    assert "Player 2" not in " ".join(player.read_pages())
