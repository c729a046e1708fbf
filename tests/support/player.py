"""A player at a console on the virtual board, for tests that read like a story."""

import re
import shutil
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import count

from pocket24 import modes
from pocket24.app import Options
from pocket24.config import Config
from pocket24.game.settings import Settings
from pocket24.sim.simulation import Simulation
from pocket24.store.saves import Store
from support.answer_keys import right_keys


def new_game(mode, seed=1, **fields):
    return replace(modes.load(mode).game.new(seed, Settings()), **fields)


@cache
def game_that_deals(hand, mode="classic", **fields):
    """Tries seeds until the real dealer deals the hand, in some order."""
    for seed in count():
        game = new_game(mode, seed, **fields)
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

    def pull_the_plug(self):
        """The saves stay as they are now: nothing that a clean stop would write reaches them."""
        moment = self.state_dir.with_name("at-the-power-cut")
        shutil.copytree(self.state_dir, moment)
        self.switch_off()
        shutil.rmtree(self.state_dir)
        moment.rename(self.state_dir)

    def open_menu(self):
        return self.switch_on("main")

    def resume(self, game):
        self.switch_off()
        with closing(Store(self.state_dir, print)) as store:
            store.save(game)
        self.switch_on("resume")

    def resume_as(self, number, game):
        self.switch_off()
        with closing(Store(self.state_dir, print)) as store:
            store.change("profile", number)
        self.resume(game)

    def deal(self, *hand, **fields):
        self.resume(game_that_deals(hand, **fields))

    def tap(self, keys):
        self.simulation.tap(keys)

    def hold(self, key):
        self.simulation.hold(key)

    def choose(self, *names):
        for name in names:
            assert name in (self.items or ()), f"No {name} in {self.scene}: {self.items}"
            self.simulation.choose(name)

    def wait(self, seconds=0, ms=0):
        self.simulation.wait(round(seconds * 1000) + ms)

    def shows(self, words):
        return words in re.sub(r"\s+", " ", self.text)

    def buzz(self, seat):
        """Waits for the cards, and afterwards for the keys to count."""
        while self.state.get("countdown"):
            self.wait(ms=100)
        self.tap(self.buzzers[seat])
        self.wait_for_keys_to_count()

    def answer(self, number=0):
        if self.state.get("buzzers") and self.turn is None:
            self.buzz(0)
        self.tap(right_keys(self.state, number))

    def pause(self):
        self.wait_for_keys_to_count()
        self.hold("*") if self.scene == "play" else self.tap("*")

    def skip(self):
        self.pause()
        self.choose("skip", "yes")

    def take_a_hint(self):
        self.pause()
        self.choose("hint")
        if self.scene == "confirm":
            self.choose("yes")

    def quit(self):
        self.pause()
        self.choose("quit")

    def begin(self, mode):
        """From the main menu to the mode's set-up or its first hand."""
        self.choose("play", mode)
        if self.scene == "confirm":
            self.choose("yes")
        while self.scene == "help":
            self.tap("#")

    def pose(self, *numbers):
        self.tap("".join(f"{number}#" for number in numbers))

    def wait_for_keys_to_count(self):
        self.wait(ms=max(self.simulation.loop.scene.ready_at - self.simulation.clock.now(), 0))

    def go_on(self):
        self.wait_for_keys_to_count()
        self.tap("#")

    def read_pages(self):
        """The text of every page from this one on. It leaves the pages."""
        scene, texts = self.scene, []
        while self.scene == scene:
            texts.append(" ".join(self.text.split()))
            self.tap("#")
        return texts
