"""A passive buzzer on a PWM pin."""

from typing import Any


class PwmBuzzer:
    def __init__(self, pin_factory: Any, pin: int) -> None:
        self._pin = pin_factory.pin(pin)
        self._pin.output_with_state(0)

    def sound(self, hertz: int) -> None:
        # Silence stops the PWM outright: it is made in software, and costs CPU even at zero duty.
        self._pin.frequency = hertz or None
        self._pin.state = 0.5 if hertz else 0

    def close(self) -> None:
        self.sound(0)
        self._pin.close()
