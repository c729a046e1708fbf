"""A player at a console on the virtual board, for tests that read like a story."""

import re
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import count

from keying import right_keys
from pocket24.app import Options
from pocket24.config import Config
from pocket24.game.modes import MODES
from pocket24.game.settings import Settings
from pocket24.scenes.base import GUARD_MS
from pocket24.sim.simulation import Simulation
from pocket24.store.saves import Store


@cache
def game_that_deals(hand, mode="classic", **fields):
    """Tries seeds until the real dealer deals the hand, in some order."""
    for seed in count():
        game = replace(MODES[mode].new(seed, Settings()), **fields)
        if sorted(game.deal(lambda *_: []).hand) == sorted(hand):
            return game
    raise AssertionError


class Player:
    """The fields of the headless protocol are attributes: `scene`, `lives` and so on."""

    def __init__(self, state_dir, config=None, **options):
        self.state_dir, self.config = state_dir, config or Config()
        self.options = {"seed": 1, "language": "en"} | options
        self.simulation = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.switch_off()

    def __getattr__(self, field):
        return self.state[field]

    @property
    def state(self):
        return self.simulation.state()

    @property
    def board(self):
        return self.simulation.board

    @property
    def canvas(self):
        return self.simulation.loop.canvas

    @property
    def picture_is_right(self):
        return self.board.seen == self.canvas.frame()

    def switch_on(self, start=None, **options):
        self.switch_off()
        self.options |= options
        chosen = Options(state_dir=self.state_dir, start=start, **self.options)
        self.simulation = Simulation(self.config, chosen).__enter__()
        return self

    def switch_off(self):
        if self.simulation:
            self.simulation.__exit__()

    def open_menu(self):
        """With no game to resume, this is the main menu."""
        return self.switch_on("resume")

    def resume(self, game):
        self.switch_off()
        with closing(Store(self.state_dir, print)) as store:
            store.save(game)
        self.switch_on("resume")

    def deal(self, *hand, **fields):
        self.resume(game_that_deals(hand, **fields))

    def tap(self, keys):
        self.simulation.tap(keys)

    def wait(self, seconds=0, ms=0):
        self.simulation.wait(round(seconds * 1000) + ms)

    def shows(self, words):
        return words in re.sub(r"\s+", " ", self.text)

    def answer(self, number=0):
        """Gives a right answer, in the entry style that the screen shows."""
        entry = "merge" if self.shows("[1] [2] [3] [4]") else "type"
        self.tap(right_keys(self.state, entry, number))

    def skip(self):
        self.tap("*3")

    def pose(self, *numbers):
        self.tap("".join(f"{number}#" for number in numbers))

    def go_on(self):
        self.wait(ms=GUARD_MS)
        self.tap("#")
