"""The guest's /dev/gpiochip0: virtio-gpio requests, carried out on the virtual board's pins."""

import struct
from collections.abc import Callable

from pocket24_drivers.virtual.matrix import VirtualPins
from rig.vhost import Device

_GET_DIRECTION, _SET_DIRECTION, _GET_VALUE, _SET_VALUE = 2, 3, 4, 5
_SET_BIAS = 0x100  # Not virtio's: see kernel/bias.h.
_FREED, _OUTPUT, _INPUT = range(3)
_PULLS = "floating", "up", "down"
_OK = 0
_HEADER_PINS = 28
_LAST_PULLED_UP = 8


class GpioChip(Device):
    """It offers no interrupts, as the console polls. `on_read` may hold the answer back."""

    ring_count = 2
    config = struct.pack("<HxxI", _HEADER_PINS, 0)

    def __init__(self, pins: VirtualPins) -> None:
        self.reads = 0
        self.on_read: Callable[[], object] = lambda: None
        self._pins = [pins.pin(number) for number in range(_HEADER_PINS)]
        self._latches = [0] * _HEADER_PINS
        for number in range(_HEADER_PINS):  # As a Pi powers up.
            self._pull(number, "up" if number <= _LAST_PULLED_UP else "down")

    def answer(self, request: bytes, size: int) -> bytes:
        kind, number, value = struct.unpack("<HHI", request)
        pin, result = self._pins[number], 0
        if kind == _GET_DIRECTION:
            result = _INPUT if pin.driven is None else _OUTPUT
        elif kind == _GET_VALUE:
            self.on_read()
            result = int(pin.state)
            self.reads += 1
        elif kind == _SET_DIRECTION and value != _FREED:  # A freed line stays as it was.
            pin.function = "output" if value == _OUTPUT else "input"
        elif kind == _SET_VALUE:
            self._latches[number] = value
        elif kind == _SET_BIAS:
            self._pull(number, _PULLS[value])
        if pin.driven is not None:
            pin.state = self._latches[number]
        return bytes([_OK, result])

    def _pull(self, number: int, pull: str) -> None:
        # Past gpiozero's setter, which refuses on an output. The chip does not.
        pin = self._pins[number]
        pin._pull = pin.info.pull or pull
