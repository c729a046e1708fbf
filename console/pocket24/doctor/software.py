"""The pin library and the Chinese font: whether they are there, and suit this board."""

from pathlib import PurePath

from pocket24.config import Font
from pocket24.doctor.findings import INSTALL, Commands, Finding, fault, fault_from, ok
from pocket24.doctor.system import System
from pocket24.system_font import system_typeface
from pocket24_drivers.board import Board
from pocket24_drivers.ports import HardwareError

# The service's sandbox hides these.
_HIDDEN = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")


def board_model(system: System) -> str:
    return system.read_text("/proc/device-tree/model").strip("\0\n ") or "A Raspberry Pi"


def check_pin_library(system: System, board: Board, commands: Commands) -> Finding:
    name = board.wiring.keypad.pin_factory
    if name == "rpigpio" and b"bcm2712" in system.read_bytes("/proc/device-tree/compatible"):
        return fault(
            'RPi.GPIO does not run on a Pi 5. Set keypad.pin_factory to "lgpio".',
            commands.edit_config,
        )
    try:
        with board.claiming_pins():
            board.pin_factory()
    except HardwareError as error:
        return fault_from(error, f"{INSTALL} && sudo reboot")
    return ok(f"{name} reaches the header.")


def check_font(system: System, font: Font, commands: Commands) -> Finding:
    name = PurePath(font.path)
    if not name.is_absolute() or any(map(name.is_relative_to, _HIDDEN)):
        return fault(
            f"The service can't see {font.path!r}. Put the font in /usr/local/share/fonts, "
            "and set font.path to its full path.",
            commands.edit_config,
        )
    path = system.path(font.path)
    if path.is_file() and system_typeface(str(path)).has_chinese:
        return ok(font.path)
    trouble = "has no Chinese at 12 pixels" if path.is_file() else "is missing"
    text = f"{font.path} {trouble}, so the console stays in English."
    if font == Font():
        return fault(text, "sudo apt install --reinstall xfonts-wqy")
    return fault(f"{text} Mend or remove font.path.", commands.edit_config)
