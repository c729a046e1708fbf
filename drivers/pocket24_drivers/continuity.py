"""Which pins are joined, for a keypad whose rows and columns are not yet known.

Every pin is an input with a pull-up, but for one at a time, which is driven low. So whatever the
wiring and the keys, no two outputs ever meet.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

Pair = frozenset[int]


class Contacts(NamedTuple):
    pairs: frozenset[Pair] = frozenset()
    grounded: frozenset[int] = frozenset()


class ContinuityTester:
    def __init__(self, pin_factory: Any, numbers: Iterable[int]) -> None:
        self._pins = {number: pin_factory.pin(number) for number in numbers}
        for pin in self._pins.values():
            pin.input_with_pull("up")

    def read(self) -> Contacts:
        if grounded := self._low(self._pins):
            return Contacts(grounded=grounded)
        pairs: set[Pair] = set()
        for number, pin in self._pins.items():
            pin.output_with_state(0)
            joined = self._low(other for other in self._pins if other > number)
            pin.input_with_pull("up")
            pairs |= {frozenset((number, other)) for other in joined}
        return Contacts(frozenset(pairs))

    def close(self) -> None:
        for pin in self._pins.values():
            pin.close()

    def _low(self, numbers: Iterable[int]) -> frozenset[int]:
        return frozenset(number for number in numbers if not self._pins[number].state)
