"""The image on QEMU's own Pi: its SD host, its pin controller and its I²C controller."""

import subprocess
import time
from itertools import pairwise

import pytest

from pocket24_drivers import KeypadWiring
from pocket24_drivers.frames import upside_down
from rig import screen
from rig.flashed import BOOT, KNOWN_PARTS, SYSTEM, FlashedCard
from rig.hands_on import KEYPAD_CHECK, TITLE
from rig.raspi import Place, Raspi

MOST_FLASHES = 6
DIVIDER_FOR_400_KHZ = 1000  # QEMU's core clock is 400 MHz.
KEYPAD = KeypadWiring()


def flashes_between_pauses(pi):
    """A pause is several times as long as the gap between two flashes, however slow the host."""
    starts = []
    for _ in range(2 * MOST_FLASHES + 2):
        pi.wait_for("the LED to go out", lambda: not pi.led)
        pi.wait_for("the LED to light", lambda: pi.led)
        starts.append(time.monotonic())
    gaps = [later - earlier for earlier, later in pairwise(starts)]
    pauses = [index for index, gap in enumerate(gaps) if gap > (min(gaps) + max(gaps)) / 2]
    return {later - earlier for earlier, later in pairwise(pauses)}


def test_it_shows_the_logo_and_the_title_reads_a_key_and_switches_off(card, model):
    # QEMU's pins join nothing, so the keypad check would find every lead at fault.
    card.put("pocket24.toml", KNOWN_PARTS + b"idle.off_seconds = 30")
    with Raspi(card, model) as pi:
        pi.wait_for("the logo", lambda: any(pi.seen))
        assert not all(map(pi.is_output, KEYPAD.rows))
        pi.wait_for("the title", lambda: screen.shows(pi.seen, TITLE))
        pi.wait_for("the rows to be driven", lambda: all(map(pi.is_output, KEYPAD.rows)))
        assert not any(map(pi.is_output, KEYPAD.columns))

        pi.hold(KEYPAD.columns[0], high=False)
        pi.wait_for("the title to go", lambda: not screen.shows(pi.seen, TITLE), 120)
        assert any(pi.seen)

        pi.hold(KEYPAD.columns[0], high=True)
        pi.wait_for("Linux to end", lambda: model.last_words in pi.console_log)
        assert not any(pi.seen)
    assert card.names() == ["README.txt", "pocket24.toml"]


def test_it_starts_after_windows_has_changed_the_disk_signature(tmp_path, model):
    card = FlashedCard(tmp_path / "card.img")
    card.put("pocket24.toml", KNOWN_PARTS)
    card.change_the_disk_signature()
    with Raspi(card, model) as pi:
        pi.wait_for("the title", lambda: screen.shows(pi.seen, TITLE))


@pytest.mark.parametrize(
    ("place", "lines", "slower"),
    [
        (Place(), b"[display]\r\ni2c_khz = 100\r\n#bus = 0", 4),
        (Place(0, 0x3D), b"[display]\r\nbus = 0\r\naddress = 0x3D\r\n#i2c_khz = 100", 1),
        (Place(0), b"display = { Bus=0, i2c-khz=100, rotation=0 }", 4),
    ],
    ids=["100 kHz", "bus 0", "both"],
)
def test_the_drive_chooses_the_bus_its_speed_and_the_address(card, model, place, lines, slower):
    card.put("pocket24.toml", lines)
    with Raspi(card, model, panel=place) as pi:
        pi.wait_for("the keypad check", lambda: screen.shows(pi.seen, KEYPAD_CHECK))
        print(pi.clock_divider(place.bus))
        assert pi.clock_divider(place.bus) == pytest.approx(slower * DIVIDER_FOR_400_KHZ, rel=0.01)


def test_with_no_panel_the_led_blinks_twice_and_a_report_is_left(card, model):
    with Raspi(card, model, panel=None) as pi:
        assert flashes_between_pauses(pi) == {2}
    report = card.get("report.txt").decode()
    print(report)
    assert "The LED blinks 2 times" in report
    assert "\r\nFAIL  Panel" in report
    assert report.count("\r\nFAIL") == 1
    assert "I2C speed    400 kHz.\r\n" in report
    assert "sudo" not in report


def test_a_game_that_cannot_start_blinks_five_times_and_leaves_its_log(tmp_path, model):
    card = FlashedCard(tmp_path / "card.img")
    tree, hog = card.boot_file(model.device_tree), "/soc/gpio@7e200000/hog"
    for setting in ["gpio-hog"], ["input"], ["gpios", str(KEYPAD.rows[0]), "0"]:
        subprocess.run(["fdtput", "-p", tree, hog, *setting], check=True)  # The kernel keeps a pin.
    card.put(model.device_tree, tree.read_bytes(), BOOT)
    with Raspi(card, model) as pi:
        assert flashes_between_pauses(pi) == {5}
    report = card.get("report.txt").decode()
    assert "The LED blinks 5 times" in report
    assert "\r\nFAIL" in report
    assert "== The game's log\r\npocket24: " in report


def test_a_system_that_cannot_be_read_blinks_six_times_with_the_panel_dark(tmp_path, model):
    card = FlashedCard(tmp_path / "card.img")
    card.overwrite(SYSTEM, bytes(4096))
    with Raspi(card, model) as pi:
        assert flashes_between_pauses(pi) == {6}
        assert not any(pi.seen)
        early_logo = pi.panel.ram
    assert any(early_logo)
    assert early_logo == upside_down(early_logo), "It should need no system, and suit any panel."
