"""A probe on the virtual buzzer's pin, for tones too brief to catch by looking now and then."""

from collections.abc import Callable

from pocket24_drivers.virtual.board import VirtualBoard
from pocket24_drivers.virtual.matrix import VirtualPin


def listen_to_buzzer(board: VirtualBoard, on_tone: Callable[[int], None]) -> None:
    """Call it before the drivers claim their pins. `on_tone` runs on the driver's thread."""

    class ProbedPin(VirtualPin):
        def _set_frequency(self, value: int | None) -> None:
            super()._set_frequency(value)
            if self is board.keypad.pins.get(board.wiring.buzzer.pin or -1):
                on_tone(int(value or 0))

    board.pins.pin_class = ProbedPin
