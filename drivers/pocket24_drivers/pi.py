"""A real Raspberry Pi. The pin libraries are slow to import, so each waits for its first use."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

from pocket24_drivers.clock import MonotonicClock
from pocket24_drivers.closing import ClosedOnExit
from pocket24_drivers.ports import (
    DOCTOR,
    HardwareError,
    NotReadyError,
    PinsBusyError,
    no_permission,
)
from pocket24_drivers.wiring import Wiring

_DEFAULT = Wiring()
_READ_WRITE = os.R_OK | os.W_OK
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_HEADER_I2C_NODE, _BROADCOM_I2C_NODES = "i2c@7e804000", "i2c@7e"


def is_pi(root: Path = Path("/")) -> bool:
    """Looks where gpiozero looks for the board's revision, without importing it."""
    if (root / "proc/device-tree/system/linux,revision").exists():
        return True
    cpuinfo = root / "proc/cpuinfo"
    return cpuinfo.exists() and b"\nRevision" in cpuinfo.read_bytes()


def i2c_bus(wiring: Wiring, root: Path = Path("/")) -> int | None:
    """The N of the panel's /dev/i2c-N, or None if the header's bus is off.

    Debian's kernels number the buses as they come up, so the header's is found by its node in the
    device tree. A Pi 5's has another node, and is always number 1.
    """
    if wiring.is_fixed("display.bus"):
        return wiring.display.bus
    nodes = {}
    for adapter in (root / "sys/bus/i2c/devices").glob("i2c-*"):
        if (number := adapter.name.removeprefix("i2c-")).isdecimal():
            nodes[int(number)] = (adapter / "of_node").resolve().name
    for bus, node in nodes.items():
        if node == _HEADER_I2C_NODE:
            return bus
    is_another = nodes.get(wiring.display.bus, "").startswith(_BROADCOM_I2C_NODES)
    return None if is_another else wiring.display.bus


class PiBoard(ClosedOnExit):
    """`root` is where /proc, /sys and /dev are found."""

    def __init__(self, wiring: Wiring = _DEFAULT, root: Path = Path("/")) -> None:
        if not is_pi(root):
            raise HardwareError(
                "This is not a Raspberry Pi. The simulator plays without one.", "pocket24 sim"
            )
        self.wiring, self._root = wiring, root
        self.clock = MonotonicClock()
        self._factory: Any = None

    def pin_factory(self) -> Any:
        # Always by name: gpiozero's default falls through four libraries with only a warning.
        if self._factory is None:
            name = self.wiring.keypad.pin_factory
            try:
                self._factory = self._lgpio() if name == "lgpio" else self._rpigpio()
            except ImportError as error:
                package = "python3-lgpio" if name == "lgpio" else "python3-rpi.gpio"
                raise HardwareError(
                    f"The pin library can't be loaded ({error}).", f"sudo apt install {package}"
                ) from error
        return self._factory

    @contextmanager
    def claiming_pins(self) -> Iterator[None]:
        try:
            yield
        except HardwareError:
            raise
        except Exception as error:  # lgpio, RPi.GPIO and gpiozero share no narrower type.
            if "busy" in str(error).lower():
                raise PinsBusyError from error
            raise NotReadyError(f"The pins can't be claimed ({error}).", DOCTOR) from error

    def open_i2c(self) -> Any:
        from pocket24_drivers.smbus import I2cBus

        if (number := i2c_bus(self.wiring, self._root)) is None:
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        bus = I2cBus()
        try:
            bus.open(str(self._root / f"dev/i2c-{number}"))
        except OSError:
            bus.close()
            raise
        return bus

    def spi_device(self) -> Any:
        try:
            from spidev import SpiDev
        except ImportError as error:
            raise HardwareError("SPI needs spidev.", "sudo apt install python3-spidev") from error
        return SpiDev()

    def close(self) -> None:
        if self._factory is not None:
            self._factory.close()
            self._factory = None

    def _lgpio(self) -> Any:
        from tempfile import TemporaryDirectory

        # The import makes a FIFO in the working directory, and fails where it can't.
        with TemporaryDirectory() as scratch, chdir(scratch):
            import lgpio
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory(chip=self._header_chip(lgpio))

    def _header_chip(self, lgpio: Any) -> int:
        """The header's chip is found by its label, since its number moves between kernels."""
        chips = {int(path.name[len("gpiochip") :]): path for path in self._devices("gpiochip*")}
        labels = []
        for number, path in chips.items():
            if os.access(path, _READ_WRITE):
                handle = lgpio.gpiochip_open(number)
                label = lgpio.gpio_get_chip_info(handle)[3]
                lgpio.gpiochip_close(handle)
                if label in _HEADER_LABELS:
                    return number
                labels.append(label)
        _require_access(chips.values())
        # Another chip's lines may switch the board's own power, so none is tried on a guess.
        raise NotReadyError(
            f"No GPIO chip is the header's: there is only {', '.join(labels)}. "
            "A Pi 5 needs Raspberry Pi OS, as Debian's own kernel does not drive its header."
        )

    def _rpigpio(self) -> Any:
        _require_access(self._devices("gpiomem*"))
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        return RPiGPIOFactory()

    def _devices(self, pattern: str) -> list[Path]:
        if devices := sorted((self._root / "dev").glob(pattern)):
            return devices
        raise NotReadyError(f"/dev/{pattern} is missing.", DOCTOR)


def _require_access(devices: Iterable[Path]) -> None:
    for device in devices:
        if not os.access(device, _READ_WRITE):
            raise NotReadyError(*no_permission(device, "gpio"))
