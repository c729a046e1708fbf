"""The way to the panel: its bus, the bus's speed, and who answers there."""

import errno
from contextlib import closing

from pocket24.doctor.boot_config import read_boot_config
from pocket24.doctor.findings import Commands, Finding, fault, note, ok
from pocket24.doctor.system import System
from pocket24_drivers.board import Board, reset_line_of
from pocket24_drivers.controllers import controller_suggested_by
from pocket24_drivers.links import ADDRESSES, I2cLink, answers
from pocket24_drivers.pi import i2c_bus
from pocket24_drivers.wiring import Wiring

_FAST_HERTZ = 400_000
# Enough to catch a bad contact, and few enough for a jammed bus, where each takes a second.
_CALLS = 8
# The core clock in MHz when idle and when busy, by processor. The I2C clock follows it.
_CORE_MHZ = {b"bcm2711": (200, 500), b"bcm2837": (250, 400), b"model-zero": (250, 400)}


def check_bus(system: System, wiring: Wiring, commands: Commands) -> Finding:
    is_spi, bus = wiring.display.interface == "spi", i2c_bus(wiring, system.root)
    header_bus, boot = i2c_bus(Wiring(), system.root), read_boot_config(system)
    device = f"/dev/spidev0.{wiring.display.spi_device}" if is_spi else f"/dev/i2c-{bus}"
    if system.find(device):
        return ok(f"{device} is there.")
    if is_spi and boot.is_generated:
        return fault(
            f"{device} is missing: Debian's own kernel has none. Use an I2C panel.",
            commands.edit_config,
        )
    if is_spi:
        return fault(f"{device} is missing: SPI is off.", boot.command_to_set("spi=on"))
    if system.find(_adapter(bus)):
        return fault(f"{device} is missing: its module is not loaded.", "sudo modprobe i2c-dev")
    if bus != header_bus:
        return fault(
            f"{device} is missing. For GPIO 2 and 3, remove display.bus.", commands.edit_config
        )
    missing = "The header's bus" if bus is None else device
    return fault(f"{missing} is missing: I2C is off.", boot.command_to_set("i2c_arm=on"))


def check_speed(system: System, wiring: Wiring) -> Finding:
    bus = i2c_bus(wiring, system.root)
    hertz = int.from_bytes(system.read_bytes(f"{_adapter(bus)}/of_node/clock-frequency"))
    if not hertz:
        return note("The kernel does not tell it.")
    wanted, boot = wiring.display.i2c_khz * 1000, read_boot_config(system)
    if wanted < _FAST_HERTZ:
        if hertz <= wanted:
            return ok(f"{hertz // 1000} kHz, as display.i2c_khz asks.")
        return fault(
            f"It runs at {hertz // 1000} kHz, but display.i2c_khz is {wanted // 1000}.",
            boot.command_to_set(f"i2c_arm_baudrate={wanted}"),
        )
    if hertz >= _FAST_HERTZ:
        return _check_core_clock(system, hertz // 1000)
    slow = f"At {hertz // 1000} kHz the picture lags"
    if bus != i2c_bus(Wiring(), system.root):
        return note(f"{slow}. The overlay that makes bus {bus} sets its speed.")
    if boot.is_generated:
        return note(f"{slow}. Debian generates {boot.path}, and its own kernel keeps this speed.")
    if boot.i2c_hertz == hertz:
        return note(f"{slow}, but {boot.path} asks for that speed.")
    if boot.i2c_hertz:
        return fault(f"{slow}. The speed in {boot.path} is not in force yet.", "sudo reboot")
    return fault(f"{slow}.", boot.command_to_set(f"i2c_arm_baudrate={_FAST_HERTZ}"))


def check_panel(system: System, board: Board, commands: Commands) -> Finding:
    device = f"/dev/i2c-{i2c_bus(board.wiring, system.root)}"
    try:
        with closing(board.open_i2c()) as bus:
            if (reset := reset_line_of(board)) and not any(answers(bus, at) for at in ADDRESSES):
                reset.pulse()
            calls = {at: sum(answers(bus, at) for _ in range(_CALLS)) for at in ADDRESSES}
        with closing(I2cLink(board.open_i2c, board.wiring)) as link:
            link.open()
            status = link.steady_status()
    except PermissionError:
        return fault(
            f"You have no permission for {device}. After this command, log in again.",
            "sudo usermod -aG i2c $USER",
        )
    except OSError as error:
        if error.errno != errno.EBUSY:
            return fault(f"{device} can't be opened: {error.strerror}.", "sudo reboot")
        return fault(
            "A kernel driver has taken the panel. Remove its dtoverlay line, and reboot.",
            f"sudo nano {read_boot_config(system).path}",
        )
    configured = board.wiring.display.address
    address = link.address or max(calls, key=lambda at: (calls[at], at == configured))
    if not calls[address]:
        return _explain_silence(system, board.wiring, commands)
    if address != configured and board.wiring.is_fixed("display.address"):
        return fault(
            f"It answers at 0x{address:02X}, not 0x{configured:02X}. "
            f"Set display.address to 0x{address:02X}.",
            commands.edit_config,
        )
    if calls[address] < _CALLS:
        return fault(
            f"It answered only {calls[address]} of {_CALLS} calls. Reseat or shorten its wires.",
            commands.doctor,
        )
    return _judge_controller(f"It answers at 0x{address:02X}", status, board.wiring, commands)


def _check_core_clock(system: System, kilohertz: int) -> Finding:
    compatible, boot = system.read_bytes("/proc/device-tree/compatible"), read_boot_config(system)
    idle, busy = next((mhz for chip, mhz in _CORE_MHZ.items() if chip in compatible), (1, 1))
    idle, busy = boot.number("core_freq_min") or idle, boot.number("core_freq") or busy
    if idle >= busy or boot.number("force_turbo"):
        return ok(f"{kilohertz} kHz.")
    return note(
        f"{kilohertz} kHz under load, but {kilohertz * idle // busy} kHz while the Pi idles, as "
        "it mostly does. Holding the core clock up cures that, for a little more power.",
        boot.command_to_add(f"core_freq_min={busy}"),
    )


def _explain_silence(system: System, wiring: Wiring, commands: Commands) -> Finding:
    bus, header_bus = i2c_bus(wiring, system.root), i2c_bus(Wiring(), system.root)
    if header_bus not in (bus, None):
        return fault(
            f"Nothing answers on bus {bus}. GPIO 2 and 3 are bus {header_bus} here, which the "
            "console finds by itself once you remove display.bus.",
            commands.edit_config,
        )
    if wiring.reset_pin is None:
        reset = "If it has a RES pin, wire that to pin 22, and set display.reset_pin to 25."
    else:
        reset = f"If it has a RES pin, that must be on GPIO {wiring.reset_pin}."
    return fault(
        "Nothing answers at 0x3C or 0x3D. With the power off, check the header: "
        "VCC on pin 1, SDA on 3, SCL on 5, GND on 9. Many 2.42-inch modules give no "
        f"acknowledgement until the diode marked D2 is bridged with solder. {reset}",
        commands.doctor,
    )


def _judge_controller(
    found: str, status: int | None, wiring: Wiring, commands: Commands
) -> Finding:
    named, configured = controller_suggested_by(status), wiring.display.controller
    if configured == "ssd1309" and named == "ssd1306":
        return note(
            f'{found}, perhaps as an SSD1306, which stays dark with display.controller "ssd1309". '
            "If there is no picture, remove that key.",
            commands.edit_config,
        )
    if not named:
        return ok(f"{found}, and does not tell its controller.")
    if wiring.is_fixed("display.controller") and (named == "sh1106") != (configured == "sh1106"):
        return note(
            f'{found}, probably as an {named.upper()}, but display.controller is "{configured}". '
            "If the picture is wrong, remove that key.",
            commands.edit_config,
        )
    return ok(f"{found}, probably as an {named.upper()}.")


def _adapter(bus: int | None) -> str:
    return f"/sys/bus/i2c/devices/i2c-{bus}"
