"""A seeded monkey: random keys, touches and waits, and now and then a right answer to get further.

For a long run, give it the number of keys:

    python tests/support/monkey.py 1000000
"""

import gc
import resource
import sys
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pocket24 import modes
from pocket24.config import KEYS
from support.answer_keys import right_keys
from support.layout import flaws
from support.player import Player

WAITS_MS = (400, 400, 400, 400, 3000, 25_000)
TYPED = "0123456789ajqkxy+-*/()=., \n\n⌫⌫⎋"
WAY_BACK_LIMIT = 100
MOST_PRESSES_TO_BEGIN = 15


class Monkey:
    """`player` is a Player. The monkey finds the modes and the main menu's items by itself."""

    def __init__(self, player, seed):
        self.player, self.rng = player, Random(seed)
        self.presses, self.scenes, self.modes = 0, set(), cycle(modes.NAMES)

    def play(self, presses):
        """Checks each screen's layout, and every so often that there is a way back to the menu."""
        goal = self.presses + presses
        while self.presses < goal:
            if self.player.scene == "off":
                self.player.switch_on()
            state, luck = self.look(), self.rng.random()
            if luck < 0.02:
                self.go_back_to_the_menu()
                self.begin(next(self.modes))
            elif luck < 0.03:
                self.go_back_to_the_menu()
            elif luck < 0.05:
                self.player.hold(self.rng.choice("*D#"))
            elif luck < 0.15:
                self.player.wait(ms=self.rng.choice(WAITS_MS))
            elif luck < 0.19:
                self.player.type(self.rng.choice(TYPED))
            elif luck < 0.23:
                self.player.simulation.touch(self.rng.randrange(128), self.rng.randrange(64))
            elif luck < 0.40 and state["items"]:
                self.player.choose(self.rng.choice(state["items"]))
            elif luck < 0.40:
                self.tap(self.sensible_keys(state))
            else:
                self.tap(self.rng.choice(KEYS + "###**12"))

    def look(self):
        state = self.player.state
        self.scenes.add((state["scene"], state["mode"]))
        assert not list(flaws(self.player.canvas)), (list(flaws(self.player.canvas)), state)
        return state

    def tap(self, keys):
        self.player.tap(keys)
        self.presses += len(keys)

    def begin(self, mode):
        """Left to chance, the first hand would seldom be reached."""
        self.player.begin(mode)
        for _press in range(MOST_PRESSES_TO_BEGIN):
            if self.look()["scene"] != "play":
                self.player.go_on()

    def sensible_keys(self, state):
        if state["next_key"]:
            return state["next_key"]
        if state["scene"] == "pose":
            return "".join(f"{self.rng.randint(1, 10)}#" for _ in range(4))
        if state["scene"] != "play" or not state["hand"]:
            return self.rng.choice("#12345")
        if state.get("buzzers") and state["turn"] is None:
            self.player.buzz(self.rng.randrange(len(state["buzzers"])))
        return "*" * 5 if state["entry"] else right_keys(state)

    def go_back_to_the_menu(self):
        """With * alone, and the pause menu's Quit."""
        for _try in range(WAY_BACK_LIMIT):
            items = self.player.items or ()
            if "switch_off" in items and not self.player.asleep:
                return
            if "quit" in items:
                self.player.choose("quit")
            else:
                self.player.wait_for_keys_to_count()
                self.tap("*")
        raise AssertionError(f"No way back from {self.player.state}")


def long_run(presses):
    with TemporaryDirectory() as directory, Player(Path(directory), on_board=True) as player:
        monkey = Monkey(player.switch_on(), seed=24)
        for _tenth in range(10):
            monkey.play(presses // 10)
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{monkey.presses:9,} keys, {len(gc.get_objects()):,} objects, {peak:.1f} MB")
        print(f"{len(monkey.scenes)} pairs of scene and mode, {player.shorts} shorts")


if __name__ == "__main__":
    long_run(int(sys.argv[1]))
