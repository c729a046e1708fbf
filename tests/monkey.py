"""A seeded monkey: random keys and random waits, and now and then a right answer to get further.

For a long run, give it the number of keys:

    python tests/monkey.py 1000000
"""

import gc
import resource
import sys
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from keying import merge_keys, typed_keys
from layout import flaws
from player import Player
from pocket24.arithmetic.solver import solve
from pocket24.cli.arguments import LANGUAGES
from pocket24.config import KEYS
from pocket24.game.phrase import _
from pocket24.ui.language import translate

WAITS_MS = (400, 400, 400, 400, 3000, 25_000)
WAY_BACK_LIMIT = 100
# From the main menu. Left to chance, the deeper ones would seldom be reached.
WAYS_IN = ("11#", "12#", "13#", "14#", "15#", "2", "3", "4", "5")
SWITCH_OFF = tuple(translate(_("Switch off?"), language) for language in LANGUAGES)


class Monkey:
    """`player` is a Player."""

    def __init__(self, player, seed):
        self.player, self.rng = player, Random(seed)
        self.presses, self.scenes, self.ways_in = 0, set(), cycle(WAYS_IN)

    def play(self, presses):
        """Checks each screen's layout, and every so often that there is a way back to the menu."""
        goal = self.presses + presses
        while self.presses < goal:
            state, luck = self.player.state, self.rng.random()
            self.scenes.add((state["scene"], state["mode"]))
            assert not list(flaws(self.player.canvas)), (list(flaws(self.player.canvas)), state)
            if luck < 0.02:
                self.go_back_to_the_menu()
                self.tap(next(self.ways_in))
            elif luck < 0.15:
                self.player.wait(ms=self.rng.choice(WAITS_MS))
            elif luck < 0.35:
                self.tap(self.sensible_keys(state))
            else:
                self.tap(self.rng.choice(KEYS + "###**12"))

    def tap(self, keys):
        for key in keys:
            if key == "#" and self.player.state["text"].startswith(SWITCH_OFF):
                key = "*"
            self.player.tap(key)
            self.presses += 1

    def sensible_keys(self, state):
        if state["scene"] == "pose":
            return "".join(f"{self.rng.randint(1, 10)}#" for _ in range(4))
        if state["scene"] != "play":
            return self.rng.choice("#12345")
        if state["entry"]:
            return "*" * 5
        solutions = solve(tuple(state["hand"]), state["target"])
        if not solutions:
            return "0#"
        answer = self.rng.choice(solutions).text
        return merge_keys(answer, state["hand"]) if "[4]" in state["text"] else typed_keys(answer)

    def go_back_to_the_menu(self):
        """With * alone, and the last item of the pause menu."""
        for _try in range(WAY_BACK_LIMIT):
            state = self.player.state
            if state["scene"] == "menu" and state["text"].startswith("pocket24"):
                return
            if state["scene"] == "pause":
                self.tap("5")  # Quit is 5 in a round, and 3 between rounds.
            self.tap("3" if self.player.state["scene"] == "pause" else "*")
        raise AssertionError(f"No way back from {state}")


def long_run(presses):
    with TemporaryDirectory() as directory, Player(Path(directory)) as player:
        monkey = Monkey(player.switch_on(), seed=24)
        for _tenth in range(10):
            monkey.play(presses // 10)
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{monkey.presses:9,} keys, {len(gc.get_objects()):,} objects, {peak:.1f} MB")
        print(f"{len(monkey.scenes)} pairs of scene and mode, {player.shorts} shorts")


if __name__ == "__main__":
    long_run(int(sys.argv[1]))
