"""A pin factory and a bus in, Hardware out. The same drivers run on every board."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial
from typing import Any, Protocol

from pocket24_drivers.links import I2cLink, SpiLink
from pocket24_drivers.oled import Oled
from pocket24_drivers.ports import Clock, Display, Hardware
from pocket24_drivers.reset_line import ResetLine
from pocket24_drivers.wiring import Wiring


class Board(Protocol):
    """What lies under the drivers: a Pi, or a model of one."""

    wiring: Wiring

    @property
    def clock(self) -> Clock: ...

    def pin_factory(self) -> Any:
        """A gpiozero pin factory, the same one each time. Raises HardwareError."""

    def claiming_pins(self) -> AbstractContextManager[None]:
        """Turns the pin library's refusals into HardwareError."""

    def open_i2c(self) -> Any:
        """An open SMBus, whose block writes may be of any length. Raises OSError."""

    def spi_device(self) -> Any:
        """A SpiDev, not yet open."""

    def close(self) -> None: ...


def open_display(board: Board) -> Oled:
    """On I²C this touches neither a pin nor the panel yet, so it can't fail."""
    wiring = board.wiring
    if wiring.display.interface == "i2c":
        return Oled(I2cLink(board.open_i2c, wiring, reset_line_of(board)), wiring)
    with board.claiming_pins():
        return Oled(SpiLink(board.spi_device(), board.pin_factory(), wiring.display), wiring)


def reset_line_of(board: Board) -> ResetLine | None:
    pin = board.wiring.reset_pin
    return None if pin is None else ResetLine(partial(_claim_reset_pin, board, pin))


def _claim_reset_pin(board: Board, number: int) -> Any:
    with board.claiming_pins():
        pin = board.pin_factory().pin(number)
        pin.input_with_pull("up")  # The pull outlasts the process, and so can a last message.
        return pin


@contextmanager
def open_hardware(board: Board, display: Display) -> Iterator[Hardware]:
    """Claims the keypad's and the buzzer's pins, and releases them afterwards."""
    # Imported here, so that a first picture does not wait for them.
    from pocket24_drivers.buzzer import PwmBuzzer
    from pocket24_drivers.gauges import I2cGauges
    from pocket24_drivers.keypad import MatrixKeypad

    with ExitStack() as claimed:
        with board.claiming_pins():
            pins, buzzer_pin = board.pin_factory(), board.wiring.buzzer.pin
            keypad = claimed.enter_context(MatrixKeypad(pins, board.wiring.keypad))
            buzzer = None
            if buzzer_pin is not None:
                buzzer = claimed.enter_context(closing(PwmBuzzer(pins, buzzer_pin)))
        yield Hardware(keypad, display, board.clock, buzzer, I2cGauges(board.open_i2c))
