"""Deal seeded games of Classic, and time each level's hands by people's real times.

    python benchmarks/level_times.py TIMES.tsv

Hands that the file lacks are left out of the medians. The file is fit_difficulty.py's.
"""

from collections import defaultdict
from random import Random
from statistics import fmean, median

from people import times_from_arguments
from pocket24.arithmetic.cards import Hand, sorted_hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import is_solvable
from pocket24.game.dealing import draw
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import POINTS, POINTS_A_LEVEL, TOP_LEVEL, Classic, highest_card

GAMES = 2000
DECK_DRAWS = 50_000


def hands_by_level(games: int) -> dict[int, list[Hand]]:
    """What a player who never misses is dealt, in as many rounds at the top level as at each."""
    hands = defaultdict(list)
    for seed in range(games):
        game = Classic.new(seed, Settings())
        for _ in range(TOP_LEVEL * POINTS_A_LEVEL // POINTS):
            round_ = game.deal(lambda target, highest: [])
            hands[game.level].append(sorted_hand(round_.hand))
            game = game.after(round_._replace(ending="solved"))
    return hands


def main() -> None:
    times = times_from_arguments("Time Classic's levels by people's real times.")
    rng = Random(24)
    print(f"{GAMES:,} games")
    print("level  median  × level 1  timed hands  different  unsolvable  in a deck")
    medians = []
    for level, hands in hands_by_level(GAMES).items():
        timed = [times[hand] for hand in hands if hand in times]
        if not timed:
            print(f"{level:5}  the file has none of its hands")
            continue
        medians.append(median(timed))
        unsolvable = fmean(not is_solvable(Puzzle(hand)) for hand in hands)
        in_deck = fmean(
            not is_solvable(Puzzle(draw(rng, highest_card(level)))) for _ in range(DECK_DRAWS)
        )
        print(
            f"{level:5} {medians[-1]:5.1f} s {medians[-1] / medians[0]:10.2f} {len(timed):12,} "
            f"{len(set(hands)):10,} {unsolvable:11.1%} {in_deck:10.1%}"
        )


if __name__ == "__main__":
    main()
