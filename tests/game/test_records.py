from dataclasses import replace
from functools import reduce

from pocket24.game.records import Tally
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import Classic
from pocket24.modes.duel.rules import Duel
from pocket24.modes.sprint.rules import Sprint
from support.rounds import answered, round_of

EMPTY = Tally("classic", "type 20s")
ROUND = round_of(1, 2, 3, 4)


def tally_of(*rounds):
    return reduce(Tally.with_round, rounds, EMPTY)


def test_a_tally_counts_times_and_streaks():
    first, second, third = (answered(ROUND, spent) for spent in (4000, 3000, 8000))
    tally = tally_of(first, second, ROUND.skipped(), third)
    assert (tally.rounds, tally.right, tally.streak, tally.best_streak) == (4, 3, 1, 2)
    assert (tally.fastest_ms, tally.average_ms) == (3000, 5000)


def test_a_hinted_round_is_not_right_and_ends_the_streak():
    assert tally_of(answered(ROUND.hinted())) == EMPTY._replace(rounds=1)
    assert tally_of(answered(ROUND), answered(ROUND.hinted())).streak == 0
    assert EMPTY.average_ms is None


def test_no_solution_is_right_but_sets_no_speed_record():
    tally = tally_of(answered(round_of(1, 1, 1, 1), 500))
    assert (tally.right, tally.fastest_ms) == (1, None)


def test_a_best_score_counts_at_once_and_a_game_when_it_is_over():
    game = Classic.new(1, Settings())
    assert EMPTY.with_game(game) == EMPTY
    tally = EMPTY.with_game(replace(game, score=50))
    assert (tally.best, tally.games) == (50, 0)
    tally = tally.with_game(replace(game, score=20, lives=0))
    assert (tally.best, tally.games) == (50, 1)


def test_the_best_sprint_is_the_shortest_whole_one():
    game = Sprint.new(1, Settings())
    runs = (10, 90_000), (10, 70_000), (3, 9000), (10, 80_000)
    games = [replace(game, rounds=rounds, total_ms=total) for rounds, total in runs]
    tally = reduce(Tally.with_game, games, EMPTY)
    assert (tally.best, tally.games) == (70_000, 3)


def test_duels_count_their_wins():
    game = Duel.new(1, Settings())
    games = replace(game, score=3), replace(game, score=2, rival_score=3), replace(game, score=2)
    tally = reduce(Tally.with_game, games, EMPTY)
    assert (tally.games, tally.wins, tally.best) == (2, 1, None)
