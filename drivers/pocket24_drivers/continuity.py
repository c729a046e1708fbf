"""Which pins are joined, for a keypad whose rows and columns are not yet known.

Every pin is an input with a pull-up, but for one at a time, which is driven low. So whatever the
wiring and the keys, no two outputs ever meet. Each pair is tried both ways, for diodes.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pocket24_drivers.debounce import RELEASE_MS

Pair = frozenset[int]


class Contacts(NamedTuple):
    """`pairs` are joined to each other. `grounded` pins are low with nothing driven."""

    pairs: frozenset[Pair] = frozenset()
    grounded: frozenset[int] = frozenset()

    @property
    def pins(self) -> frozenset[int]:
        return self.grounded.union(*self.pairs)

    @property
    def is_open(self) -> bool:
        return not (self.pairs or self.grounded)


class ContinuityTester:
    def __init__(self, pin_factory: Any, numbers: Iterable[int]) -> None:
        self._pins = {number: pin_factory.pin(number) for number in numbers}
        for pin in self._pins.values():
            pin.input_with_pull("up")
        self._reported: Contacts | None = None
        self._open_since: int | None = None

    def poll(self, now: int) -> Contacts | None:
        """The contacts if they have changed, or else None.

        A closed contact is reported at once, and the end of all contact once it outlasts a bounce.
        """
        reading = self._read()
        if not reading.is_open:
            self._open_since = None
        elif self._open_since is None:
            self._open_since = now
        is_settled = self._open_since is None or now - self._open_since >= RELEASE_MS
        if reading == self._reported or not is_settled:
            return None
        self._reported = reading
        return reading

    def close(self) -> None:
        for pin in self._pins.values():
            pin.close()

    def _read(self) -> Contacts:
        if grounded := self._low(self._pins):
            return Contacts(grounded=grounded)
        pairs: set[Pair] = set()
        for number, pin in self._pins.items():
            pin.output_with_state(0)
            joined = self._low(other for other in self._pins if other != number)
            pin.input_with_pull("up")
            pairs |= {frozenset((number, other)) for other in joined}
        return Contacts(frozenset(pairs))

    def _low(self, numbers: Iterable[int]) -> frozenset[int]:
        return frozenset(number for number in numbers if not self._pins[number].state)
