"""An electrical model of a keypad, on gpiozero's mock pins."""

from collections.abc import Callable
from random import Random
from typing import Any

from gpiozero.exc import GPIOPinInUse
from gpiozero.pins.mock import MockFactory, MockPWMPin

from pocket24_drivers.ports import TONE_DELAY_MS
from pocket24_drivers.wiring import KeypadWiring


class VirtualPin(MockPWMPin):  # type: ignore[misc]
    _state: float

    def __init__(self, factory: "VirtualPins", info: Any) -> None:
        self._gpio = int(info.name.removeprefix("GPIO"))
        self._keypad = factory.keypad
        self._level_from_outside: bool | None = None
        self._pwm_starts_at = self._pwm_idle_since = 0
        self._on_level = factory.listeners.get(self._gpio)
        super().__init__(factory, info)
        self._keypad.pins[self._gpio] = self

    @property
    def driven(self) -> bool | None:
        """The level that this pin forces on its wire, if it is an output."""
        return bool(self._state) if self._function == "output" else None

    @property
    def is_pulled_up(self) -> bool:
        return bool(self._pull == "up" and self._function == "input")

    @property
    def tone(self) -> int:
        """The hertz of the pulses on the wire, or 0."""
        has_started = self.driven and self._keypad.now() >= self._pwm_starts_at
        return int(self.frequency or 0) if has_started else 0

    def drive_high(self) -> None:
        self._drive_from_outside(True)

    def drive_low(self) -> None:
        self._drive_from_outside(False)

    def _drive_from_outside(self, level: bool) -> None:
        """As on gpiozero's own mock pins, the level holds until the pull is next set."""
        before, self._level_from_outside = self._get_state(), level
        is_watched = self._when_changed and self._edges in ("both", ("falling", "rising")[level])
        if is_watched and level != before:
            self._state, self._last_change = level, self.factory.ticks()
            self._call_when_changed()

    def _get_state(self) -> float:
        if self._function == "output":
            return float(self._state)
        if self._level_from_outside is not None:
            return self._level_from_outside
        return self._keypad.level_at(self._gpio)

    def _set_pull(self, value: str) -> None:
        if self._function != "input" or self.info.pull not in ("", value):
            super()._set_pull(value)  # It refuses.
        self._pull, self._level_from_outside = value, None

    def _set_frequency(self, value: int | None) -> None:
        """As lgpio's PWM thread: with no tone to make it sleeps, and a new one does not wake it."""
        now = self._keypad.now()
        if value and not self._frequency:
            self._pwm_starts_at = now + (self._pwm_idle_since - now) % TONE_DELAY_MS
        elif self._frequency and not value and now >= self._pwm_starts_at:
            self._pwm_idle_since = now
        super()._set_frequency(value)

    def _set_function(self, value: str) -> None:
        self._function = value
        if value == "output":
            self._state = False  # As with lgpio, whatever the wire was at.
            self._keypad.check_for_short()

    def _change_state(self, value: float) -> bool:
        # Unlike MockPin it keeps no history, which would grow with every scan.
        self._state = value
        if self._on_level:
            self._on_level(bool(value))
        if value:
            self._keypad.check_for_short()
        return False


class VirtualPins(MockFactory):  # type: ignore[misc]
    def __init__(self, keypad: "VirtualKeypad") -> None:
        super().__init__(revision="a02082", pin_class=VirtualPin)
        self.keypad = keypad
        self.busy: set[int] = set()
        # What is wired to a pin, and hears each level that the pin is set to.
        self.listeners: dict[int, Callable[[bool], None]] = {}

    def pin(self, name: int) -> Any:
        if name in self.busy:
            raise GPIOPinInUse("GPIO busy")
        return super().pin(name)


class VirtualKeypad:
    """Each key is a switch between two pins. Current takes any path, so ghosts come for free.

    With diodes, a low level passes only from a cathode's side to the other.
    """

    def __init__(self, wiring: KeypadWiring, now: Callable[[], int]) -> None:
        wiring.check()
        self.pins: dict[int, VirtualPin] = {}
        self.shorts = 0
        self.floating_reads = 0
        self.bounce_ms = 0
        self.now = now
        self._chatter = Random(0)
        self._ends = {
            key: (row, column)
            for row, keys in zip(wiring.rows, wiring.layout, strict=False)
            for column, key in zip(wiring.columns, keys, strict=False)
        }
        cathodes = {"to_rows": wiring.rows, "to_columns": wiring.columns}
        self._cathodes = cathodes.get(wiring.diodes, ())
        # Replaced, never changed: another thread may be in the middle of a scan.
        self._held: frozenset[str] = frozenset()
        self._bouncing_until: dict[str, int] = {}

    @property
    def keys(self) -> str:
        return "".join(self._ends)

    @property
    def held(self) -> frozenset[str]:
        return self._held

    def press(self, key: str) -> None:
        self._move(key, self._held | {key})

    def release(self, key: str) -> None:
        self._move(key, self._held - {key})

    def level_at(self, number: int) -> bool:
        if not (self._held or self._bouncing_until) and self.pins[number].is_pulled_up:
            return True  # Nearly every read, so it is kept quick.
        net = self._net(number)
        for pin in net:
            if (level := pin.driven) is not None:
                return level
        pulls = [pin.pull for pin in net]
        if "up" not in pulls and "down" not in pulls:
            self.floating_reads += 1
            return self._chatter.random() < 0.5
        return "up" in pulls

    def check_for_short(self) -> None:
        if not (self._held or self._bouncing_until):
            return
        for number, pin in list(self.pins.items()):
            if pin.driven and any(other.driven is False for other in self._net(number)):
                self.shorts += 1
                return

    def _move(self, key: str, held: frozenset[str]) -> None:
        if key not in self._ends:
            raise ValueError(f"{key!r} is not a key. The keys are {self.keys}.")
        if self.bounce_ms and held != self._held:
            now = self.now()
            bouncing = {key: end for key, end in self._bouncing_until.items() if end > now}
            self._bouncing_until = bouncing | {key: now + self._chatter.randint(0, self.bounce_ms)}
        self._held = held
        self.check_for_short()

    def _net(self, number: int) -> list[VirtualPin]:
        """The pins that current from this one reaches through closed switches, itself included."""
        closed = self._held
        for key, end in self._bouncing_until.items():
            if self.now() < end and self._chatter.random() < 0.5:
                closed ^= {key}
        joined = [number]
        for near in joined:
            for key in closed:
                if near in (ends := self._ends[key]) and near not in self._cathodes:
                    joined += [far for far in ends if far not in joined]
        return [self.pins[number] for number in joined if number in self.pins]
