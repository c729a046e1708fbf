"""The wires to the panel, as smbus2 and spidev present them."""

import errno
import os
from collections.abc import Callable, Sequence
from random import Random

from pocket24_drivers.virtual.battery import VirtualBattery
from pocket24_drivers.virtual.panel import VirtualPanel

_NO_ACKNOWLEDGE = 121  # Linux's EREMOTEIO, which Python doesn't name on other systems.
_DATA_FOLLOWS = 0x40


class VirtualBus:
    """`on_transfer` hears the size of each transfer, and may take as long as a wire would."""

    device: str

    def __init__(self, panel: VirtualPanel) -> None:
        self.panel = panel
        self.plugged = True
        self.open_errno: int | None = None
        self.bytes_sent = 0
        self.on_transfer: Callable[[int], object] = lambda size: None

    def unplug(self) -> None:
        self.plugged = False
        self.panel.brown_out()

    def plug(self) -> None:
        self.plugged = True

    def open(self, *_address: int) -> None:
        if self.open_errno is not None:
            raise OSError(self.open_errno, os.strerror(self.open_errno), self.device)

    def close(self) -> None:
        """There is nothing to release."""

    def _carry(self, size: int) -> None:
        self.bytes_sent += size
        self.on_transfer(size)

    def _deliver(self, stream: Sequence[int], *, is_data: bool) -> None:
        if self.plugged and not self.panel.is_held_in_reset:
            (self.panel.data if is_data else self.panel.command)(stream)


class VirtualI2c(VirtualBus):
    device = "/dev/i2c-1"

    def __init__(self, panel: VirtualPanel, address: int) -> None:
        super().__init__(panel)
        self.address = address
        self.error_rate = 0.0
        self.readable = True
        self.battery: VirtualBattery | None = None
        self._noise = Random(0)

    def write_i2c_block_data(self, address: int, control: int, block: Sequence[int]) -> None:
        self._call(address)
        broken = self._noise.random() < self.error_rate
        if broken:
            block = block[: self._noise.randrange(len(block))]
        self._carry(2 + len(block))
        self._deliver(block, is_data=bool(control & _DATA_FOLLOWS))
        if broken:
            raise OSError(errno.EIO, "Input/output error")

    def write_byte_data(self, address: int, register: int, value: int) -> None:
        if self.battery and self.battery.is_at(address):
            self._carry(3)
            self.battery.write(register, value)
        else:
            self.write_i2c_block_data(address, register, [value])

    def read_byte_data(self, address: int, control: int) -> int:
        if self.battery and self.battery.is_at(address):
            self._carry(4)
            return self.battery.register(control)
        self._call(address)
        self._carry(4)
        return self.panel.status if self.readable else 0xFF

    def read_word_data(self, address: int, register: int) -> int:
        low, high = (self.read_byte_data(address, register + step) for step in (0, 1))
        return high << 8 | low

    def _call(self, address: int) -> None:
        if address != self.address or not self.plugged or self.panel.is_held_in_reset:
            self._carry(1)
            raise OSError(_NO_ACKNOWLEDGE, "Remote I/O error")


class VirtualSpi(VirtualBus):
    """Nothing comes back on SPI, so a missing panel raises no error."""

    device = "/dev/spidev0.0"
    max_speed_hz = 0

    def __init__(self, panel: VirtualPanel, dc_is_high: Callable[[], bool]) -> None:
        super().__init__(panel)
        self._dc_is_high = dc_is_high

    def writebytes(self, stream: Sequence[int]) -> None:
        self._carry(len(stream))
        self._deliver(stream, is_data=self._dc_is_high())
