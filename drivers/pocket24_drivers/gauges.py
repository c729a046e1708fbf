"""The battery gauges, which share the panel's I²C bus."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from pocket24_drivers.ports import DOCTOR, Charge, GaugeError

ADDRESSES = {"pisugar3": 0x57, "max17040": 0x36}

_PISUGAR_POWER, _PISUGAR_PERCENT, _EXTERNAL_POWER = 0x02, 0x2A, 0x80
_PISUGAR_OUTPUT_ON, _PISUGAR_CUT_DELAY = 0x20, 0x09
_PISUGAR_PROTECTION, _UNPROTECTED, _PROTECTED = 0x0B, 0x29, 0x00
_TRIES_TO_CUT = 3
_MAX17040_CHARGE = 0x04
# What a bus reads when nothing drives it, and what a blank EEPROM holds.
_ALL_ONES = 0xFFFF


class I2cGauges:
    """Opens the bus for each reading, so it holds nothing and can't be left in a bad state."""

    def __init__(self, open_bus: Callable[[], Any]) -> None:
        self._open_bus = open_bus

    def read(self, name: str) -> Charge:
        address = ADDRESSES[name]
        try:
            with closing(self._open_bus()) as bus:
                charge = (_pisugar3 if name == "pisugar3" else _max17040)(bus, address)
        except OSError as error:
            cause = f"No {name} battery gauge answers at I2C address 0x{address:02X}."
            raise GaugeError(cause, DOCTOR) from error
        if charge is None:
            raise GaugeError(f"What answers at I2C address 0x{address:02X} is no {name}.", DOCTOR)
        return charge

    def find(self) -> str | None:
        for name in ADDRESSES:
            try:
                self.read(name)
            except GaugeError:
                continue
            return name
        return None

    def cut_pisugar_output(self, seconds: int) -> None:
        """Tells a PiSugar 3 to cut the Pi's power after up to 255 seconds. Raises GaugeError."""
        for tries_left in reversed(range(_TRIES_TO_CUT)):
            try:
                self.read("pisugar3")  # Nothing is written to another chip at its address.
                with closing(self._open_bus()) as bus:
                    _cut_output(bus, ADDRESSES["pisugar3"], seconds)
                return
            except (GaugeError, OSError) as error:
                if not tries_left:
                    cause = "The PiSugar could not be told to cut its output."
                    raise GaugeError(cause, DOCTOR) from error


def _cut_output(bus: Any, address: int, seconds: int) -> None:
    bus.write_byte_data(address, _PISUGAR_PROTECTION, _UNPROTECTED)
    try:
        # The delay goes first, since clearing the bit starts the count.
        bus.write_byte_data(address, _PISUGAR_CUT_DELAY, seconds)
        switches = bus.read_byte_data(address, _PISUGAR_POWER)
        bus.write_byte_data(address, _PISUGAR_POWER, switches & ~_PISUGAR_OUTPUT_ON)
    finally:
        bus.write_byte_data(address, _PISUGAR_PROTECTION, _PROTECTED)


def _pisugar3(bus: Any, address: int) -> Charge | None:
    percent = bus.read_byte_data(address, _PISUGAR_PERCENT)
    plugged_in = bool(bus.read_byte_data(address, _PISUGAR_POWER) & _EXTERNAL_POWER)
    # Many clock modules have an EEPROM at the same address.
    return Charge(percent, plugged_in) if percent <= 100 else None


def _max17040(bus: Any, address: int) -> Charge | None:
    # The chip sends its high byte first, and SMBus takes the first byte for the low one.
    word = int.from_bytes(bus.read_word_data(address, _MAX17040_CHARGE).to_bytes(2, "little"))
    return None if word == _ALL_ONES else Charge(word / 256, None)
