from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest

from pocket24 import modes
from pocket24.arithmetic.cards import sorted_hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from pocket24.game.game import Standing
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import Classic
from support.rounds import answered, no_review, play, round_of, tap

GAME = Classic.new(24, Settings())
ROUND = round_of(1, 2, 3, 4, limit_ms=20_000)
MISSES = ROUND.at(20_000), tap(ROUND, "0#"), ROUND.skipped()


@pytest.mark.parametrize("mode", [modes.load(name).game for name in modes.NAMES])
def test_in_every_mode_the_seed_decides_the_deal(mode):
    def deals():
        return [mode.new(seed, Settings(entry="merge")).deal(no_review) for seed in range(20)]

    assert deals() == deals()
    assert len({round_.cards for round_ in deals()}) == 20
    assert all(answered(round_).earned for round_ in deals())


def test_a_right_answer_scores_ten_and_thirty_points_raise_the_level():
    games = [game for game, _ in play(GAME, 14)]
    assert [game.score for game in games] == list(range(0, 140, 10))
    assert [game.level for game in games] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4]
    assert games[-1].lives == 3


def test_a_true_no_solution_scores():
    assert GAME.after(tap(round_of(1, 1, 1, 1), "0#")).score == 10


def test_each_kind_of_miss_costs_a_life_and_the_third_ends_the_game():
    game = GAME
    for lives, miss in zip((2, 1, 0), MISSES, strict=True):
        assert not game.over
        game = game.after(miss)
        assert game.standing == Standing(score=0, level=1, lives=lives)
    assert game.over


@pytest.mark.parametrize("round_", [answered(ROUND), *MISSES])
def test_a_hinted_round_scores_nothing_and_costs_no_life(round_):
    assert GAME.after(round_.hinted()).standing == GAME.standing


@pytest.mark.parametrize("round_", [answered(ROUND), *MISSES])
def test_only_three_hinted_hands_are_forgiven(round_):
    game, lives = GAME, []
    while not game.over:
        game = game.after(round_.hinted())
        lives.append(game.lives)
    assert lives == [3, 3, 3, 2, 1, 0]


def test_the_settings_set_the_clock_and_keep_records_apart():
    changes = {}, {"seconds": 45}, {"entry": "merge"}, {"solvable_only": True}
    games = [Classic.new(1, Settings(**change)) for change in changes]
    assert [game.deal(no_review).limit_ms for game in games[:2]] == [20_000, 45_000]
    assert len({game.rules for game in games}) == 4


def test_each_level_deals_four_different_cards_of_its_range_and_is_harder():
    medians = []
    for level, highest in enumerate((10, 11, 12, 13)):
        rounds = [replace(GAME, seed=seed, score=30 * level).deal(no_review) for seed in range(200)]
        assert all(len(set(round_.cards)) == 4 for round_ in rounds)
        assert {card for round_ in rounds for card in round_.hand} == set(range(1, highest + 1))
        medians.append(median(filter(None, (difficulty(round_.hand) for round_ in rounds))))
    assert all(harder > 1.1 * easier for easier, harder in pairwise(medians))
    assert medians[-1] > 1.8 * medians[0]


@pytest.mark.parametrize(("solvable_only", "count"), [(False, 715), (True, 566)])
def test_no_hand_repeats_while_others_remain(solvable_only, count):
    game = replace(GAME, solvable_only=solvable_only)
    on_level_one = play(game, count + 100, lambda round_: round_.hinted().skipped())
    hands = [sorted_hand(round_.hand) for _, round_ in on_level_one]
    assert len(set(hands[:count])) == count
    assert len(set(hands[count:])) == 100
    assert all(map(is_solvable, map(Puzzle, hands))) == solvable_only


def test_no_hand_repeats_across_levels():
    assert len({sorted_hand(round_.hand) for _, round_ in play(GAME, 200)}) == 200
