"""Round after round on simulated time, through the real drivers, in a fresh process.

    python benchmarks/long_play.py ROUNDS LANGUAGE [MODE]

The mode is Classic by default. Prints the resident kilobytes after the first tenth of the rounds
and after the last.
"""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from pocket24.app import Options
from pocket24.config import Config
from pocket24.core.stray_keys import UNSEEN_MS
from pocket24.sim.simulation import Simulation
from support.answer_keys import right_keys

# Loaded so that they count: a Pi has them in memory, and a virtual board has no use for them.
PI_MODULES = "lgpio", "gpiozero.pins.lgpio", "smbus2", "pocket24.cli.arguments", "pocket24.daemon"
DOWN_MS, UP_MS = 10, 30


def tap(simulation: Simulation, keys: str) -> None:
    for key in keys:
        simulation.board.keypad.press(key)
        simulation.wait(DOWN_MS)
        simulation.board.keypad.release(key)
        simulation.wait(UP_MS)


def resident_kilobytes() -> int:
    return int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0])


def main(state_dir: Path, rounds: int, language: str, mode: str = "classic") -> None:
    os.chdir(state_dir)  # lgpio makes a FIFO where it is imported.
    for name in PI_MODULES:
        import_module(name)
    with Simulation(Config(), Options(24, state_dir, "type", language, mode)) as simulation:
        for number in range(1, rounds + 1):
            tap(simulation, right_keys(simulation.loop.report()))
            simulation.wait(UNSEEN_MS)
            assert simulation.loop.report()["scene"] == "result"
            os.getppid()  # callgrind counts from this call to the next.
            tap(simulation, "#")
            os.getppid()
            if number in (rounds // 10, rounds):
                print(resident_kilobytes())


if __name__ == "__main__":
    with TemporaryDirectory() as directory:
        main(Path(directory), int(sys.argv[1]), *sys.argv[2:])
