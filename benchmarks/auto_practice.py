"""Play Practice at the difficulty Auto as simulated players of three paces.

    python benchmarks/auto_practice.py TIMES.tsv

A player takes people's median time for the hand, times their pace, times a log-normal factor. A
hand that the file lacks takes the difficulty model's time. One kind of player always finishes. The
other gives up when the time is over, and so meets the hand again, having learnt nothing from it.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice, product
from random import Random
from statistics import geometric_mean, mean, median
from typing import NamedTuple

from people import seconds_for, times_from_arguments, usual_seconds
from pocket24.arithmetic.cards import Hand, sorted_hand
from pocket24.game.rating import POINTS_A_DOUBLING, Rating
from pocket24.game.settings import Settings
from pocket24.modes.practice.rules import Practice

PACES = 0.7, 1.3, 2.5
PLAYERS, HANDS = 20, 130
# The figures count from this hand on.
SETTLED = 30
# A player who gets quicker does so after this many hands.
BEFORE_THE_CHANGE = 60


class Played(NamedTuple):
    usual_seconds: float
    in_time: bool
    points: int


def practise(
    times: Mapping[Hand, float], seed: int, pace_at: Callable[[int], float], *, gives_up: bool
) -> Iterator[Played]:
    rng, rating, game = Random(seed), Rating(), Practice.new(seed, Settings())
    missed: list[Hand] = []
    while True:
        game = game.fitted_to(rating)
        round_ = game.deal(lambda target, highest: missed[:2]).started(0)
        hand = sorted_hand(round_.hand)
        seconds = seconds_for(hand, times, pace_at(game.rounds), rng)
        if hand in missed:
            missed.remove(hand)
        if gives_up and seconds > game.seconds:
            round_ = round_.paused(game.seconds * 1000).skipped()
            missed.append(hand)
        else:
            round_ = round_.paused(int(seconds * 1000))._replace(ending="solved")
        game, rating = game.after(round_), rating.after(round_)
        yield Played(usual_seconds(hand, times), seconds <= game.seconds, rating.points)


def steady(
    times: Mapping[Hand, float], seed: int, pace: float, *, gives_up: bool = False
) -> list[Played]:
    played = practise(times, seed, lambda hand: pace, gives_up=gives_up)
    return list(islice(played, SETTLED - 1, HANDS))


def quickening(times: Mapping[Hand, float], seed: int, pace: float) -> list[Played]:
    def pace_at(hand: int) -> float:
        return pace if hand < BEFORE_THE_CHANGE else pace / 2

    played = practise(times, seed, pace_at, gives_up=False)
    return list(islice(played, BEFORE_THE_CHANGE + 2 * SETTLED))


def hands_to_follow(played: list[Played]) -> int:
    """Until the rating has made three quarters of the rise that twice the speed is worth."""
    before = mean(hand.points for hand in played[SETTLED:BEFORE_THE_CHANGE])
    later = enumerate(played[BEFORE_THE_CHANGE:], 1)
    risen = (count for count, hand in later if hand.points >= before + 0.75 * POINTS_A_DOUBLING)
    return next(risen, len(played))


def share_in_time(played: list[Played]) -> float:
    return mean(hand.in_time for hand in played)


def hardness(played: list[Played]) -> float:
    return geometric_mean(hand.usual_seconds for hand in played)


def main() -> None:
    times = times_from_arguments("Play Practice at Auto as simulated players.")
    print(f"{PLAYERS} players a row, hands {SETTLED} to {HANDS}, {Settings().seconds} s a round")
    print("pace  when late  in time  lowest  highest  people's time for the hands")
    for gives_up, pace in product((False, True), PACES):
        runs = [steady(times, seed, pace, gives_up=gives_up) for seed in range(PLAYERS)]
        shares = [share_in_time(run) for run in runs]
        print(
            f"{pace:4}  {'gives up' if gives_up else 'finishes':9} {mean(shares):8.1%}"
            f" {min(shares):7.1%} {max(shares):8.1%} {geometric_mean(map(hardness, runs)):6.1f} s"
        )
    print("\npace halves from  hands to follow: median  most  in time, hands 31 to 60 after")
    for pace in PACES[1:]:
        runs = [quickening(times, seed, pace) for seed in range(PLAYERS)]
        hands = [hands_to_follow(run) for run in runs]
        share = mean(share_in_time(run[-SETTLED:]) for run in runs)
        print(f"{pace:16} {median(hands):24} {max(hands):5} {share:8.1%}")


if __name__ == "__main__":
    main()
