"""luma's I²C and SPI interfaces, opened on demand, with errors that name their cure."""

import errno
from collections.abc import Callable
from typing import Any, Protocol

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from pocket24_drivers.ports import DOCTOR, DisplayError, no_permission
from pocket24_drivers.wiring import DisplayWiring

# luma wraps some bus errors in its own type, which is no OSError, and lets others through.
BUS_ERRORS = (OSError, LumaError)
_STATUS_DARK = 0x40


class Link(Protocol):
    def open(self) -> Any:
        """A luma serial interface. Raises one of BUS_ERRORS."""

    def is_lit(self) -> bool | None:
        """What the panel says of itself, or None if it can't be asked."""

    def explain(self, error: Exception) -> DisplayError: ...

    def close(self) -> None: ...


class I2cLink:
    def __init__(self, open_bus: Callable[[], Any], wiring: DisplayWiring) -> None:
        self._open_bus, self._wiring = open_bus, wiring
        self._bus: Any = None

    def open(self) -> Any:
        self.close()
        self._bus = self._open_bus()
        return i2c(bus=self._bus, address=self._wiring.address)

    def is_lit(self) -> bool | None:
        try:
            return not self._bus.read_byte_data(self._wiring.address, 0) & _STATUS_DARK
        except OSError:
            return None

    def explain(self, error: Exception) -> DisplayError:
        return _explain_device(error, f"/dev/i2c-{self._wiring.bus}", "i2c") or DisplayError(
            f"No panel answers at I2C address 0x{self._wiring.address:02X}. Check its four wires.",
            DOCTOR,
        )

    def close(self) -> None:
        if self._bus is not None:
            self._bus.close()
            self._bus = None


class SpiLink:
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

    def is_lit(self) -> None:
        return None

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
