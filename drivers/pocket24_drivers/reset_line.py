"""The wire to an I²C panel's RES pin. Until it is high, the panel answers nothing."""

from collections.abc import Callable
from time import sleep
from typing import Any

from pocket24_drivers.ports import HardwareError

# The controllers ask for 3 to 10 microseconds.
_SETTLE_SECONDS = 0.001


class ResetLine:
    """`claim` gives the pin or raises HardwareError. It is called at the first pulse."""

    def __init__(self, claim: Callable[[], Any]) -> None:
        self._claim = claim
        self._pin: Any = None
        self.refusal: HardwareError | None = None

    def pulse(self) -> None:
        """If the pin can't be had it only notes the `refusal`, as the panel may not need it."""
        try:
            self._pin, self.refusal = self._pin or self._claim(), None
        except HardwareError as error:
            self.refusal = error
            return
        for level in 0, 1:
            self._pin.output_with_state(level)
            sleep(_SETTLE_SECONDS)

    def close(self) -> None:
        if self._pin is not None:
            self._pin.close()
            self._pin = None
