"""luma's I²C and SPI interfaces, opened on demand, with errors that name their cure."""

import errno
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, Protocol

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from pocket24_drivers.controllers import RESYNCHRONISE
from pocket24_drivers.ports import DOCTOR, DisplayError, no_permission
from pocket24_drivers.reset_line import ResetLine
from pocket24_drivers.wiring import DisplayWiring, Wiring

# luma wraps some bus errors in its own type, which is no OSError, and lets others through.
BUS_ERRORS = (OSError, LumaError)
ADDRESSES = (0x3C, 0x3D)
_COMMANDS_FOLLOW, _DATA_FOLLOWS = 0x00, 0x40
_STATUS_READS = 4


class Link(Protocol):
    address: int | None

    def open(self) -> Any:
        """A luma serial interface. Raises one of BUS_ERRORS."""

    def status(self) -> int | None:
        """The panel's status byte, or None if it can't be asked."""

    def steady_status(self) -> int | None:
        """The same, but only once two reads in a row agree."""

    def explain(self, error: Exception) -> DisplayError: ...

    def close(self) -> None: ...


def answers(bus: Any, address: int) -> bool:
    """Sends no-ops: not every module can be read, and these leave its picture be.

    Raises OSError if a kernel driver holds the address.
    """
    try:
        bus.write_i2c_block_data(address, _COMMANDS_FOLLOW, list(RESYNCHRONISE))
    except OSError as error:
        if error.errno == errno.EBUSY:
            raise
        return False
    return True


class _UnchunkedI2c(i2c):  # type: ignore[misc]
    """On a bus that it did not open, luma's own cuts data into transfers of 32 bytes."""

    def __init__(self, bus: Any, address: int) -> None:
        super().__init__(bus=bus, address=address)
        self.data = partial(bus.write_i2c_block_data, address, _DATA_FOLLOWS)


class I2cLink:
    def __init__(
        self, open_bus: Callable[[], Any], wiring: Wiring, reset: ResetLine | None = None
    ) -> None:
        self._open_bus, self._readable, self._reset = open_bus, wiring.display.readable, reset
        is_fixed = wiring.is_fixed("display.address")
        self._addresses = (wiring.display.address,) if is_fixed else ADDRESSES
        self._bus: Any = None
        self.address: int | None = None

    def open(self) -> Any:
        self._close_bus()
        self._bus = self._open_bus()
        if self._reset:
            self._reset.pulse()
        found = (address for address in self._addresses if answers(self._bus, address))
        # With no answer, the first command will fail, after the tries that a noisy bus needs.
        self.address = next(found, self.address)
        return _UnchunkedI2c(self._bus, self.address or self._addresses[0])

    def status(self) -> int | None:
        address = self.address or self._addresses[0]
        try:
            return int(self._bus.read_byte_data(address, 0)) if self._readable else None
        except OSError:
            return None

    def steady_status(self) -> int | None:
        reads = (self.status() for _ in range(_STATUS_READS))
        return next((one for one, other in pairwise(reads) if one == other), None)

    def explain(self, error: Exception) -> DisplayError:
        if refusal := self._reset and self._reset.refusal:
            cause = f"The panel's reset pin can't be driven. {refusal.cause}"
            return DisplayError(cause, refusal.command, refusal.afterwards)
        device = getattr(error, "filename", None) or "The header's I2C bus"
        addresses = " or ".join(f"0x{address:02X}" for address in self._addresses)
        return _explain_device(error, device, "i2c") or DisplayError(
            f"No panel answers at I2C address {addresses}. Check its wires.", DOCTOR
        )

    def close(self) -> None:
        self._close_bus()
        if self._reset:
            self._reset.close()

    def _close_bus(self) -> None:
        if self._bus is not None:
            self._bus.close()
            self._bus = None


class SpiLink:
    address: int | None = None

    def __init__(self, spidev: Any, pin_factory: Any, wiring: DisplayWiring) -> None:
        self._spidev, self._wiring = spidev, wiring
        self._gpio = _GpioForLuma(pin_factory, wiring.dc_pin, wiring.reset_pin)

    def open(self) -> Any:
        self._spidev.close()
        return spi(
            spi=self._spidev,
            gpio=self._gpio,
            device=self._wiring.spi_device,
            gpio_DC=self._wiring.dc_pin,
            gpio_RST=self._wiring.reset_pin,
            bus_speed_hz=4_000_000,  # The SH1106's limit.
            reset_hold_time=0.001,
            reset_release_time=0.001,
        )

    def status(self) -> None:
        """Nothing comes back on SPI."""

    steady_status = status

    def explain(self, error: Exception) -> DisplayError:
        device = f"/dev/spidev0.{self._wiring.spi_device}"
        return _explain_device(error, device, "spi") or DisplayError(
            f"{device} can't be used ({error}).", "sudo raspi-config nonint do_spi 0"
        )

    def close(self) -> None:
        self._spidev.close()
        self._gpio.close()


class _GpioForLuma:
    """The part of RPi.GPIO that luma's SPI calls, on gpiozero pins, so that it runs on a Pi 5."""

    LOW, HIGH, OUT = 0, 1, "output"

    def __init__(self, pin_factory: Any, *numbers: int) -> None:
        self._pins = {number: pin_factory.pin(number) for number in numbers}

    def setup(self, number: int, function: str) -> None:
        self._pins[number].function = function

    def output(self, number: int, level: int) -> None:
        self._pins[number].state = level

    def close(self) -> None:
        for pin in self._pins.values():
            pin.close()


def _explain_device(error: Exception, device: str, bus: str) -> DisplayError | None:
    code = getattr(error, "errno", None)
    if code == errno.ENOENT:
        return DisplayError(f"{device} is missing.", f"sudo raspi-config nonint do_{bus} 0")
    if code in (errno.EACCES, errno.EPERM):
        return DisplayError(*no_permission(device, bus))
    return None
