"""Time `deal()` in every mode, in milliseconds of processor time.

    python benchmarks/deal_cost.py

The long games run past the point where every hand was dealt, which is when a deal is dearest.
"""

import time
from collections.abc import Iterable, Iterator
from itertools import product
from statistics import median

from pocket24 import modes
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.game.game import Game
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import Classic
from pocket24.modes.duel.rules import Duel
from pocket24.modes.findall.rules import FindAll
from pocket24.modes.practice.rules import Practice

HIGHEST_CARDS = 4, 8, 10, 13, 14, 20, 21, 30, 50, 99
TARGETS = 1, 10, 24, 36, 100, 143, 283, 599, 720, 997, 999


def deal_times(games: Iterable[Game], rounds: int) -> Iterator[float]:
    for game in games:
        hands_making.cache_clear()
        for _ in range(rounds):
            start = time.process_time()
            round_ = game.deal(lambda target, highest: [])
            yield (time.process_time() - start) * 1000
            game = game.after(round_._replace(ending="solved"))
            if isinstance(game, Duel):
                game = game.after_posing(round_.hand)
            if game.over:
                break


def report(label: str, games: Iterable[Game], rounds: int) -> None:
    times = sorted(deal_times(games, rounds))
    most = times[len(times) * 99 // 100]
    print(f"{label:44} {len(times):6,} {median(times):7.2f} {most:7.2f} {times[-1]:7.2f}")


def main() -> None:
    print(f"{'':44}  deals  median    99 %   worst")
    for name in modes.NAMES:
        mode = modes.load(name).game
        report(f"{name}, up to 50 rounds", (mode.new(seed, Settings()) for seed in range(100)), 50)
    report("classic, 500 rounds", (Classic.new(seed, Settings()) for seed in range(10)), 500)
    report("classic, 2,000 rounds", [Classic.new(0, Settings())], 2000)
    solvable_only = Classic.new(0, Settings(solvable_only=True))
    report("classic, solvable only, 2,000 rounds", [solvable_only], 2000)
    report("findall, 2,000 rounds", [FindAll.new(0, Settings())], 2000)
    odd = (
        Settings(practice_highest=highest, practice_target=target, practice_grade=4)
        for highest, target in product(HIGHEST_CARDS, TARGETS)
    )
    games = (Practice.new(0, settings) for settings in odd)
    report("practice, cards to 4–99, targets 1–999", games, 30)


if __name__ == "__main__":
    main()
