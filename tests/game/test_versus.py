from dataclasses import replace
from math import log

import pytest

from pocket24.arithmetic.cards import sorted_hand
from pocket24.config import KEYS
from pocket24.game.rating import Rating
from pocket24.game.settings import Settings
from pocket24.modes.versus.head_start import suggested_waits
from pocket24.modes.versus.rules import BUZZERS, HANDS, Seat, Versus, points_for
from support.rounds import answered, no_review

GAME = Versus.new(24, Settings())


def table(*scores, **fields):
    return replace(GAME, seats=tuple(Seat(score=score) for score in scores), **fields)


def won_by(game, seat):
    return game.buzzed(seat).after(answered(game.deal(no_review), 1000))


def unanswered(game):
    return game.after(game.deal(no_review).skipped())


def test_no_two_buzzers_share_a_row_or_a_column():
    rows, columns = zip(*(divmod(KEYS.index(key), 4) for key in BUZZERS), strict=True)
    assert len(set(rows)) == len(set(columns)) == 4


def test_a_harder_hand_is_worth_more():
    assert [points_for(hand) for hand in [(1, 1, 3, 8), (3, 4, 8, 10), (3, 3, 8, 8)]] == [1, 2, 3]


def test_a_match_is_twelve_different_hands_of_every_worth():
    game, hands = GAME, []
    while not game.over:
        hands.append(sorted_hand(game.deal(no_review).hand))
        game = won_by(game, 1)
    assert len(set(hands)) == len(hands) == 12
    assert set(map(points_for, hands)) == {1, 2, 3}
    assert game.scores == [0, sum(map(points_for, hands))]


def test_only_the_leaders_play_a_tie_break_and_it_goes_on_until_one_leads():
    game = unanswered(table(5, 2, 5, rounds=HANDS - 1))
    assert (game.over, game.may_buzz) == (False, [0, 2])
    game = won_by(unanswered(game), 2)
    assert (game.over, game.leaders) == (True, [2])


def test_a_miss_in_a_tie_break_lets_the_hand_be_played_out():
    game = table(5, 2, 5, rounds=HANDS).buzzed(0).after_miss()
    assert (game.over, game.may_buzz, game.is_valid()) == (False, [2], True)
    assert unanswered(game).over
    both_missed = game.buzzed(2).after(game.deal(no_review).skipped())
    assert (both_missed.over, both_missed.scores) == (False, [4, 2, 4])


def test_a_wait_ends_at_a_miss_and_never_holds_everyone():
    game = replace(GAME, seats=(Seat(wait=10, score=1), Seat(wait=4, score=1), Seat()))
    assert list(map(game.wait_ms, range(3))) == [10_000, 4000, 0]
    assert game.buzzed(2).after_miss().wait_ms(0) == 0
    assert list(map(replace(game, rounds=HANDS).wait_ms, range(2))) == [6000, 0]


@pytest.mark.parametrize(
    "fields",
    [
        {"seats": (Seat(),)},
        {"seats": (Seat(1), Seat(1))},
        {"seats": (Seat(9), Seat())},
        {"seats": (Seat(wait=999), Seat())},
        {"turn": 2},
        {"turn": 0, "missed": (0,)},
        {"missed": (0, 1)},
        {"start_seconds": 0},
    ],
)
def test_a_saved_match_that_cannot_be_played_is_refused(fields):
    assert GAME.is_valid()
    assert not replace(GAME, **fields).is_valid()


def rating(pace, rounds=20):
    return Rating(rounds=rounds, log_pace=log(pace))


def test_the_quicker_player_waits_and_the_longer_the_wider_the_gap():
    quick, middling, slow = suggested_waits([rating(1), rating(1.8), rating(2.5)], 45)
    assert quick > middling > slow == 0


def test_no_head_start_is_offered_between_equals_or_against_the_unrated():
    assert suggested_waits([rating(1), rating(1.1)], 45) == [0, 0]
    assert suggested_waits([rating(1), rating(3, rounds=2), Rating()], 45) == [0, 0, 0]


def test_the_head_start_evens_a_match(benchmark_script):
    odds = benchmark_script("head_start").odds({}, (1, 2.5), matches=40)
    assert odds.level < 0.05
    assert 0.35 <= odds.with_head_start <= 0.65
