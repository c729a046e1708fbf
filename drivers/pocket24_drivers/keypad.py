"""A matrix keypad: the scanner and the debouncer, with the keys' names."""

from typing import Any

from pocket24_drivers.closing import ClosedOnExit
from pocket24_drivers.debounce import Debouncer
from pocket24_drivers.matrix import KeyMatrix
from pocket24_drivers.ports import KeyChange
from pocket24_drivers.wiring import KeypadWiring

_DEFAULT = KeypadWiring()


class MatrixKeypad(ClosedOnExit):
    """Poll it every few milliseconds. `pin_factory` is a gpiozero pin factory."""

    def __init__(self, pin_factory: Any, wiring: KeypadWiring = _DEFAULT) -> None:
        wiring.check()
        self._matrix = KeyMatrix(pin_factory, wiring)
        self._debouncer = Debouncer()
        self._layout = wiring.layout

    @property
    def is_jammed(self) -> bool:
        """Whether so many keys were down at the last poll that some can't be told from ghosts."""
        return self._debouncer.is_holding_back

    def poll(self, now: int) -> list[KeyChange]:
        """The presses and releases since the last poll. `now` is in milliseconds."""
        changes = self._debouncer.update(self._matrix.scan(), now)
        return [KeyChange(self._layout[row][column], down) for (row, column), down in changes]

    def close(self) -> None:
        self._matrix.close()
