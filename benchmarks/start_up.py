"""A start as on a Pi, cut off at a milestone so that callgrind can count up to it.

    python benchmarks/start_up.py picture|playable|baseline CONFIG STATE_DIR

It imports the libraries that a Pi would. Only the pins and the bus under them are stand-ins, and
not the virtual board, whose own imports would be counted.
"""

import os
import sys

MILESTONE = sys.argv[1]
DISPLAY_ON = 0xAF
SSD1306_DARK = 0x43


class Bus:
    def __init__(self) -> None:
        import smbus2  # noqa: F401

    def write_i2c_block_data(self, address: int, control: int, block: list[int]) -> None:
        if MILESTONE == "picture" and not control and block[-1] == DISPLAY_ON:
            os._exit(0)

    def read_byte_data(self, address: int, control: int) -> int:
        return SSD1306_DARK


def pins() -> object:
    """The first scan is the last step before the daemon says that it is ready."""
    import gpiozero.pins.lgpio  # noqa: F401
    from gpiozero.pins.mock import MockFactory, MockPin

    class Pin(MockPin):  # type: ignore[misc]
        def _get_state(self) -> None:
            os._exit(0)

    return MockFactory(pin_class=Pin)


def product() -> None:
    from pocket24.cli import main
    from pocket24_drivers import pi

    class Board(pi.PiBoard):
        def open_i2c(self) -> Bus:
            return Bus()

        def _lgpio(self) -> object:
            import tempfile  # noqa: F401

            return pins()

    vars(pi).update(PiBoard=Board, is_pi=lambda root: True)
    main(["run", "--config", sys.argv[2], "--state-dir", sys.argv[3]])


def baseline() -> None:
    from luma.core.interface.serial import i2c
    from luma.oled.device import ssd1306
    from PIL import Image

    claim = getattr(pins(), "pin")  # noqa: B009
    for row in 5, 6, 13, 19:
        claim(row).output_with_state(0)
    columns = [claim(column) for column in (12, 16, 20, 21)]
    for column in columns:
        column.input_with_pull("up")
    ssd1306(i2c(bus=Bus())).display(Image.new("1", (128, 64)))
    print(columns[0].state)


if __name__ == "__main__":
    (baseline if MILESTONE == "baseline" else product)()
    sys.exit("The milestone was never reached.")
