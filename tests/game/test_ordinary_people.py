"""Simulated ordinary players, on the rules alone. docs/pace.md has the figures in full."""

from itertools import islice
from random import Random

import pytest


@pytest.fixture
def play(benchmark_script):
    return benchmark_script("ordinary_play")


def test_the_simulated_people_are_as_slow_as_those_in_the_study(play):
    rng, hands = Random(1), [(1, 2, 3, 8), (5, 6, 7, 8), (3, 3, 6, 11), (1, 5, 6, 11)]
    times = [play.ORDINARY.one(rng).seconds_for(hand, rng) for hand in hands * 150]
    right = sorted(filter(None, times))
    assert len(right) == pytest.approx(317, abs=50)
    assert sum(seconds <= 20 for seconds in right) == pytest.approx(42, abs=20)
    assert right[len(right) // 2] == pytest.approx(48, abs=15)


def test_with_more_time_they_get_most_of_the_classic_hands_that_they_can_solve(play):
    assert play.classic_share(6, takes_offers=False) < 0.3
    assert play.classic_share(6) > 0.85


def test_they_win_about_half_of_their_duels(play):
    first, later = play.duel_shares(30)
    assert 0.35 <= (first + 3 * later) / 4 <= 0.65


@pytest.mark.parametrize(
    ("kind", "pace", "least"),
    [("fitted", 5, 0.65), ("fitted", 10, 0.65), ("fitted", 20, 0.45), ("steady", 20, 0.65)],
)
def test_auto_finds_a_slow_newcomer_and_deals_what_they_can_solve(play, kind, pace, least):
    figures = play.auto_figures(pace, 3, play.KINDS[kind])
    assert figures.found == 1
    assert least <= figures.solved <= 0.87


def test_auto_goes_down_to_three_cards_only_where_it_must(play):
    def sizes(pace, kind):
        hands = play.practice(play.Person(pace, play.KINDS[kind]), Random(1))
        return [len(each.hand) for each in islice(hands, 10, 30)]

    assert set(sizes(5, "steady")) == {4}
    assert sizes(25, "fitted").count(3) >= 15
