"""Time for those who need it: in Classic, Practice, Duel and Versus."""

import pytest

from pocket24.arithmetic.difficulty import difficulty
from support.player import new_game


def tallies(player):
    return {tally.rules: tally for tally in player.simulation.console.session.saves.tallies()}


def practise(player, pace, hands=6, number=1):
    player.switch_on("practice", player=number)
    for _ in range(hands):
        player.wait(min(difficulty(tuple(player.hand)) * pace, 170))
        player.answer()
        player.go_on()


def time_out(player):
    player.wait(2, ms=player.remaining_ms)


def test_more_time_is_offered_at_the_first_lost_life_and_at_game_over(player):
    player.switch_on("classic")
    offers = []
    for _ in range(3):
        assert player.remaining_ms > 19_000
        time_out(player)
        offers.append(player.items)
        player.go_on()
    assert offers == [["more_time"], None, None]
    assert (player.scene, player.items) == ("over", ["more_time"])
    player.wait(1)
    player.touch("more_time")
    assert (player.scene, player.items) == ("over", None)
    player.go_on()
    assert player.remaining_ms > 179_000


def test_nothing_is_offered_to_whoever_gave_up_or_has_the_longest_limit(player):
    player.resume(new_game("classic", lives=1))
    player.skip()
    player.go_on()
    assert (player.scene, player.items) == ("over", None)
    player.resume(new_game("classic", seconds=180))
    time_out(player)
    assert (player.scene, player.items) == ("result", None)


@pytest.mark.parametrize(("pace", "seconds"), [(1, 30), (2.2, 45), (10, 180)])
def test_the_offer_comes_from_the_players_own_times(player, pace, seconds):
    practise(player, pace, hands=10)
    player.deal(3, 3, 8, 8)
    time_out(player)
    assert player.shows(f"{seconds} s a hand")
    player.hold("D")
    player.go_on()
    assert player.remaining_ms == pytest.approx(seconds * 1000, abs=500)


def test_the_longer_limit_outlives_a_power_cut_and_is_that_players_alone(player):
    time_out(player.switch_on("classic"))
    player.choose("more_time")
    player.pull_the_plug()
    assert player.switch_on("resume").remaining_ms > 170_000
    assert player.switch_on("classic").remaining_ms > 170_000
    assert player.switch_on("classic", player=2).remaining_ms <= 20_000


def test_what_is_scored_with_more_time_never_reaches_the_record_for_20_s(player):
    player.switch_on("classic").answer()
    player.go_on()
    time_out(player)
    seconds = player.offered_seconds
    player.choose("more_time")
    for end in player.answer, player.answer, player.skip, player.skip:
        player.go_on()
        end()
    filed = {rules: (tally.best, tally.games) for rules, tally in tallies(player).items()}
    assert filed == {"type 20s": (10, 0), f"type {seconds}s": (30, 1)}


@pytest.mark.parametrize("gap", [0.1, 0.9, 2.5, 6])
def test_typing_on_through_the_time_out_does_not_take_the_offer(player, gap):
    player.deal(1, 2, 3, 4)
    player.wait(19.9)
    player.tap("1")
    player.hold("D")
    for key in "2D3C4D0A1B":
        player.wait(gap)
        player.tap(key)
    assert player.items == ["more_time"]


def test_every_solution_can_be_read_behind_the_offer(player):
    player.deal(1, 2, 3, 4)
    time_out(player)
    first, seen = player.solution, []
    for _ in range(player.solutions):
        player.tap("B")
        assert "more_time" not in player.areas
        seen.append(player.solution)
    assert len(set(seen)) == player.solutions
    player.tap("B")
    assert (player.solution, list(player.areas)) == (first, ["more_time"])


def test_autos_three_cards_have_a_record_of_their_own_and_come_back_when_missed(player):
    practise(player, 40, hands=3)
    missed = sorted(player.hand)
    assert len(missed) == 3
    player.skip()
    player.go_on()
    player.wait(170)
    player.answer()
    player.go_on()
    assert sorted(player.hand) == missed
    rounds = {rules: tally.rounds for rules, tally in tallies(player).items()}
    assert rounds == {"type auto 1-13 =24": 1, "type auto 1-13 =24 3cards": 4}


def test_the_default_machine_takes_a_slow_players_time_and_gives_it(player):
    practise(player, 10)
    player.open_menu().begin("duel")
    player.tap("#")
    assert (player.rival, player.remaining_ms > 170_000) == ("matched", True)
    player.wait(60)
    player.answer()
    player.go_on()
    player.pose(6, 6, 6, 6)
    player.go_on()
    assert (player.machine_ms or 180_000) > 15_000
    assert "type matched" in tallies(player)


def test_a_match_of_nothing_but_misses_still_ends(player):
    player.switch_on("duel")
    for low in range(1, 11):
        time_out(player)
        player.go_on()
        player.pose(low, low, 4, 6)
        player.go_on()
        player.go_on()
        if player.scene == "over":
            break
    assert player.rival_score == 3


@pytest.mark.parametrize(("answer", "limits"), [("yes", (180, 8)), ("no", (60, 3))])
def test_versus_offers_limits_that_fit_its_slowest_seat(player, answer, limits):
    practise(player, 12, number=2)
    practise(player, 1)
    player.open_menu().begin("versus")
    player.choose("start")
    assert player.shows("Player 2")
    player.choose(answer, "yes")
    assert (player.waits[0] > 45) == (answer == "yes")
    open_ms = player.remaining_ms
    player.buzz(1)
    assert (round(open_ms / 1000), round(player.remaining_ms / 1000)) == limits


def test_a_slow_finger_that_ran_out_of_time_can_take_the_offer_once_it_is_read(player):
    player.switch_on("classic", entry="merge").wait(14)
    player.touch("card_1")
    player.wait(4)
    player.touch("key_A")
    player.wait(2.5)
    player.touch("more_time")
    assert player.shows("Go on")
    assert player.items == ["more_time"]
    player.wait(2)
    player.touch("more_time")
    assert player.shows("Now 180 s a hand")
