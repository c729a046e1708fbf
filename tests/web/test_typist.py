"""The typist against the real scanner, polled at any pace on simulated time."""

from random import Random

import pytest

from pocket24.browser.strokes import Action, Stroke
from pocket24.config import KEYS
from pocket24.sim.web.buzzer_probe import listen_to_buzzer
from pocket24.sim.web.server import read_keys
from pocket24.sim.web.typist import LONGEST_HOLD_MS, MOST_WAITING, Typist
from pocket24_drivers.buzzer import PwmBuzzer
from pocket24_drivers.keypad import MatrixKeypad
from pocket24_drivers.virtual.board import VirtualBoard
from pocket24_drivers.virtual.clock import ManualClock
from pocket24_drivers.wiring import BuzzerWiring, Wiring

BUZZER_PIN = 18


class Desk:
    """A board, a typist and a scanner."""

    def __init__(self):
        self.pressed, self.tones = "", []
        self.board = VirtualBoard(Wiring(buzzer=BuzzerWiring(BUZZER_PIN)), clock=ManualClock())
        self.typist = Typist(self.board, self.note)
        listen_to_buzzer(self.board, self.tones.append)
        self.scanner = MatrixKeypad(self.board.pins)

    def note(self, stroke):
        self.pressed += stroke.detail

    def type(self, keys):
        return self.typist.add(read_keys(keys.encode()))

    def run(self, milliseconds):
        for _ in range(milliseconds // 3):
            self.poll(3)

    def poll(self, after_ms, stalled_ms=0):
        clock = self.board.clock
        clock.advance(after_ms)
        stamp = clock.now()
        clock.advance(stalled_ms)
        self.typist.before_scan()
        keys = "".join(change.key for change in self.scanner.poll(stamp) if change.down)
        self.pressed += keys
        return keys


@pytest.mark.parametrize("pace", [[3], [10], [40], [0, 1, 3, 3, 19, 250]], ids=str)
@pytest.mark.parametrize("stalls", [[0], [0, 0, 0, 15, 60]], ids=["prompt", "stalled"])
def test_a_burst_arrives_whole_and_in_order(pace, stalls):
    desk, random = Desk(), Random(24)
    keys = "".join(key * random.choice([1, 1, 2, 3]) for key in random.choices(KEYS, k=40))
    assert desk.type(keys)
    for _ in range(20 * len(keys)):
        desk.poll(random.choice(pace), random.choice(stalls))
    assert desk.pressed == keys
    assert not desk.board.keypad.held


def test_a_key_is_seen_by_the_very_next_scan():
    desk = Desk()
    desk.poll(3)
    desk.type("7")
    assert desk.poll(3) == "7"


def test_a_flood_is_refused_whole():
    desk = Desk()
    assert not desk.type("1" * (MOST_WAITING + 1))
    assert desk.poll(3) == ""


def test_a_pressed_key_stays_down_until_it_is_lifted():
    desk = Desk()
    desk.typist.add([Stroke(Action.PRESS, "D")])
    desk.run(LONGEST_HOLD_MS - 100)
    assert set(desk.board.keypad.held) == {"D"}
    desk.typist.add([Stroke(Action.LIFT)])
    desk.run(6)
    assert not desk.board.keypad.held


def test_a_key_that_is_never_lifted_comes_up_by_itself():
    desk = Desk()
    desk.typist.add([Stroke(Action.PRESS, "D")])
    desk.run(LONGEST_HOLD_MS + 100)
    assert (desk.pressed, set(desk.board.keypad.held)) == ("D", set())


def test_the_keyboard_and_the_keypad_keep_their_order():
    desk = Desk()
    ways = Action.TEXT, Action.TAP, Action.PRESS, Action.DOWN, Action.TAP, Action.TEXT
    desk.typist.add([Stroke(way, key) for way, key in zip(ways, "x12y3z", strict=True)])
    desk.run(500)
    assert desk.pressed == "x12y3z"


def test_keys_of_one_press_are_seen_in_one_scan():
    desk = Desk()
    desk.typist.add([Stroke(Action.PRESS, "7B")])
    assert sorted(desk.poll(3)) == ["7", "B"]


def test_even_the_briefest_tone_is_heard():
    desk = Desk()
    buzzer = PwmBuzzer(desk.board.pins, BUZZER_PIN)
    for hertz in (880, 1320, 0):
        buzzer.sound(hertz)
    assert desk.tones == [880, 1320, 0]
