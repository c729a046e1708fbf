"""One scan of a key matrix that has no diodes.

Columns are inputs with pull-ups. A row is driven low or left as an input, and never driven high:
two keys down in one column would then join a high output to a low one.
"""

from collections.abc import Sequence
from typing import Any

Switch = tuple[int, int]  # row, column

_ALL_OPEN: frozenset[Switch] = frozenset()


class KeyMatrix:
    def __init__(self, pin_factory: Any, rows: Sequence[int], columns: Sequence[int]) -> None:
        self._rows = [pin_factory.pin(number) for number in rows]
        self._columns = [pin_factory.pin(number) for number in columns]
        for column in self._columns:
            column.input_with_pull("up")
        self._drive_all_rows()

    def scan(self) -> frozenset[Switch]:
        """The switches that read as closed, ghosts included."""
        # Between scans all rows are low, so four reads tell whether any key is down.
        low = [(x, column) for x, column in enumerate(self._columns) if not column.state]
        if not low:
            return _ALL_OPEN
        for row in self._rows:
            row.function = "input"
        closed = []
        # No sleep to let the lines settle: a pin call outlasts that, and a sleep would hand the
        # interpreter to another thread for milliseconds.
        for y, row in enumerate(self._rows):
            row.output_with_state(0)
            closed += [(y, x) for x, column in low if not column.state]
            row.function = "input"
        self._drive_all_rows()
        return frozenset(closed)

    def close(self) -> None:
        for pin in (*self._rows, *self._columns):
            pin.close()

    def _drive_all_rows(self) -> None:
        for row in self._rows:
            row.output_with_state(0)
