"""A matrix keypad: the scanner and the debouncer, with the keys' names."""

from typing import Any

from pocket24_drivers.debounce import Debouncer
from pocket24_drivers.matrix import KeyMatrix
from pocket24_drivers.ports import KeyChange
from pocket24_drivers.wiring import KeypadWiring

_DEFAULT = KeypadWiring()


class MatrixKeypad:
    """Poll it every few milliseconds. `pin_factory` is a gpiozero pin factory."""

    def __init__(self, pin_factory: Any, wiring: KeypadWiring = _DEFAULT) -> None:
        self._matrix = KeyMatrix(pin_factory, wiring.rows, wiring.columns)
        self._debouncer = Debouncer()
        self._layout = wiring.layout

    def poll(self, now: int) -> list[KeyChange]:
        """The presses and releases since the last poll. `now` is in milliseconds."""
        changes = self._debouncer.update(self._matrix.scan(), now)
        return [KeyChange(self._layout[row][column], down) for (row, column), down in changes]

    def close(self) -> None:
        self._matrix.close()
