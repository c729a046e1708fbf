"""Learn's deals, for callgrind to count between calls of getppid.

python benchmarks/lesson_deals.py course    # every lesson, through the real drivers
python benchmarks/lesson_deals.py hands     # the dealer alone, until small lessons run dry
"""

import os
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from long_play import tap
from pocket24.app import Options
from pocket24.config import Config
from pocket24.core.stray_keys import UNSEEN_MS
from pocket24.modes.learn.hands import way_for
from pocket24.modes.learn.lessons import LESSONS
from pocket24.modes.learn.rules import Learn
from pocket24.sim.simulation import Simulation
from support.answer_keys import lesson_keys

HANDS = 30


def course() -> None:
    with TemporaryDirectory() as directory:
        options = Options(24, Path(directory), "type", "en", "learn")
        with Simulation(Config(), options) as simulation:
            while (report := simulation.loop.report())["scene"] != "over":
                assert report["scene"] != "offer", f"Stuck on {report['hand']}"
                if report["next_key"] or report["scene"] == "play":
                    tap(simulation, str(report["next_key"] or lesson_keys(report)))
                    continue
                simulation.wait(UNSEEN_MS)
                os.getppid()
                tap(simulation, "#")
                os.getppid()


def hands() -> None:
    for number in range(1, len(LESSONS) + 1):
        game = Learn(seed=24, entry="type", number=number)
        for count in range(HANDS):
            game = replace(game, stars=count // 4 % 3, easier=count % 10 == 9)
            os.getppid()
            round_ = game.deal(lambda target, highest: [])
            way_for(game.lesson, round_.hand, round_.target)
            os.getppid()
            game = game.with_hand_seen(round_)


if __name__ == "__main__":
    {"course": course, "hands": hands}[sys.argv[1]]()
