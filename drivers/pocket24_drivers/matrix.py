"""One scan of a key matrix, with diodes or without.

The lines of one side are inputs with pull-ups. A line of the other is driven low or left as an
input, and never driven high: two keys down could then join a high output to a low one.
"""

from typing import Any

from pocket24_drivers.wiring import KeypadWiring

Switch = tuple[int, int]  # row, column

_ALL_OPEN: frozenset[Switch] = frozenset()
_SCANS_PER_REVERSE_SCAN = 4


class KeyMatrix:
    """Diodes conduct only towards the driven side, which is the rows unless they face the columns.

    Until a first press shows which side works, some scans try the other side as well.
    """

    def __init__(self, pin_factory: Any, wiring: KeypadWiring) -> None:
        self._rows = [pin_factory.pin(number) for number in wiring.rows]
        self._columns = [pin_factory.pin(number) for number in wiring.columns]
        self._side_is_known = wiring.diodes != "auto"
        self._scans = 0
        self._drive(columns=wiring.diodes == "to_columns")

    def scan(self) -> frozenset[Switch]:
        """The switches that read as closed, ghosts included."""
        closed = self._scan_one_way()
        if self._side_is_known:
            return closed
        self._scans += 1
        if not closed and self._scans % _SCANS_PER_REVERSE_SCAN == 0:
            self._drive(columns=True)
            closed = self._scan_one_way()
            if len(closed) != 1:  # A row's lead that touches ground would read as several.
                self._drive(columns=False)
                return _ALL_OPEN
        self._side_is_known = bool(closed)
        return closed

    def close(self) -> None:
        for pin in (*self._rows, *self._columns):
            pin.close()

    def _drive(self, *, columns: bool) -> None:
        sides = self._rows, self._columns
        self._driven, self._sensed = sides[::-1] if columns else sides
        for line in self._sensed:
            line.input_with_pull("up")
        self._drive_all()

    def _scan_one_way(self) -> frozenset[Switch]:
        # Between scans all driven lines are low, so four reads tell whether any key is down.
        low = [(x, line) for x, line in enumerate(self._sensed) if not line.state]
        if not low:
            return _ALL_OPEN
        for line in self._driven:
            line.function = "input"
        closed = []
        # No sleep to let the lines settle: a pin call outlasts that, and a sleep would hand the
        # interpreter to another thread for milliseconds.
        for y, line in enumerate(self._driven):
            line.output_with_state(0)
            closed += [(y, x) for x, sensed in low if not sensed.state]
            line.function = "input"
        self._drive_all()
        return frozenset(closed if self._driven is self._rows else [(x, y) for y, x in closed])

    def _drive_all(self) -> None:
        for line in self._driven:
            line.output_with_state(0)
