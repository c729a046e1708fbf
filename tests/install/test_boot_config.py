"""The edits to config.txt."""

import subprocess
from pathlib import Path

import pytest

ON, FAST = "dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"
PROGRAM = Path(__file__).parents[2] / "systemd/install/i2c_lines.awk"


def lines_to_add(text):
    return subprocess.check_output(["awk", "-f", PROGRAM], input=text, text=True).splitlines()


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("", [ON, FAST]),
        (f"#{ON}\n[cm4]\notg_mode=1\n[all]\n", [ON, FAST]),
        ("[pi4]\narm_boost=1", ["[all]", ON, FAST]),
        (f"[pi5]\n{ON}\n{FAST}\n", ["[all]", ON, FAST]),
        (f"{ON}\r\n[all]\r\n", [FAST]),
        ("dtparam=audio=on,i2c\n", [FAST]),
        (f"{ON}\n{FAST}\n[pi4]\ndtparam=i2c_arm=off\n[all]\n", [ON]),
        ("dtparam=i2c_vc=on\ndtparam=i2c_baudrate=50000\n", [ON]),
        (f"{ON},i2c_arm_baudrate=1000000\n[pi4]\n", []),
    ],
)
def test_only_what_is_missing_is_added_for_every_board_and_only_once(text, added):
    lines = lines_to_add(text)
    assert [line for line in lines if line and not line.startswith("#")] == added
    assert lines_to_add("\n".join([text, *lines])) == []


def test_the_lines_are_appended_to_a_file_with_no_last_line_end(pi):
    pi.boot_config.write_text("[pi4]\narm_boost=1")
    pi.install()
    pi.install()
    lines = [line for line in pi.boot_config.read_text().splitlines() if line[:1] not in "#"]
    assert lines == ["[pi4]", "arm_boost=1", "[all]", ON, FAST]


def test_the_first_backup_is_never_overwritten(pi):
    stock = pi.boot_config.read_text()
    pi.install()
    pi.boot_config.write_text("dtparam=audio=off\n")
    pi.install()
    assert (pi / "boot/firmware/config.txt.before-pocket24").read_text() == stock


def test_the_reboot_stays_due_until_it_is_done(pi):
    pi.install()
    assert "A reboot is due" in pi.install().stdout


def test_the_older_place_is_used_only_if_the_newer_is_missing(pi):
    older = pi.write("boot/config.txt", "")
    pi.install()
    assert older.read_text() == ""
    pi.boot_config.unlink()
    pi.install()
    assert FAST in older.read_text()


def test_a_generated_file_is_left_alone(pi):
    pi.boot_config.write_text("# Do not modify this file!\n")
    assert "Leave I2C as it is" in pi.install().stdout
    assert pi.boot_config.read_text() == "# Do not modify this file!\n"


def test_a_system_without_the_file_needs_no_reboot(pi):
    pi.boot_config.unlink()
    assert "No reboot is needed" in pi.install().stdout
    assert not list((pi / "boot").rglob("config*"))
