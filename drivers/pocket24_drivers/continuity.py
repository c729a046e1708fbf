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
        self._latest: Contacts | None = None
        self._latest_since = 0

    def poll(self, now: int) -> Contacts | None:
        """The first contacts, and then each change, once it has outlasted a bounce. Else None."""
        if (reading := self._read()) != self._latest:
            self._latest, self._latest_since = reading, now
        elif reading != self._reported and now - self._latest_since >= RELEASE_MS:
            self._reported = reading
            return reading
        return None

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
