"""Probes on the virtual board's pins, for what is too brief to catch by looking now and then."""

from collections.abc import Callable

from pocket24_drivers.virtual.board import VirtualBoard
from pocket24_drivers.virtual.matrix import VirtualPin


def attach_probes(
    board: VirtualBoard, *, before_scan: Callable[[], None], on_tone: Callable[[int], None]
) -> None:
    """Attach them before the drivers claim their pins. Each is called on the driver's thread."""
    wiring, pins = board.wiring.keypad, board.keypad.pins

    class ProbedPin(VirtualPin):
        def _get_state(self) -> float:
            # A scan opens by reading the first column with every row low.
            if self is pins.get(wiring.columns[0]) and all(
                pins[row].driven is False for row in wiring.rows
            ):
                before_scan()
            return super()._get_state()

        def _set_frequency(self, value: int | None) -> None:
            super()._set_frequency(value)
            if self is pins.get(board.wiring.buzzer.pin or -1):
                on_tone(int(value or 0))

    board.pins.pin_class = ProbedPin
