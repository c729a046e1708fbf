from dataclasses import replace
from itertools import islice
from math import log

import pytest

from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.techniques import Technique, best_technique
from pocket24.game.rating import Knack, Rating
from pocket24.game.settings import Settings
from pocket24.modes.practice.rules import Practice
from pocket24.store.codec import decode, encode
from support.rounds import answered, no_review, round_of

ADDING, FRACTION = (6, 6, 6, 6), (3, 3, 8, 8)


def solved(hand, pace):
    return answered(round_of(*hand), int(difficulty(hand) * pace * 1000))


def rated(rounds, rating=None):
    rating = rating or Rating()
    for round_ in rounds:
        rating = rating.after(round_)
    return rating


MEDIAN = Rating(rounds=20, log_pace=0.0, history=(1000,) * 20)


@pytest.mark.parametrize(("pace", "points"), [(0.5, 1200), (1, 1000), (4, 600)])
def test_being_twice_as_quick_is_worth_two_hundred_points(pace, points):
    assert rated([solved(ADDING, pace)] * 40).points == pytest.approx(points, abs=30)


def test_a_hint_a_skip_and_a_time_out_lower_the_rating_however_soon_they_come():
    round_ = round_of(*ADDING, limit_ms=10_000)
    for missed in answered(round_.hinted(), 1000), round_.paused(1000).skipped(), round_.at(10_000):
        assert MEDIAN.after(missed).points < MEDIAN.points


def test_a_limit_that_is_far_too_short_says_little_of_a_slow_player():
    slow = replace(MEDIAN, log_pace=log(15))
    assert rated([round_of(*ADDING, limit_ms=10_000).at(10_000)] * 10, slow).pace < 17


def test_the_slowest_ratings_stay_above_zero_and_apart():
    ratings = [rated([solved(ADDING, pace)] * 40) for pace in (16, 32, 64, 1000)]
    assert [rating.points for rating in ratings] == pytest.approx([200, 100, 50, 25], abs=8)
    assert all(rating.is_valid() for rating in ratings)


def test_an_hour_on_one_hand_costs_little():
    assert MEDIAN.after(answered(round_of(*ADDING), 3_600_000)).points > MEDIAN.points - 40


def test_an_unsolvable_hand_and_a_lost_clock_tell_nothing():
    untimed = solved(ADDING, 0.1)._replace(timed=False)
    assert rated([answered(round_of(1, 1, 1, 1)), untimed], MEDIAN) == MEDIAN


def test_the_weakest_technique_is_the_slowest_against_the_prediction():
    assert MEDIAN.strongest_and_weakest is None
    rating = rated([solved(ADDING, 2), solved(FRACTION, 0.5)] * 3, MEDIAN)
    assert rating.strongest_and_weakest == (Technique.FRACTION, Technique.ADDING)


def test_the_chart_spans_every_round_and_stays_small():
    rating, round_ = Rating(), solved(ADDING, 0.5)
    for _ in range(250):
        rating = rating.after(round_)
        assert rating.is_valid()
        assert rating.chart[-1] == rating.points
    assert len(rating.chart) == 32
    assert rating.chart[0] < rating.points
    assert decode(Rating, encode(rating)) == rating


@pytest.mark.parametrize("pace", [0.7, 1.3, 2.5])
def test_auto_deals_hands_that_are_solved_three_times_in_four(benchmark_script, pace):
    auto = benchmark_script("auto_practice")
    assert 0.65 <= auto.share_in_time(auto.steady({}, 1, pace)) <= 0.85


def test_auto_follows_a_player_who_gets_twice_as_quick(benchmark_script):
    auto = benchmark_script("auto_practice")
    played = auto.quickening({}, 1, 2.5)
    assert auto.hands_to_follow(played) <= 30
    assert auto.hardness(played[-30:]) > 1.5 * auto.hardness(played[30:60])


def test_auto_still_brings_back_misses(benchmark_script):
    auto = benchmark_script("auto_practice")
    missed = (3, 3, 8, 8)
    game = replace(Practice.new(1, Settings()), rounds=2)
    assert tuple(sorted(game.fitted_to(MEDIAN).deal(lambda *_: [missed]).hand)) == missed
    played = list(islice(auto.practise({}, 1, lambda hand: 1.3, gives_up=True), 29, 150))
    assert 0.6 <= auto.share_in_time(played) <= 0.85


def test_auto_leans_towards_a_slow_technique():
    def overshoots(rating):
        games = (Practice.new(seed, Settings()) for seed in range(80))
        dealt = [best_technique(game.fitted_to(rating).deal(no_review).hand) for game in games]
        return dealt.count(Technique.OVERSHOOT)

    even = replace(MEDIAN, log_pace=0.4)
    assert overshoots(replace(even, knacks=(Knack("overshoot", 9, 0.3),))) > 2 * overshoots(even)


@pytest.mark.parametrize(("highest", "target"), [(4, 24), (13, 283), (99, 100)])
def test_auto_deals_for_any_cards_and_target(highest, target):
    game = Practice.new(1, Settings(practice_highest=highest, practice_target=target))
    for _ in range(25):
        round_ = answered(game.deal(no_review))
        assert (round_.ending, round_.target) == ("solved", target)
        assert max(round_.hand) <= highest
        game = game.after(round_)
