from dataclasses import replace

import pytest

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from pocket24.game.settings import Settings
from pocket24.modes.duel.rules import Duel
from support.rounds import answered, no_review, round_of, said

GAME = replace(Duel.new(24, Settings()), rival="medium")
ROUND = round_of(1, 2, 3, 4, limit_ms=20_000)
EASY, HARD = (1, 1, 3, 8), (3, 3, 8, 8)


def bout(round_, posed, game=GAME):
    return game.after(round_).after_posing(posed)


def score(game):
    return game.score, game.rival_score


def test_the_machine_deals_only_solvable_hands_in_the_levels_range():
    hands = [replace(GAME, seed=seed).deal(no_review).hand for seed in range(100)]
    assert all(map(is_solvable, map(Puzzle, hands)))
    assert max(map(max, hands)) == GAME.highest == 10


def test_the_shorter_time_wins_and_the_same_tenth_of_a_second_is_a_draw():
    shown = round(bout(ROUND.skipped(), EASY).machine_ms, -2)
    bouts = [bout(answered(ROUND, shown + lag), EASY) for lag in (-100, 20, 100)]
    assert [score(game) for game in bouts] == [(1, 0), (0, 0), (0, 1)]


@pytest.mark.parametrize("spent_ms", [0, 19_999])
def test_any_answer_in_time_beats_a_machine_that_ran_out_of_it(spent_ms):
    game = bout(answered(ROUND, spent_ms), HARD)
    assert (game.machine_ms, score(game)) == (None, (1, 0))


@pytest.mark.parametrize("round_", [ROUND.at(20_000), ROUND.skipped(), answered(ROUND.hinted(), 1)])
def test_a_miss_or_a_hint_can_at_best_draw(round_):
    assert score(bout(round_, EASY)) == (0, 1)
    assert score(bout(round_, HARD)) == (0, 0)


def test_an_unsolvable_or_repeated_hand_is_refused():
    game = bout(answered(ROUND), HARD)
    assert said(game.objection_to((1, 1, 1, 1))) == "That can't make 24"
    assert said(game.objection_to((8, 3, 8, 3))) == "We played that one"
    assert said(game.objection_to((4, 3, 2, 1))) == "We played that one"
    assert game.objection_to(EASY) is None


@pytest.mark.parametrize(
    ("round_", "won"), [(answered(ROUND, 500), True), (ROUND.skipped(), False)]
)
def test_the_first_to_three_wins_the_match(round_, won):
    game = GAME
    for level, posed in enumerate([EASY, (1, 1, 4, 6), (1, 1, 2, 12)], 1):
        assert (game.over, game.level) == (False, level)
        game = game.after(round_)
        assert game.posing
        game = game.after_posing(posed)
    assert (game.over, game.won, game.posing) == (True, won, False)


@pytest.mark.parametrize("style", ["type", "merge"])
@pytest.mark.parametrize(("rival", "share"), [("easy", 0.7), ("medium", 0.5), ("hard", 0.3)])
def test_a_median_players_share_of_the_bouts(benchmark_script, style, rival, share):
    odds = benchmark_script("duel_odds").odds({}, style, rival, "ordinary", matches=200)
    assert odds.won == pytest.approx(share, abs=0.05)


def test_posing_a_hard_hand_pays(benchmark_script):
    odds = benchmark_script("duel_odds").odds
    easy, hard = (odds({}, "type", "medium", pose, matches=80) for pose in ("easy", "hard"))
    assert hard.won > easy.won + 0.2


def test_three_tricks_beat_the_hard_machine_only_once(benchmark_script):
    odds = benchmark_script("duel_odds").odds
    first, later = (odds({}, "type", "hard", pose, matches=60) for pose in ("tricks", "again"))
    assert first.matches_won > 0.9
    assert later.matches_won < 0.1
