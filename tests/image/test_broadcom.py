"""The image on QEMU's own Pi: its SD host, its pin controller and its I²C controller."""

import subprocess
import time
from itertools import pairwise

from pocket24.ui.logo import logo
from pocket24.ui.sprite import to_frame
from pocket24_drivers import KeypadWiring
from rig import screen
from rig.flashed import BOOT, KNOWN_PARTS, SYSTEM, FlashedCard
from rig.hands_on import TITLE
from rig.raspi import Raspi

MOST_FLASHES = 4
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
        pi.wait_for("the logo", lambda: pi.seen == to_frame(logo().bits))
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


def test_with_no_panel_the_led_blinks_twice_and_a_report_is_left(card, model):
    with Raspi(card, model, panel=False) as pi:
        assert flashes_between_pauses(pi) == {2}
    report = card.get("report.txt").decode()
    print(report)
    assert "The LED blinks 2 times" in report
    assert "\r\nFAIL  Panel" in report
    assert report.count("\r\nFAIL") == 1
    assert "I2C speed    400 kHz.\r\n" in report
    assert "sudo" not in report


def test_a_game_that_cannot_start_blinks_three_times_and_leaves_its_log(tmp_path, model):
    card = FlashedCard(tmp_path / "card.img")
    tree, hog = card.boot_file(model.device_tree), "/soc/gpio@7e200000/hog"
    for setting in ["gpio-hog"], ["input"], ["gpios", str(KEYPAD.rows[0]), "0"]:
        subprocess.run(["fdtput", "-p", tree, hog, *setting], check=True)  # The kernel keeps a pin.
    card.put(model.device_tree, tree.read_bytes(), BOOT)
    with Raspi(card, model) as pi:
        assert flashes_between_pauses(pi) == {3}
    report = card.get("report.txt").decode()
    assert "The LED blinks 3 times" in report
    assert "\r\nFAIL" in report
    assert "== The game's log\r\npocket24: " in report


def test_a_system_that_cannot_be_read_blinks_four_times_with_the_panel_dark(tmp_path, model):
    card = FlashedCard(tmp_path / "card.img")
    card.overwrite(SYSTEM, bytes(4096))
    with Raspi(card, model) as pi:
        assert flashes_between_pauses(pi) == {4}
        assert not any(pi.seen)
        assert pi.panel.ram == to_frame(logo().bits), "The logo should need no system."
