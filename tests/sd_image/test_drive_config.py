"""The config on the owner's drive: what holds, and what is set aside so that play can go on."""

import errno

import pytest

from pocket24.config import Config, ConfigError
from pocket24.sd_image.drive import Drive
from pocket24.sd_image.start import ImageBoot
from pocket24_drivers import DisplayWiring, KeypadWiring, VirtualBoard, Wiring


def boot(folder, lines=None, **panel):
    """`panel` says how the panel is really connected."""
    built = Wiring(display=DisplayWiring(**panel))

    def board_for(wiring):
        board = VirtualBoard(wiring, built=built)
        if wiring.display.bus != built.display.bus:
            board.i2c.open_errno = errno.ENOENT
        return board

    if lines:
        (folder / "pocket24.toml").write_text(f"idle.dim_seconds = 7\n[display]\n{lines}")
    return ImageBoot(Drive(folder), folder / "state", board_for)


@pytest.mark.parametrize("name", ["pocket24.toml", "POCKET24.TOML", "pocket24.toml.txt"])
def test_the_config_is_read_as_windows_saves_it(tmp_path, name):
    (tmp_path / name).write_bytes(b"\xef\xbb\xbf[idle]\r\ndim_seconds = 7\r\n")
    (tmp_path / "._pocket24.toml").write_bytes(b"\0\5\26\7")
    image = boot(tmp_path)
    assert (image.config.idle.dim_seconds, image.notices) == (7, [])


def test_with_no_drive_the_defaults_hold(tmp_path):
    image = boot(tmp_path / "missing")
    assert (image.config, image.notices) == (Config(), [])


@pytest.mark.parametrize("panel", [{"bus": 0, "address": 0x3D}, {"bus": 5}], ids=["there", "none"])
def test_the_bus_and_the_address_hold_unless_a_panel_answers_elsewhere(tmp_path, panel):
    image = boot(tmp_path, "bus = 0\naddress = 0x3D", **panel)
    assert (image.config.display, image.notices) == (DisplayWiring(bus=0, address=0x3D), [])


@pytest.mark.parametrize(
    ("lines", "panel", "wrong"),
    [
        ("address = 0x3C", {"address": 0x3D}, ["address"]),
        ("bus = 0\naddress = 0x3D", {"bus": 0}, ["address"]),
        ("bus = 7\naddress = 0x3D", {"address": 0x3D}, ["bus"]),
        ("bus = 7\naddress = 0x3D", {}, ["address", "bus"]),
    ],
)
def test_a_wrong_place_is_named_on_the_panel_and_the_rest_holds(tmp_path, lines, panel, wrong):
    image = boot(tmp_path, lines, **panel)
    keys = [f"display.{key}" for key in wrong]
    (notice,) = image.notices
    assert str(ConfigError(notice.text)).endswith(f"Remove {', '.join(keys)}.")
    assert image.config.given.isdisjoint(keys)
    assert image.config.display.bus == panel.get("bus", 1)
    assert image.config.idle.dim_seconds == 7


MOVED_KEYPAD = "[keypad]\nrows = [4, 17, 22, 23]\ncolumns = [24, 10, 9, 11]\n"


@pytest.mark.parametrize("mistake", ["[buzer]", "oops", "pin_factory = 'rpigpio'", "diodes = 1"])
def test_a_mistake_elsewhere_keeps_the_keypad_off_a_battery_boards_pins(tmp_path, mistake):
    text = f"{MOVED_KEYPAD}{mistake}\n[battery]\ngauge = 'max17040'"
    (tmp_path / "pocket24.toml").write_text(text)
    image = boot(tmp_path)
    assert len(image.notices) == 1
    assert image.config.keypad == KeypadWiring((4, 17, 22, 23), (24, 10, 9, 11))
    assert image.config.battery.gauge == "max17040"


@pytest.mark.parametrize(
    "line", ["keypad.rows = [5, 6, 13, 12]", "keypad.rows = [29, 31, 33, 35]", "reset_pin = 3"]
)
def test_pins_that_cannot_be_used_are_set_aside(tmp_path, line):
    image = boot(tmp_path, f"rotation = 180\n{line}")
    assert image.config.wiring == Wiring(
        display=DisplayWiring(rotation=180), fixed=frozenset({"display.rotation"})
    )
