from random import Random

import pytest

from pocket24.config import KEYS, load_config
from pocket24.hardware_setup.detected_wiring import DetectedWiring, write_detected
from pocket24_drivers import KeypadWiring, Wiring

PINS = KeypadWiring().rows + KeypadWiring().columns
ASKED = "13#DC854"
REVERSED = PINS[::-1]


def wire(pi, pins, **rest):
    pi.built = Wiring(KeypadWiring(tuple(pins[:4]), tuple(pins[4:]), **rest))


def assert_learned(pi):
    assert load_config(pi.config).keypad == pi.built.keypad
    assert (pi.board.keypad.shorts, pi.board.keypad.floating_reads) == (0, 0)
    assert pi.pins_are_released


@pytest.mark.parametrize(
    "pins", [REVERSED, PINS[4:] + PINS[:4], *(Random(seed).sample(PINS, 8) for seed in range(3))]
)
def test_any_order_of_the_wires_is_learned_and_then_every_key_reads_right(pi, pins):
    wire(pi, pins)
    pi.prepare = lambda board: vars(board.keypad).update(bounce_ms=6)
    assert pi.learn() == 0
    assert f"rows = {list(pins[:4])}\ncolumns = {list(pins[4:])}" in pi.output
    assert pi.output.count("\nPress ") == 1 + len(ASKED)
    assert_learned(pi)
    assert pi.keys_as_read() == KEYS
    assert pi.board.keypad.shorts == 0


@pytest.mark.parametrize("diodes", ["to_rows", "to_columns"])
@pytest.mark.parametrize("pins", [PINS, Random(1).sample(PINS, 8)])
def test_a_keypad_with_diodes_is_learned_either_way_round(pi, pins, diodes):
    wire(pi, pins, diodes=diodes)
    assert pi.learn() == 0
    assert load_config(pi.config).keypad[:2] == pi.built.keypad[:2]
    assert pi.keys_as_read() == KEYS


def test_the_doctor_goes_by_what_the_console_has_learnt(pi):
    wire(pi, REVERSED)
    write_detected(pi.root / "var/lib/pocket24", DetectedWiring(REVERSED[:4], REVERSED[4:]))
    assert pi.learn() == 0
    assert "Nothing needs to change" in pi.output
    assert pi.keys_as_read() == KEYS


def test_other_pins_and_another_layout(pi):
    layout = ("789A", "456B", "123C", "*0#D")
    pi.config.write_text(f"[keypad]\nrows = [4, 17, 27, 22]\nlayout = {list(layout)}")
    wire(pi, (12, 4, 21, 27, 17, 16, 22, 20), layout=layout)
    assert pi.learn() == 0
    assert_learned(pi)


@pytest.mark.parametrize(
    ("slips", "words"),
    [
        ({2: "3"}, "That was the key you gave for 3.\nPress #"),
        ({2: "D"}, "does not fit the ones before it.\nPress #"),
        ({3: "369"}, "more than one key.\nPress D"),
        ({1: "7"}, "Once more from the start.\nPress 1"),
    ],
)
def test_a_slip_is_explained(pi, slips, words):
    wire(pi, REVERSED)
    assert pi.learn(slips) == 0
    assert words in pi.output
    assert_learned(pi)


def failure(pi, *slips):
    before = pi.config.read_bytes()
    assert pi.learn(*slips) == 1
    assert pi.config.read_bytes() == before
    assert pi.board.keypad.shorts == 0
    [subject] = pi.faults
    assert " Run: " in pi.finding(subject)
    return pi.finding(subject)


@pytest.mark.parametrize("lead", [0, 1, 4, 7])
def test_a_dead_wire_is_named(pi, lead):
    pins = list(REVERSED)
    pins[lead] = 26
    wire(pi, pins)
    text = failure(pi)
    assert f"{('row', 'column')[lead // 4]} {lead % 4 + 1} (" in text
    assert str(REVERSED[lead]) in text.partition("GPIO")[2].partition(".")[0]
    assert pi.pins_are_released


def test_a_dead_last_key_is_not_blamed_on_a_wire(pi):
    assert "the key itself is dead" in failure(pi, {7: ""})


def test_a_stuck_key(pi):
    pi.prepare = lambda board: board.keypad.press("5")
    assert "GPIO 6 and 16 stay joined" in failure(pi)


def test_a_lead_on_ground(pi):
    wire(pi, (26, *PINS[1:]))
    pi.prepare = lambda board: board.pins.pin(26).output_with_state(0)
    assert "holds GPIO 12 low" in failure(pi)


def test_endless_slips_come_to_an_end(pi):
    assert "don't fit together" in failure(pi, dict.fromkeys(range(1000), "1"))


def test_the_service_must_be_stopped_first(pi):
    pi.service["ActiveState"] = "active"
    assert failure(pi).endswith("Run: sudo systemctl stop pocket24")
    assert not pi.board.keypad.pins


def test_busy_pins(pi):
    pi.prepare = lambda board: board.pins.busy.add(20)
    assert "Another program" in failure(pi)


@pytest.mark.parametrize("answer", ["n\n", "\n", "", "yellow\n"])
def test_nothing_is_written_without_a_yes(pi, answer):
    wire(pi, REVERSED)
    before = pi.config.read_bytes()
    assert pi.learn(answer=answer) == 0
    assert "rows = [21, 20, 16, 12]" in pi.output
    assert pi.config.read_bytes() == before


def test_a_right_config_is_left_alone(pi):
    assert pi.learn() == 0
    assert "Nothing needs to change" in pi.output
    assert [*pi.config.parent.glob("pocket24*")] == [pi.config]


def test_without_a_config_file_the_systems_is_made(pi):
    wire(pi, REVERSED)
    path, pi.config = pi.config, None
    path.unlink()
    assert pi.learn() == 0
    assert load_config(path).keypad == pi.built.keypad


def test_a_config_that_cannot_be_written_is_still_printed(pi):
    wire(pi, REVERSED)
    pi.config = None
    pi.remove("etc")
    assert pi.learn() == 1
    assert "rows = [21, 20, 16, 12]" in pi.output
    assert "No such file or directory. Put the lines above in" in pi.finding("Config")
