"""The typist against the real scanner, polled at any pace on simulated time."""

from random import Random

import pytest

from pocket24.config import KEYS
from pocket24.sim.web.probes import attach_probes
from pocket24.sim.web.typist import ESCAPE, MOST_WAITING, Typist
from pocket24_drivers.buzzer import PwmBuzzer
from pocket24_drivers.keypad import MatrixKeypad
from pocket24_drivers.virtual.board import VirtualBoard
from pocket24_drivers.virtual.clock import ManualClock
from pocket24_drivers.wiring import BuzzerWiring, Wiring

BUZZER_PIN = 18


class Desk:
    """A board, a typist and a scanner. `line` stands for the entry line, where * deletes."""

    def __init__(self, line=""):
        self.line, self.pressed, self.tones = line, "", []
        self.board = VirtualBoard(Wiring(buzzer=BuzzerWiring(BUZZER_PIN)), clock=ManualClock())
        self.typist = Typist(self.board, lambda: self.line)
        attach_probes(self.board, before_scan=self.typist.before_scan, on_tone=self.tones.append)
        self.scanner = MatrixKeypad(self.board.pins)

    def poll(self, after_ms, stalled_ms=0):
        clock = self.board.clock
        clock.advance(after_ms)
        stamp = clock.now()
        clock.advance(stalled_ms)
        keys = "".join(change.key for change in self.scanner.poll(stamp) if change.down)
        self.pressed += keys
        return keys


@pytest.mark.parametrize("pace", [[3], [10], [40], [0, 1, 3, 3, 19, 250]], ids=str)
@pytest.mark.parametrize("stalls", [[0], [0, 0, 0, 15, 60]], ids=["prompt", "stalled"])
def test_a_burst_arrives_whole_and_in_order(pace, stalls):
    desk, random = Desk(), Random(24)
    keys = "".join(key * random.choice([1, 1, 2, 3]) for key in random.choices(KEYS, k=150))
    assert desk.typist.add(keys)
    for _ in range(12 * len(keys)):
        desk.poll(random.choice(pace), random.choice(stalls))
    assert desk.pressed == keys
    assert not desk.board.keypad.held


def test_a_key_is_seen_by_the_very_next_scan():
    desk = Desk()
    desk.poll(3)
    desk.typist.add("7")
    assert desk.poll(3) == "7"


def test_a_flood_is_refused_whole():
    desk = Desk()
    assert not desk.typist.add("1" * (MOST_WAITING + 1))
    assert desk.poll(3) == ""


@pytest.mark.parametrize("line", ["", "8", "8/(3"])
def test_escape_rubs_out_the_line_and_presses_once_more(line):
    desk = Desk(line)
    desk.typist.add(ESCAPE + "5")
    for _ in range(200):
        if desk.poll(3) == "*":
            desk.line = desk.line[:-1]
    assert desk.pressed == "*" * len(line) + "*5"


def test_escape_gives_up_on_a_line_that_does_not_shrink():
    desk = Desk("8")
    desk.typist.add(ESCAPE + "5")
    for _ in range(500):
        desk.poll(40)
    assert desk.pressed.lstrip("*") == "5"


def test_even_the_briefest_tone_is_heard():
    desk = Desk()
    buzzer = PwmBuzzer(desk.board.pins, BUZZER_PIN)
    for hertz in (880, 1320, 0):
        buzzer.sound(hertz)
    assert desk.tones == [880, 1320, 0]
