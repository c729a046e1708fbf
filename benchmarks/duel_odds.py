"""Play seeded duels as a median person, against each rival.

    python benchmarks/duel_odds.py TIMES.tsv

The player thinks for people's median time on the hand, with a spread, and then keys the answer in.
A hand that the file lacks takes the difficulty model's time. The file is fit_difficulty.py's.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple, get_args

from people import seconds_for, times_from_arguments
from pocket24.arithmetic.cards import Hand
from pocket24.game import dealing
from pocket24.game.entry import Style
from pocket24.game.round import Round
from pocket24.game.settings import Settings
from pocket24.modes.duel.rules import PRESSES, RIVALS, SECONDS_A_PRESS, Duel

MATCHES = 1500
# What the player poses: any solvable hand from the deck, or the easiest or hardest of four.
POSES = {"ordinary": None, "easy": 1, "hard": dealing.GRADES}
# Or these, which need fractions, and after them hard ones. In "again" the machine has met them.
TRICKS = (3, 3, 8, 8), (1, 5, 5, 5), (3, 3, 7, 7)
POSES |= {"tricks": dealing.GRADES, "again": dealing.GRADES}


class Odds(NamedTuple):
    """Shares of the bouts, and of the matches. A bout with equal times, or with none, is drawn."""

    won: float
    drawn: float
    lost: float
    matches_won: float


def played(round_: Round, times: Mapping[Hand, float], rng: Random) -> Round:
    thinking = seconds_for(round_.hand, times, 1, rng)
    now = int((thinking + PRESSES[round_.style] * SECONDS_A_PRESS) * 1000)
    round_ = round_.started(0).at(now)
    return round_ if round_.ending else round_.paused(now)._replace(ending="solved")


def odds(
    times: Mapping[Hand, float], style: Style, rival: str, pose: str, matches: int = MATCHES
) -> Odds:
    leads: Counter[int] = Counter()
    matches_won = 0
    for seed in range(matches):
        rng = Random(seed)
        game = replace(Duel.new(seed, Settings(entry=style)), rival=rival)
        while not game.over:
            half = game.after(played(game.deal(lambda target, highest: []), times, rng))
            tricks = TRICKS if pose in ("tricks", "again") else ()
            trick = next((hand for hand in tricks if not half.objection_to(hand)), None)
            posed = trick or dealing.solvable_hand(rng, half.highest, half.seen, POSES[pose])
            assert posed
            game = half.after_posing(posed, remembered=pose == "again" and bool(trick))
            leads[game.score - half.score - (game.rival_score - half.rival_score)] += 1
        matches_won += game.won
    bouts = leads.total()
    return Odds(leads[1] / bouts, leads[0] / bouts, leads[-1] / bouts, matches_won / matches)


def main() -> None:
    times = times_from_arguments("Play seeded duels as a median person.")
    print(f"{MATCHES:,} matches a row, {Settings().seconds} s a hand")
    print("poses     entry  rival   bouts won  drawn   lost  matches won")
    for pose, style, rival in product(POSES, get_args(Style), RIVALS):
        won, drawn, lost, matches_won = odds(times, style, rival, pose)
        shares = f"{won:9.1%} {drawn:6.1%} {lost:6.1%} {matches_won:12.1%}"
        print(f"{pose:9} {style:6} {rival:7} {shares}", flush=True)


if __name__ == "__main__":
    main()
