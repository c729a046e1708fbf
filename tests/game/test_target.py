from random import Random

import pytest

from pocket24.arithmetic.expression import cards_in, parse
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.open_hand import open_hand_of
from pocket24.modes.target.rules import LARGE_NUMBERS, LEVELS, Target, points_for, target_puzzle
from support.rounds import enter, play, round_of, said, tap


def six(target, style="type"):
    rules = {"whole": True, "subset": True, "takes_near": True}
    return round_of(100, 75, 50, 25, 6, 3, style=style, target=target, **rules)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_deals_targets_that_need_just_so_many_numbers(level):
    rng = Random(1)
    for _ in range(15):
        puzzle = target_puzzle(rng, level)
        assert len(puzzle.hand) == 6
        assert 1 <= len(set(puzzle.hand) & set(LARGE_NUMBERS)) <= level.most_large
        assert puzzle.target in level.targets
        assert len(cards_in(parse(solutions_of(puzzle)[0].text))) == level.needs


@pytest.mark.parametrize("style", ["type", "merge"])
def test_ten_exact_answers_climb_every_level_and_score_a_hundred(style):
    states = list(play(Target(seed=1, entry=style), 10))
    assert [game.level for game, _ in states] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    game, round_ = states[-1]
    last = game.after(enter(round_.started(0), round_.unfound()[0].text))
    assert (game.over, last.over, last.record) == (False, True, 100)


@pytest.mark.parametrize("style", ["type", "merge"])
@pytest.mark.parametrize(
    ("target", "ending", "points"),
    [(600, "solved", 10), (605, "near", 7), (595, "near", 7), (606, "near", 5), (590, "near", 5)],
)
def test_points_by_distance(style, target, ending, points):
    round_ = tap(enter(six(target, style), "100*6"), "#")
    assert (round_.ending, points_for(round_)) == (ending, points)
    assert points_for(round_.hinted()) == 0


@pytest.mark.parametrize("style", ["type", "merge"])
def test_an_answer_further_off_stays_to_be_mended(style):
    round_ = tap(enter(six(611, style), "100*6"), "#")
    assert (round_.ending, said(round_.remark)) == (None, "= 600, not 611")


def test_merging_passes_through_a_near_value_and_stops_at_the_target():
    near = tap(six(603, "merge"), "1C5")
    assert near.ending is None
    assert tap(near, "A6").ending == "solved"


def test_merging_all_six_to_a_near_value_still_lets_the_player_choose():
    near = tap(six(260, "merge"), "1A2A3A4A5A6")
    assert (near.ending, near.remark, tap(near, "#").miss) == (None, None, 1)


@pytest.mark.parametrize(
    ("keys", "says"), [("4D6", "Whole steps only"), ("6B5", "No step below 0")]
)
def test_a_merge_that_is_not_whole_is_refused(keys, says):
    round_ = tap(six(952, "merge"), keys)
    assert (said(round_.remark), round_.verdict) == (says, "not_whole")
    assert all(round_.entry.places)


def test_the_open_hand_keeps_six_numbers_and_their_rules():
    round_ = tap(six(952, "merge"), "5A6C1").paused(700)
    hand = open_hand_of(round_, 700)
    assert hand.is_valid()
    assert hand.as_round() == round_
