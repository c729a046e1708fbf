"""Play Versus as simulated players of different paces, with the offered head start and without.

    python benchmarks/head_start.py TIMES.tsv

Each player first earns a rating on a few hands. In a match they see a hand after people's median
time for it, times their pace, times a log-normal factor. They buzz as soon as they may, and never
miss. A hand that the file lacks takes the difficulty model's time.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import median
from typing import NamedTuple

from people import seconds_for, times_from_arguments
from pocket24.arithmetic.cards import Hand
from pocket24.game.rating import Rating
from pocket24.game.settings import Settings
from pocket24.modes.practice.rules import Practice
from pocket24.modes.versus.head_start import suggested_waits
from pocket24.modes.versus.rules import Seat, Versus

MATCHES, RATED_HANDS = 400, 20
# The slowest player is the last.
TABLES = (1, 2.5), (1, 1.5), (1, 4), (1, 1.5, 2.5), (1, 1, 1.5, 2.5)


class Odds(NamedTuple):
    """The share of the matches that the slowest player wins, and the median longest wait."""

    level: float
    with_head_start: float
    wait: float


def rating_of(times: Mapping[Hand, float], pace: float, rng: Random) -> Rating:
    rating, game = Rating(), Practice.new(rng.getrandbits(32), Settings(practice_grade=2))
    for _ in range(RATED_HANDS):
        round_ = game.deal(lambda target, highest: []).started(0)
        spent_ms = int(seconds_for(round_.hand, times, pace, rng) * 1000)
        round_ = round_.paused(spent_ms)._replace(ending="solved")
        rating, game = rating.after(round_), game.after(round_)
    return rating


def winner(
    times: Mapping[Hand, float], paces: Sequence[float], waits: Sequence[int], rng: Random
) -> int:
    seats = tuple(Seat(wait=wait) for wait in waits)
    game = replace(Versus.new(rng.getrandbits(32), Settings()), seats=seats)
    while not game.over:
        round_ = game.deal(lambda target, highest: [])
        seen_ms = [seconds_for(round_.hand, times, pace, rng) * 1000 for pace in paces]
        buzz_ms, _lot, seat = min(
            (max(seen_ms[seat], game.wait_ms(seat)), rng.random(), seat) for seat in game.may_buzz
        )
        if buzz_ms < game.open_seconds * 1000:
            game = game.buzzed(seat).after(round_._replace(ending="solved"))
        else:
            game = game.after(round_._replace(ending="timeout"))
    return game.leaders[0]


def odds(times: Mapping[Hand, float], paces: Sequence[float], matches: int = MATCHES) -> Odds:
    slowest, level, helped, longest = len(paces) - 1, 0, 0, []
    longest_wait = Versus.new(0, Settings()).longest_wait
    for seed in range(matches):
        rng = Random(seed)
        waits = suggested_waits([rating_of(times, pace, rng) for pace in paces], longest_wait)
        level += winner(times, paces, [0] * len(paces), rng) == slowest
        helped += winner(times, paces, waits, rng) == slowest
        longest.append(max(waits))
    return Odds(level / matches, helped / matches, median(longest))


def main() -> None:
    times = times_from_arguments("Play Versus as simulated players.")
    print(f"{MATCHES} matches a figure, with new players for each")
    print("paces              slowest wins  with the head start  longest wait")
    for paces in TABLES:
        level, helped, wait = odds(times, paces)
        print(f"{paces!s:18} {level:12.1%} {helped:20.1%} {wait:11.0f} s", flush=True)


if __name__ == "__main__":
    main()
