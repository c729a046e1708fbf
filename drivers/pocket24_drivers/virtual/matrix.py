"""An electrical model of a keypad without diodes, on gpiozero's mock pins."""

from collections.abc import Callable
from random import Random
from typing import Any

from gpiozero.exc import GPIOPinInUse
from gpiozero.pins.mock import MockFactory, MockPWMPin

from pocket24_drivers.wiring import KeypadWiring


class VirtualPin(MockPWMPin):  # type: ignore[misc]
    _state: float

    def __init__(self, factory: "VirtualPins", info: Any) -> None:
        self._gpio = int(info.name.removeprefix("GPIO"))
        self._keypad = factory.keypad
        super().__init__(factory, info)
        self._keypad.pins[self._gpio] = self

    @property
    def driven(self) -> bool | None:
        """The level that this pin forces on its wire, if it is an output."""
        return bool(self._state) if self._function == "output" else None

    def _get_state(self) -> float:
        if self._function == "output":
            return float(self._state)
        return self._keypad.level_at(self._gpio)

    def _set_function(self, value: str) -> None:
        self._function = value
        if value == "output":
            self._state = False  # As with lgpio, whatever the wire was at.
            self._keypad.check_for_short()

    def _change_state(self, value: float) -> bool:
        # Unlike MockPin it keeps no history, which would grow with every scan.
        self._state = value
        if value:
            self._keypad.check_for_short()
        return False


class VirtualPins(MockFactory):  # type: ignore[misc]
    def __init__(self, keypad: "VirtualKeypad") -> None:
        super().__init__(revision="a02082", pin_class=VirtualPin)
        self.keypad = keypad
        self.busy: set[int] = set()

    def pin(self, name: int) -> Any:
        if name in self.busy:
            raise GPIOPinInUse("GPIO busy")
        return super().pin(name)


class VirtualKeypad:
    """Each key is a switch between two pins. Current takes any path, so ghosts come for free."""

    def __init__(self, wiring: KeypadWiring, now: Callable[[], int]) -> None:
        self.pins: dict[int, VirtualPin] = {}
        self.shorts = 0
        self.floating_reads = 0
        self.bounce_ms = 0
        self._now = now
        self._chatter = Random(0)
        self._ends = {
            key: (row, column)
            for row, keys in zip(wiring.rows, wiring.layout, strict=True)
            for column, key in zip(wiring.columns, keys, strict=True)
        }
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
        for number, pin in list(self.pins.items()):
            if pin.driven and any(other.driven is False for other in self._net(number)):
                self.shorts += 1
                return

    def _move(self, key: str, held: frozenset[str]) -> None:
        if key not in self._ends:
            raise ValueError(f"{key!r} is not a key. The keys are {self.keys}.")
        if self.bounce_ms and held != self._held:
            now = self._now()
            bouncing = {key: end for key, end in self._bouncing_until.items() if end > now}
            self._bouncing_until = bouncing | {key: now + self._chatter.randint(0, self.bounce_ms)}
        self._held = held
        self.check_for_short()

    def _net(self, number: int) -> list[VirtualPin]:
        """The pins that closed switches join to this one, itself included."""
        closed = self._held
        for key, end in self._bouncing_until.items():
            if self._now() < end and self._chatter.random() < 0.5:
                closed ^= {key}
        joined = [number]
        for near in joined:
            for key in closed:
                if near in (ends := self._ends[key]):
                    joined += [far for far in ends if far not in joined]
        return [self.pins[number] for number in joined if number in self.pins]
