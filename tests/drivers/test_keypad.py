import random

import pytest
from gpiozero import Button

from pocket24_drivers import KeypadWiring, MatrixKeypad, VirtualBoard, Wiring
from pocket24_drivers.virtual.clock import ManualClock


class Bench:
    """The real scanner on the modelled matrix, polled every 3 ms."""

    def __init__(self, keypad=KeypadWiring()):  # noqa: B008
        self.clock = ManualClock()
        self.board = VirtualBoard(Wiring(keypad), clock=self.clock)
        self.keypad = MatrixKeypad(self.board.pin_factory(), keypad)

    def play(self, script):
        """From (ms, "+5" or "-5") for the switches to the same for what is reported."""
        moves, seen = sorted(script, reverse=True), []
        for now in range(0, moves[0][0] + 60, 3):
            while moves and moves[-1][0] <= now:
                at, (sign, key) = moves.pop()
                self.clock.advance(at - self.clock.now())
                (self.board.keypad.press if sign == "+" else self.board.keypad.release)(key)
            self.clock.advance(now - self.clock.now())
            seen += [(now, "-+"[down] + key) for key, down in self.keypad.poll(now)]
        return seen


@pytest.mark.parametrize(
    ("switches", "reported"),
    [
        pytest.param([(0, "+5"), (60, "-5")], [(0, "+5"), (81, "-5")], id="press at once"),
        pytest.param(
            [(0, "+5"), (30, "-5"), (42, "+5"), (60, "-5")],
            [(0, "+5"), (81, "-5")],
            id="a gap under 20 ms is a bounce",
        ),
        pytest.param(
            [(0, "+1"), (30, "+4"), (60, "-1"), (90, "-4")],
            [(0, "+1"), (30, "+4"), (81, "-1"), (111, "-4")],
            id="rollover in one column",
        ),
        pytest.param(
            [(0, "+1"), (30, "+5"), (60, "+9"), (90, "-1"), (90, "-5"), (90, "-9")],
            [(0, "+1"), (30, "+5"), (63, "+9"), (111, "-1"), (111, "-5"), (111, "-9")],
            id="three keys that make no rectangle",
        ),
        pytest.param(
            [(0, "+1"), (30, "+2"), (60, "+4"), (120, "-2"), (180, "-1"), (180, "-4")],
            [(0, "+1"), (30, "+2"), (120, "+4"), (141, "-2"), (201, "-1"), (201, "-4")],
            id="a third corner waits, and its ghost never shows",
        ),
    ],
)
def test_switches_become_key_changes(switches, reported):
    assert Bench().play(switches) == reported


def test_a_thousand_presses_with_bounce_and_overlap_arrive_once_each_in_order():
    rng, bench = random.Random(24), Bench()
    bench.board.keypad.bounce_ms = 6
    script, keys, now, free_at = [], [], 0, {}
    while len(keys) < 1000:
        key = rng.choice(bench.board.keypad.keys)
        if free_at.get(key, 0) <= now:
            held = rng.randint(25, 80)
            script += [(now, "+" + key), (now + held, "-" + key)]
            keys.append(key)
            free_at[key] = now + held + 40
            now += rng.randint(45, 70)
    assert [change[1] for _, change in bench.play(script) if change[0] == "+"] == keys
    assert bench.board.keypad.shorts == bench.board.keypad.floating_reads == 0


def test_a_mashed_keypad_reports_no_key_that_is_not_down():
    rng, bench = random.Random(4), Bench()
    bench.board.keypad.bounce_ms = 6
    presses = 0
    for _ in range(100):
        keys, start = rng.sample(bench.board.keypad.keys, rng.randint(3, 6)), bench.clock.now()
        for now in range(start, start + 150, 3):
            for key in keys:
                if now < start + 60 and rng.random() < 0.2:
                    bench.board.keypad.press(key)
                elif now > start + 90:
                    bench.board.keypad.release(key)
            bench.clock.advance(3)
            pressed = [key for key, down in bench.keypad.poll(now) if down]
            assert set(pressed) <= set(keys)
            presses += len(pressed)
    assert presses > 200
    assert bench.board.keypad.shorts == 0


def test_the_model_shows_ghosts_and_shorts_to_a_careless_scanner():
    board = VirtualBoard()
    first_row, second_row, column = (board.pins.pin(number) for number in (5, 6, 16))
    board.pins.pin(12).input_with_pull("up")
    column.input_with_pull("up")
    for key in "124":
        board.keypad.press(key)
    second_row.output_with_state(0)
    assert not column.state
    first_row.output_with_state(1)
    assert board.keypad.shorts == 1


def test_another_layout_on_other_pins():
    wiring = KeypadWiring((4, 17, 27, 22), (23, 24, 25, 26), ("789D", "456C", "123B", "*0#A"))
    assert Bench(wiring).play([(0, "+7"), (30, "-7")])[0] == (0, "+7")


@pytest.mark.parametrize("configured", [True, False])
@pytest.mark.parametrize("diodes", ["to_rows", "to_columns"])
def test_a_keypad_with_diodes_works_either_way_round(diodes, configured):
    bench = Bench(KeypadWiring(diodes=diodes))
    if not configured:
        bench.keypad = MatrixKeypad(bench.board.pin_factory())
    keys = bench.board.keypad.keys
    script = [(100 * n + 50 * up, "+-"[up] + key) for n, key in enumerate(keys) for up in (0, 1)]
    assert [change for _, change in bench.play(script)] == [change for _, change in script]
    assert bench.board.keypad.shorts == bench.board.keypad.floating_reads == 0


def test_the_models_diodes_block_the_other_way():
    bench = Bench(KeypadWiring(diodes="to_columns"))
    bench.keypad = MatrixKeypad(bench.board.pin_factory(), KeypadWiring(diodes="to_rows"))
    assert bench.play([(0, "+5"), (60, "-5")]) == []


def test_three_corners_at_once_are_a_jam():
    bench = Bench()
    assert bench.play([(0, "+1"), (0, "+2"), (0, "+4")]) == []
    assert bench.keypad.is_jammed
    assert bench.play([(99, "-1"), (99, "-2"), (99, "-4")]) == []
    assert not bench.keypad.is_jammed


@pytest.mark.parametrize("layout", [("123", "456", "789", "*0#"), ("123A", "456B", "789C")])
def test_a_layout_too_small_for_the_pins_is_refused_before_any_is_claimed(layout):
    board = VirtualBoard()
    with pytest.raises(ValueError, match="4 rows of 4 keys"):
        MatrixKeypad(board.pin_factory(), KeypadWiring(layout=layout))
    assert not board.keypad.pins


def test_a_keypad_of_three_columns():
    wiring = KeypadWiring(columns=(12, 16, 20), layout=("123", "456", "789", "*0#"))
    assert Bench(wiring).play([(0, "+#"), (30, "-#")])[0] == (0, "+#")


def test_a_button_follows_a_pin_that_is_driven_from_outside():
    heard = []
    with VirtualBoard() as board, Button(17, pin_factory=board.pin_factory()) as button:
        button.when_pressed = lambda: heard.append("pressed")
        button.when_released = lambda: heard.append("released")
        button.pin.drive_low()
        assert button.is_pressed
        button.pin.drive_high()
        assert not button.is_pressed
    assert heard == ["pressed", "released"]


def test_leaving_a_with_leaves_no_output():
    board = VirtualBoard()
    with MatrixKeypad(board.pin_factory()) as keypad:
        assert keypad.poll(0) == []
    assert [pin.function for pin in board.keypad.pins.values()] == ["input"] * 8
