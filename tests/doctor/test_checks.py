import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pocket24.config import KEYS, Font
from pocket24.doctor.system import run_command
from pocket24_drivers import DisplayWiring, PiBoard, Wiring
from pocket24_drivers.pi import is_pi
from pocket24_drivers.ports import PinsBusyError

BOOT = "/boot/firmware/config.txt"
ADAPTER = "sys/bus/i2c/devices/i2c-1"


def only_fault(pi, subject, **parts):
    assert pi.examine(KEYS, **parts) == 1
    assert pi.faults == [subject]
    assert " Run: " in pi.finding(subject)
    return pi.finding(subject)


def test_a_healthy_console_passes_every_check(pi):
    assert pi.examine(KEYS) == 0
    for subject in "Pin library", "Groups", "I2C", "I2C speed", "Panel", "Font", "State", "Keys":
        assert pi.finding(subject).startswith("ok ")
    assert pi.finding("Board") == "ok Raspberry Pi Zero 2 W Rev 1.0"
    assert pi.finding("Service").endswith("Run: sudo systemctl start pocket24")
    assert pi.output.endswith("No fault found.\n")


@pytest.mark.parametrize(
    ("missing", "subject", "cure"),
    [
        (["dev/i2c-1"], "I2C", "sudo modprobe i2c-dev"),
        (["dev/i2c-1", ADAPTER], "I2C", rf"dtparam=i2c_arm=on\n' | sudo tee -a {BOOT}"),
        (["etc/group", "var/lib/pocket24"], "Groups", "sudo groupadd --system gpio &&"),
        (["etc/passwd"], "Groups", "sudo ./install.sh"),
        (["var/lib/pocket24"], "State", "sudo install -d -o pocket24"),
        ([Font().path], "Font", "xfonts-wqy"),
    ],
)
def test_what_is_missing_is_named_with_its_cure(pi, missing, subject, cure):
    for name in missing:
        pi.remove(name)
    assert pi.examine(KEYS) == 1
    assert pi.faults[0] == subject
    assert cure in pi.finding(subject).partition("Run: ")[2]
    assert pi.finding("Keys") == "ok All 16 keys work."


@pytest.mark.parametrize(
    ("name", "subject", "cure"),
    [
        ("dev/gpiochip0", "Groups", "install.sh"),
        ("dev/i2c-1", "Groups", "install.sh"),
        ("var/lib/pocket24", "State", "chown -R pocket24:"),
        ("var/lib/pocket24/pocket24.sqlite3", "State", "chown -R pocket24:"),
    ],
)
def test_access_is_judged_for_the_services_user_and_not_for_root(pi, name, subject, cure):
    (pi.root / name).chmod(0o755)
    assert f"/{name}" in only_fault(pi, subject)
    assert cure in pi.finding(subject)


def test_a_missing_membership(pi):
    gid = os.getgid()
    pi.write("etc/group", f"gpio:x:{gid}:pocket24\ni2c:x:7:pocket240\n+::\nspi:x:8:pocket24\n")
    assert only_fault(pi, "Groups").endswith("Run: sudo usermod -aG i2c pocket24")


def test_a_full_sd_card(pi):
    pi.free_bytes = 4096
    assert "full or read-only" in only_fault(pi, "State")


@pytest.mark.parametrize(
    ("boot", "status", "words"),
    [
        ("dtparam=i2c_arm=on", "FAIL", "dtparam=i2c_arm_baudrate=400000"),
        ("#dtparam=i2c_arm_baudrate=400000", "FAIL", "tee -a"),
        ("[pi4]\ndtparam=i2c_arm_baudrate=400000", "FAIL", "[all]"),
        ("[pi4]\r\n[all]\r\ndtparam=i2c_arm_baudrate=400000\r\n", "FAIL", "Run: sudo reboot"),
        ("dtparam=i2c_arm=on,i2c_baudrate=100000", "note", "asks for that speed"),
        ("# Do not modify this file!", "note", "generates"),
    ],
)
def test_a_slow_bus_is_a_fault_unless_it_was_chosen(pi, boot, status, words):
    pi.set_speed(100_000)
    pi.write(BOOT, boot)
    assert pi.examine(KEYS) == (status == "FAIL")
    assert pi.finding("I2C speed").startswith(f"{status} At 100 kHz")
    assert words in pi.finding("I2C speed")


def test_an_older_system_has_its_config_txt_elsewhere(pi):
    pi.set_speed(100_000)
    pi.remove(BOOT)
    pi.write("boot/config.txt", "")
    assert "tee -a /boot/config.txt" in only_fault(pi, "I2C speed")


@pytest.mark.parametrize(("configured", "built"), [("0x3C", "0x3D"), ("0x3D", "0x3C")])
def test_a_panel_at_the_other_address(pi, configured, built):
    pi.config.write_text(f"[display]\naddress = {configured}")
    pi.built = Wiring(display=DisplayWiring(address=int(built, 16)))
    assert f"display.address to {built}. Run: sudo nano {pi.config}" in only_fault(pi, "Panel")


def test_with_no_config_the_panel_is_found_and_named(pi):
    pi.built = Wiring(display=DisplayWiring("sh1106", address=0x3D))
    assert pi.examine(KEYS) == 0
    assert pi.finding("Panel") == "ok It answers at 0x3D, probably as an SH1106."


def test_a_controller_that_the_panel_denies(pi):
    pi.config.write_text("display.controller = 'ssd1306'")
    pi.built = Wiring(display=DisplayWiring("sh1106"))
    pi.examine(KEYS)
    assert pi.finding("Panel").startswith("note It answers at 0x3C, probably as an SH1106, but")


def test_a_small_panel_that_is_named_as_a_large_one_is_told_why_it_is_dark(pi):
    pi.config.write_text("display.controller = 'ssd1309'")
    pi.built = Wiring()
    pi.examine(KEYS)
    assert "perhaps as an SSD1306, which stays dark" in pi.finding("Panel")


def test_a_silent_panel_is_given_the_cures_of_a_large_module(pi):
    pi.built = Wiring(display=DisplayWiring("ssd1309"), fixed=frozenset({"display.reset_pin"}))
    pi.examine(KEYS)
    assert "diode marked D2 is bridged" in pi.finding("Panel")
    assert "set display.reset_pin to 25" in pi.finding("Panel")
    pi.config.write_text("display.reset_pin = 25")
    pi.examine(KEYS)
    assert (pi.faults, pi.pins_are_released) == ([], True)


def test_the_slow_bus_that_the_config_asks_for(pi):
    pi.config.write_text("display.i2c_khz = 100")
    pi.examine(KEYS)
    assert pi.faults == ["I2C speed"]
    assert "i2c_arm_baudrate=100000" in pi.finding("I2C speed")
    pi.set_speed(100_000)
    pi.examine(KEYS)
    assert pi.finding("I2C speed") == "ok 100 kHz, as display.i2c_khz asks."


def number_the_buses_as_debian_does_on_a_pi_4(pi):
    pi.remove(ADAPTER)
    for bus, node in (1, "i2c@7ef09500"), (3, "i2c@7e804000"):
        speed = pi.write(f"sys/firmware/{node}/clock-frequency", (400_000).to_bytes(4))
        adapter = pi.write(f"sys/bus/i2c/devices/i2c-{bus}/name", "").parent
        (adapter / "of_node").symlink_to(speed.parent)
        pi.write(f"dev/i2c-{bus}", "").chmod(0o660)


def test_the_headers_bus_is_found_under_another_number(pi):
    number_the_buses_as_debian_does_on_a_pi_4(pi)
    assert pi.examine(KEYS) == 0
    assert pi.finding("I2C") == "ok /dev/i2c-3 is there."


def test_a_config_that_names_the_hdmi_bus_is_blamed_and_not_the_wiring(pi):
    number_the_buses_as_debian_does_on_a_pi_4(pi)
    pi.config.write_text("display.bus = 1")
    pi.prepare = lambda board: board.i2c.unplug()
    assert "GPIO 2 and 3 are bus 3 here" in only_fault(pi, "Panel")


@pytest.mark.parametrize(
    ("compatible", "boot", "idle", "cure"),
    [
        ("raspberrypi,model-zero-2-w\0brcm,bcm2837", "", 250, 400),
        ("raspberrypi,model-zero-w\0brcm,bcm2835", "#core_freq_min=400", 250, 400),
        ("raspberrypi,4-model-b\0brcm,bcm2711", "", 160, 500),
        ("raspberrypi,4-model-b\0brcm,bcm2711", "core_freq_min = 500", None, None),
        ("raspberrypi,3-model-b\0brcm,bcm2837", "core_freq=250", None, None),
        ("raspberrypi,5-model-b\0brcm,bcm2712", "", None, None),
    ],
)
def test_a_bus_that_slows_with_the_core_clock(pi, compatible, boot, idle, cure):
    pi.write("proc/device-tree/compatible", compatible)
    pi.write(BOOT, boot)
    assert pi.examine(KEYS) == 0
    if idle:
        assert f"but {idle} kHz while the Pi idles" in pi.finding("I2C speed")
        assert f"core_freq_min={cure}" in pi.finding("I2C speed").partition("Run: ")[2]
    else:
        assert pi.finding("I2C speed") == "ok 400 kHz."


def test_saves_under_the_overlay_are_not_called_writable(pi):
    pi.write("proc/cmdline", "overlayroot=tmpfs console=tty1 rootwait\n")
    pi.write("proc/mounts", mounts := "overlayroot / overlay rw 0 0\n")
    assert "vanishes at power-off. Run: sudo raspi-config" in only_fault(pi, "State")
    pi.write("proc/mounts", f"{mounts}/dev/mmcblk0p3 /var/lib/pocket24 ext4 rw 0 0\n")
    assert pi.examine(KEYS) == 0


def test_a_missing_panel_is_sought_at_two_addresses_only(pi):
    called = set()

    def nobody_answers(address, *_):
        called.add(address)
        raise OSError(errno.EIO, "Input/output error")

    pi.prepare = lambda board: vars(board.i2c).update(write_i2c_block_data=nobody_answers)
    assert "SDA on 3" in only_fault(pi, "Panel")
    assert called == {0x3C, 0x3D}
    assert pi.finding("Keys") == "ok All 16 keys work."


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ({"error_rate": 0.5}, "Reseat"),
        ({"open_errno": errno.EACCES}, "usermod -aG i2c"),
        ({"open_errno": errno.EBUSY}, "dtoverlay"),
        ({"open_errno": errno.ENODEV}, "No such device"),
    ],
)
def test_a_bus_in_trouble(pi, trouble, words):
    pi.prepare = lambda board: vars(board.i2c).update(trouble)
    assert words in only_fault(pi, "Panel")


@pytest.mark.parametrize(
    ("setting", "subject", "words"),
    [
        ("display.bus = 3", "I2C", "display.bus"),
        ("display.interface = 'spi'", "SPI", "dtparam=spi=on"),
        ("font.path = '/opt/none.pcf'", "Font", "is missing"),
        ("font.path = '/opt/latin.bdf'", "Font", "no Chinese"),
        ("font.path = '/etc/passwd'", "Font", "no Chinese"),
        ("font.path = '/home/pi/font.bdf'", "Font", "can't see"),
        ("font.path = ''", "Font", "can't see"),
        (f"font.path = '/{'x' * 300}'", "Font", "Run: sudo"),
        ("keypad.pin_factory = 'rpigpio'", "Pin library", "Pi 5"),
    ],
)
def test_a_setting_that_does_not_suit_the_machine(pi, setting, subject, words):
    pi.write("proc/device-tree/compatible", "raspberrypi,5-model-b\0brcm,bcm2712\0")
    pi.install_font("opt/latin.bdf", "ab")
    pi.install_font("home/pi/font.bdf")
    pi.config.write_text(setting)
    assert words in only_fault(pi, subject)


def test_a_missing_pin_library_on_the_real_board_class(pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    pi.remove("dev/i2c-1")
    assert pi.examine(open_board=PiBoard) == 1
    assert pi.finding("Pin library").endswith("Run: sudo apt install python3-lgpio")
    assert pi.finding("Keys").startswith("skip")


def test_a_drivers_advice_becomes_a_command_that_can_be_pasted(pi, monkeypatch):
    pi.config.write_text("keypad.pin_factory = 'rpigpio'")
    pi.write("dev/gpiomem", "")
    pi.remove("dev/i2c-1")
    monkeypatch.setattr("os.access", lambda *_: False)  # Root, as in CI, may open anything.
    monkeypatch.setenv("USER", "pi")
    pi.examine(open_board=PiBoard)
    assert pi.finding("Pin library").endswith("command, reboot. Run: sudo usermod -aG gpio pi")


def test_the_doctor_is_never_its_own_cure_for_a_missing_device(pi):
    pi.config.write_text("keypad.pin_factory = 'rpigpio'")
    pi.remove("dev/i2c-1")
    pi.examine(open_board=PiBoard)
    assert "/dev/gpiomem* is missing. Run: sudo ./install.sh" in pi.finding("Pin library")


@pytest.mark.parametrize(
    ("properties", "words"),
    [
        ({"LoadState": "not-found"}, "install.sh"),
        ({"LoadState": "masked"}, "systemctl unmask"),
        ({"UnitFileState": "disabled"}, "systemctl enable"),
        ({"ActiveState": "failed", "ExecMainStatus": "2"}, "status 2"),
        ({"ActiveState": "activating", "SubState": "auto-restart"}, "journalctl"),
        (
            {"ActiveState": "active", "StatusText": f"Waiting: {PinsBusyError().cause}"},
            "It can't play yet. The pins are in use by another program. Run: sudo systemctl stop",
        ),
    ],
)
def test_a_service_that_will_not_play(pi, properties, words):
    pi.service |= properties
    assert words in only_fault(pi, "Service")


def test_a_silent_systemd(pi):
    pi.service.clear()
    assert "does not answer" in only_fault(pi, "Service")


def test_a_command_that_is_missing_or_fails_gives_no_answer(tmp_path):
    assert run_command([sys.executable, "-c", "print(input.__name__)"]) == "input\n"
    assert run_command([sys.executable, "-c", "input()"]) is None
    assert run_command([str(tmp_path / "systemctl")]) is None


def doctor(*flags):
    command = [sys.executable, "-m", "pocket24", "doctor", *flags]
    return subprocess.run(command, input="", capture_output=True, text=True)


@pytest.mark.skipif(is_pi(Path("/")), reason="would take this machine's pins")
@pytest.mark.parametrize("flags", [[], ["--learn"]])
def test_the_command_on_another_computer(pi, flags):
    done = doctor("--config", str(pi.config), *flags)
    assert (done.returncode, done.stderr) == (1, "")
    assert "not a Raspberry Pi" in done.stdout
    assert "Run: pocket24 sim" in done.stdout


def test_a_bad_config_is_one_line(pi):
    pi.config.write_text("[display]\nrotaton = 180")
    done = doctor("--config", str(pi.config))
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert "Did you mean display.rotation?" in line
