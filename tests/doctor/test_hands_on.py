"""The test picture and the keys."""

import signal

import pytest
from PIL import Image, ImageChops

from pocket24.config import KEYS
from pocket24_drivers import DisplayWiring, KeypadWiring, Wiring, open_display

EDGES = [(x, y) for x in range(128) for y in range(64) if x in (0, 127) or y in (0, 63)]
JUST_INSIDE = [(x, y) for x in (1, 126) for y in range(1, 63)]


def picture_at(pi, moment, keys=""):
    """The visit is ended there, with Ctrl-C."""
    pictures = []

    def look(board):
        if board.clock.now() == moment:
            pictures.append(board.picture())
            raise KeyboardInterrupt

    pi.each_tick = look
    with pytest.raises(KeyboardInterrupt):
        pi.examine(keys)
    return pictures[0]


def has_its_frame(picture):
    return all(map(picture.getpixel, EDGES)) and not any(map(picture.getpixel, JUST_INSIDE))


@pytest.mark.parametrize("interface", ["i2c", "spi"])
@pytest.mark.parametrize("configured", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("built", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("moment", [5, 1100])
def test_the_frame_is_whole_only_with_the_right_controller(
    pi, interface, configured, built, moment
):
    pi.write("dev/spidev0.0", "").chmod(0o660)
    pi.config.write_text(f"[display]\ncontroller = '{configured}'\ninterface = '{interface}'")
    pi.built = Wiring(display=DisplayWiring(built, interface))
    assert has_its_frame(picture_at(pi, moment)) == (configured == built)
    assert configured == built or f'set display.controller to "{built}"' in pi.output


def test_the_advice_goes_by_the_controller_that_was_found(pi):
    pi.built = Wiring(display=DisplayWiring("sh1106"))
    assert has_its_frame(picture_at(pi, 5))
    assert 'set display.controller to "ssd1306"' in pi.output


@pytest.mark.parametrize(("configured", "built"), [(0, 180), (180, 0)])
def test_a_wrong_rotation_shows_and_its_cure_is_named(pi, configured, built):
    upright = picture_at(pi, 5)
    pi.config.write_text(f"display.rotation = {configured}")
    pi.built = Wiring(display=DisplayWiring(rotation=built))
    assert picture_at(pi, 5) == upright.transpose(Image.Transpose.ROTATE_180) != upright
    assert f"set display.rotation to {built}." in pi.output


def test_each_key_lights_its_own_place_while_it_is_down(pi):
    places = []
    for key in KEYS:
        down, up = (picture_at(pi, moment, key * 90) for moment in (100, 170))
        places.append(ImageChops.logical_xor(down, up).getbbox()[:2])
        assert f"Key {key}  (1 of 16)" in pi.output
    assert sorted(set(places), key=lambda place: place[::-1]) == places


def test_it_ends_by_itself_when_no_key_comes(pi):
    assert pi.examine() == 0
    assert pi.finding("Keys").startswith("note Not seen: any key.")
    assert pi.board.clock.now() == 10_000
    assert not pi.board.panel.lit
    assert pi.pins_are_released


def test_a_chattering_key_does_not_keep_it_going(pi):
    pi.examine("5" * 10_000)
    assert pi.board.clock.now() < 11_000


@pytest.mark.parametrize(
    ("keypad", "words"),
    [
        (KeypadWiring(rows=(5, 26, 13, 19)), "from row 2 (4 5 6 B) on GPIO 6."),
        (KeypadWiring(columns=(12, 16, 20, 26)), "from column 4 (A B C D) on GPIO 21."),
    ],
)
def test_a_dead_wire_is_named(pi, keypad, words):
    pi.built = Wiring(keypad)
    assert pi.examine(KEYS) == 1
    assert words in pi.finding("Keys")


def test_keys_that_were_left_out_are_no_fault(pi):
    assert pi.examine("123") == 0
    assert "Not seen: A 4 5" in pi.finding("Keys")


def test_a_stuck_key_is_named(pi):
    pi.prepare = lambda board: board.keypad.press("7")
    assert pi.examine(KEYS.replace("7", "")) == 1
    assert pi.finding("Keys").startswith("FAIL Stuck down: 7.")


def test_a_panel_that_drops_out_is_reported_and_the_keys_go_on(pi):
    pi.each_tick = lambda board: board.clock.now() == 500 and board.i2c.unplug()
    assert pi.examine(KEYS) == 1
    assert pi.faults == ["Picture"]
    assert "Check its wires. Run: " in pi.finding("Picture")
    assert pi.finding("Keys") == "ok All 16 keys work."


def test_each_key_beeps(pi):
    tones = []
    pi.config.write_text("buzzer.pin = 18")
    pi.each_tick = lambda board: tones.append("!" if board.tone else " ")
    pi.examine(KEYS)
    assert len("".join(tones).split()) == 16
    assert pi.board.tone == 0


@pytest.mark.parametrize("name", ["ctrl-c", "SIGTERM", "SIGHUP"])
def test_an_interruption_leaves_the_panel_dark_and_the_pins_released(pi, name):
    def interrupt(board):
        assert board.panel.lit
        assert not pi.pins_are_released
        if name == "ctrl-c":
            raise KeyboardInterrupt
        signal.raise_signal(signal.Signals[name])

    pi.each_tick = interrupt
    with pytest.raises(KeyboardInterrupt):
        pi.examine()
    assert not pi.board.panel.lit
    assert pi.pins_are_released


GAME = bytes(range(256)) * 4


def test_a_running_service_keeps_its_pins_and_its_picture(pi):
    pi.service |= {"ActiveState": "active", "SubState": "running"}
    pi.prepare = lambda board: open_display(board).show(GAME)
    assert pi.examine() == 0
    assert "service holds the pins" in pi.finding("Pins")
    assert pi.finding("Pins").endswith("Run: sudo systemctl stop pocket24")
    assert pi.finding("Panel") == "ok It answers at 0x3C, probably as an SSD1306."
    assert (pi.board.seen, pi.board.keypad.pins) == (GAME, {})


def test_another_program_keeps_its_picture_too(pi):
    def run_by_hand(board):
        open_display(board).show(GAME)
        board.pins.busy.add(13)

    pi.prepare = run_by_hand
    assert pi.examine() == 1
    assert pi.finding("Pins").startswith("FAIL Another program")
    assert pi.board.seen == GAME
