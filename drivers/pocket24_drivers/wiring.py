"""What is connected where. Pins are BCM (GPIO) numbers."""

from typing import Literal, NamedTuple


class KeypadWiring(NamedTuple):
    rows: tuple[int, ...] = (5, 6, 13, 19)
    columns: tuple[int, ...] = (12, 16, 20, 21)
    layout: tuple[str, ...] = ("123A", "456B", "789C", "*0#D")
    pin_factory: Literal["lgpio", "rpigpio"] = "lgpio"


class DisplayWiring(NamedTuple):
    controller: Literal["ssd1306", "sh1106"] = "ssd1306"
    interface: Literal["i2c", "spi"] = "i2c"
    rotation: Literal[0, 180] = 0
    bus: int = 1
    address: Literal[0x3C, 0x3D] = 0x3C
    spi_device: Literal[0, 1] = 0
    dc_pin: int = 24
    reset_pin: int = 25


class BuzzerWiring(NamedTuple):
    pin: int | None = None


class BatteryWiring(NamedTuple):
    gauge: Literal["none", "pisugar3", "max17040"] = "none"


class Wiring(NamedTuple):
    keypad: KeypadWiring = KeypadWiring()
    display: DisplayWiring = DisplayWiring()
    buzzer: BuzzerWiring = BuzzerWiring()
    battery: BatteryWiring = BatteryWiring()
