"""What is connected where. Pins are BCM (GPIO) numbers."""

from typing import Literal, NamedTuple

Controller = Literal["ssd1306", "sh1106", "ssd1309", "ssd1315"]
Gauge = Literal["none", "pisugar3", "max17040"]
Rotation = Literal[0, 180]


class KeypadWiring(NamedTuple):
    """`diodes` is the side that their cathodes face. By default the first press tells."""

    rows: tuple[int, ...] = (5, 6, 13, 19)
    columns: tuple[int, ...] = (12, 16, 20, 21)
    layout: tuple[str, ...] = ("123A", "456B", "789C", "*0#D")
    pin_factory: Literal["lgpio", "rpigpio"] = "lgpio"
    diodes: Literal["auto", "to_rows", "to_columns"] = "auto"

    def check(self) -> None:
        """Raises ValueError unless every crossing of a row and a column has a key's name."""
        rows, columns = len(self.rows), len(self.columns)
        if len(self.layout) < rows or any(len(keys) < columns for keys in self.layout[:rows]):
            raise ValueError(
                f"{rows} row pins and {columns} column pins need a layout of "
                f"{rows} rows of {columns} keys, not {self.layout!r}."
            )


class DisplayWiring(NamedTuple):
    """A panel that is not `readable` is never asked for its status.

    The drivers can't set `i2c_khz`: that is for whatever boots the Pi.
    """

    controller: Controller = "ssd1306"
    interface: Literal["i2c", "spi"] = "i2c"
    rotation: Rotation = 0
    bus: int = 1
    address: Literal[0x3C, 0x3D] = 0x3C
    spi_device: Literal[0, 1] = 0
    dc_pin: int = 24
    reset_pin: int = 25
    readable: bool = True
    i2c_khz: Literal[400, 100] = 400


class BuzzerWiring(NamedTuple):
    pin: int | None = None


class BatteryWiring(NamedTuple):
    gauge: Gauge = "none"


class Wiring(NamedTuple):
    """A display's bus, address or controller that is left at its default is only a first guess.

    The drivers look for the real one, unless `fixed` names it, as in {"display.address"}.
    """

    keypad: KeypadWiring = KeypadWiring()
    display: DisplayWiring = DisplayWiring()
    buzzer: BuzzerWiring = BuzzerWiring()
    battery: BatteryWiring = BatteryWiring()
    fixed: frozenset[str] = frozenset()

    @property
    def reset_pin(self) -> int | None:
        """The pin that drives the panel's RES, if any. Most I²C modules have no such pin."""
        pin = self.display.reset_pin
        if self.display.interface == "spi" or self.is_fixed("display.reset_pin"):
            return pin
        is_free = pin not in (*self.keypad.rows, *self.keypad.columns, self.buzzer.pin)
        return pin if self.display.controller == "ssd1309" and is_free else None

    def is_fixed(self, key: str) -> bool:
        """Whether someone chose the value of a key such as "display.address"."""
        part, _, field = key.partition(".")
        section = getattr(self, part)
        return key in self.fixed or getattr(section, field) != section._field_defaults[field]
