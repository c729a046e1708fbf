"""A player at a console, for tests that read like a story."""

import re
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date
from random import Random

from pocket24 import modes, solve
from pocket24.app import Options
from pocket24.arithmetic.cards import SUITS, Card
from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from pocket24.config import Config
from pocket24.core.stray_keys import UNSEEN_MS
from pocket24.game.dealing import with_suits
from pocket24.game.entry import new_entry
from pocket24.game.open_hand import open_hand_of
from pocket24.game.settings import Settings
from pocket24.sim.simulation import Simulation
from pocket24.store.saves import Store
from support.answer_keys import right_keys
from support.bare_core import BareCore

DAY = date(2026, 3, 14)
NAMED_KEYS = {"⌫": "Backspace", "⎋": "Escape", "\n": "Enter"}
NEEDED_TO_START = {"today": {"today": lambda: DAY}, "homework": {"code": code_of(Assignment(1))}}


def new_game(mode, seed=1, **fields):
    return replace(modes.load(mode).game.new(seed, Settings()), **fields)


class Player:
    """The fields of the headless protocol are attributes: `scene`, `lives` and so on.

    It plays on the bare core, unless it is `on_board` or its console has hardware to find or read.
    """

    def __init__(self, state_dir, config=None, *, on_board=False, **options):
        self.state_dir, self.config, self.on_board = state_dir, config or Config(), on_board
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
        return self.simulation.console.view(self.simulation.now()).canvas

    @property
    def picture_is_right(self):
        return self.board.seen == self.simulation.loop.canvas.frame()

    def switch_on(self, start=None, **options):
        self.switch_off()
        self.options |= options
        needed = NEEDED_TO_START.get(start, {})
        chosen = Options(state_dir=self.state_dir, start=start, **needed | self.options)
        self.on_board |= bool(chosen.built) or self.config.battery.gauge != "none"
        self.simulation = (Simulation if self.on_board else BareCore)(self.config, chosen)
        self.simulation.__enter__()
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

    def resume(self, game, open_hand=None):
        self.switch_off()
        with closing(Store(self.state_dir, print)) as store:
            store.save(game, open_hand=open_hand)
        self.switch_on("resume")

    def resume_as(self, number, game):
        self.switch_off()
        with closing(Store(self.state_dir, print)) as store:
            store.change("profile", number)
        self.resume(game)

    def deal(self, *hand, mode="classic", **fields):
        """A game of that mode, with these cards on the table and its clock at 0."""
        game = new_game(mode, **fields)
        cards = with_suits(Random(1), hand)
        round_ = game.deal(lambda *_: [])._replace(cards=cards)
        if round_.wanted > 1:
            round_ = round_._replace(wanted=len(solve(hand)))
        round_ = round_.with_entry(new_entry(game.entry, round_.hand))
        self.resume(game, open_hand_of(round_, 0))

    def deal_puzzle(self, puzzle, mode, **fields):
        """As `deal`, with a target and rules, and with the cards in this order."""
        game = new_game(mode, **fields)
        cards = tuple(map(Card, puzzle.hand, SUITS * 2))
        round_ = game.deal(lambda *_: [])._replace(cards=cards).asking(puzzle)
        self.resume(game, open_hand_of(round_.with_entry(new_entry(game.entry, puzzle.hand)), 0))

    def tap(self, keys):
        self.simulation.tap(keys)

    def hold(self, key):
        self.simulation.hold(key)

    def type(self, text):
        """On a computer's keyboard. ⌫ is Backspace, ⎋ Escape, and a new line Enter."""
        self.simulation.type(NAMED_KEYS.get(character, character) for character in text)

    def touch(self, *names):
        for name in names:
            x, y, width, height = (self.areas | self.key_areas)[name]
            self.simulation.touch(x + width // 2, y + height // 2)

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
        self.wait_for_keys_to_count()
        self.tap(self.buzzers[seat])
        self.wait(ms=200)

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
        if mode == "today":
            self.simulation.console.session.today = self.options.get("today", lambda: DAY)
        self.choose("play", mode)
        if self.scene == "confirm":
            self.choose("yes")
        while self.scene == "help":
            self.tap("#")
        if mode == "homework":
            if "code" in (self.items or ()):
                self.choose("code")
            self.enter_code(NEEDED_TO_START[mode]["code"])
            if self.scene == "confirm":
                self.choose("yes")

    def enter_code(self, code):
        self.tap(f"{code}#")

    def pose(self, *numbers):
        self.tap("".join(f"{number}#" for number in numbers))

    def wait_for_keys_to_count(self):
        console = self.simulation.console
        seen_at = console.scene.shown_at + UNSEEN_MS * console.scene.unasked
        self.wait(ms=max(max(seen_at, console.stray_keys.waits_until) - self.simulation.now(), 0))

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
