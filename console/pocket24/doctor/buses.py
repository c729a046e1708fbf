"""The way to the panel: its bus, the bus's speed, and who answers there."""

import errno
from contextlib import closing
from typing import Any

from pocket24.doctor.boot_config import read_boot_config
from pocket24.doctor.findings import Commands, Finding, fault, note, ok
from pocket24.doctor.system import System
from pocket24_drivers.board import Board
from pocket24_drivers.controllers import RESYNCHRONISE
from pocket24_drivers.wiring import DisplayWiring

_HEADER_BUS = 1
_FAST_HERTZ = 400_000
_OTHER_ADDRESS = {0x3C: 0x3D, 0x3D: 0x3C}
# Enough to catch a bad contact, and few enough for a jammed bus, where each takes a second.
_CALLS = 8
_COMMANDS_FOLLOW = 0x00


def check_bus(system: System, wiring: DisplayWiring, commands: Commands) -> Finding:
    is_spi = wiring.interface == "spi"
    device = f"/dev/spidev0.{wiring.spi_device}" if is_spi else f"/dev/i2c-{wiring.bus}"
    if system.find(device):
        return ok(f"{device} is there.")
    boot = read_boot_config(system)
    if is_spi:
        return fault(f"{device} is missing: SPI is off.", boot.command_to_set("spi=on"))
    if system.find(_adapter(wiring)):
        return fault(f"{device} is missing: its module is not loaded.", "sudo modprobe i2c-dev")
    if wiring.bus != _HEADER_BUS:
        return fault(
            f"{device} is missing. For GPIO 2 and 3, set display.bus to 1.", commands.edit_config
        )
    return fault(f"{device} is missing: I2C is off.", boot.command_to_set("i2c_arm=on"))


def check_speed(system: System, wiring: DisplayWiring) -> Finding:
    hertz = int.from_bytes(system.read_bytes(f"{_adapter(wiring)}/of_node/clock-frequency"))
    if not hertz:
        return note("The kernel does not tell it.")
    if hertz >= _FAST_HERTZ:
        return ok(f"{hertz // 1000} kHz.")
    slow = f"At {hertz // 1000} kHz the picture lags"
    boot = read_boot_config(system)
    if wiring.bus != _HEADER_BUS:
        return note(f"{slow}. The overlay that makes bus {wiring.bus} sets its speed.")
    if boot.i2c_hertz == hertz:
        return note(f"{slow}, but {boot.path} asks for that speed.")
    if boot.i2c_hertz:
        return fault(f"{slow}. The speed in {boot.path} is not in force yet.", "sudo reboot")
    if boot.is_generated:
        return note(f"{slow}. The system generates {boot.path}, so set the speed at its source.")
    return fault(f"{slow}.", boot.command_to_set(f"i2c_arm_baudrate={_FAST_HERTZ}"))


def check_panel(system: System, board: Board, commands: Commands) -> Finding:
    wiring = board.wiring.display
    address, other = wiring.address, _OTHER_ADDRESS[wiring.address]
    try:
        with closing(board.open_i2c()) as bus:
            answers = _count_answers(bus, address)
            elsewhere = not answers and _count_answers(bus, other)
    except PermissionError:
        return fault(
            f"You have no permission for /dev/i2c-{wiring.bus}. After this command, log in again.",
            "sudo usermod -aG i2c $USER",
        )
    except OSError as error:
        if error.errno != errno.EBUSY:
            return fault(f"/dev/i2c-{wiring.bus} can't be opened: {error.strerror}.", "sudo reboot")
        return fault(
            "A kernel driver has taken the panel. Remove its dtoverlay line, and reboot.",
            f"sudo nano {read_boot_config(system).path}",
        )
    if answers == _CALLS:
        return ok(f"It answers at 0x{address:02X}.")
    if answers:
        return fault(
            f"It answered only {answers} of {_CALLS} calls. Reseat or shorten its wires.",
            commands.doctor,
        )
    if elsewhere:
        return fault(
            f"It answers at 0x{other:02X}, not 0x{address:02X}. "
            f"Set display.address to 0x{other:02X}.",
            commands.edit_config,
        )
    return fault(
        "Nothing answers at 0x3C or 0x3D. With the power off, check the header: "
        "VCC on pin 1, SDA on 3, SCL on 5, GND on 9.",
        commands.doctor,
    )


def _adapter(wiring: DisplayWiring) -> str:
    return f"/sys/bus/i2c/devices/i2c-{wiring.bus}"


def _count_answers(bus: Any, address: int) -> int:
    """Sends no-ops: not every module can be read, and these leave a running game's picture be."""
    answers = 0
    for _ in range(_CALLS):
        try:
            bus.write_i2c_block_data(address, _COMMANDS_FOLLOW, list(RESYNCHRONISE))
            answers += 1
        except OSError as error:
            if error.errno == errno.EBUSY:
                raise
    return answers
