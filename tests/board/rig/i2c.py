"""The guest's /dev/i2c-1: virtio-i2c requests, carried out on the virtual board's bus."""

import struct
from collections.abc import Callable

from pocket24_drivers.virtual.buses import VirtualI2c
from rig.vhost import Device

_HEADER = struct.Struct("<HxxI")
_IS_READ = 2
_OK, _NOT_ACKNOWLEDGED = b"\0", b"\1"


class I2cAdapter(Device):
    """`after_write` may hold the acknowledgement back."""

    features = 1  # Zero-length requests. Linux refuses an adapter without them.

    def __init__(self, bus: VirtualI2c) -> None:
        self._bus = bus
        self._register = 0  # A read follows the write that names its register.
        self.after_write: Callable[[], object] = lambda: None

    def answer(self, request: bytes, size: int) -> bytes:
        """An answer is the bytes that were read, and then a status."""
        shifted_address, flags = _HEADER.unpack_from(request)
        address, written = shifted_address >> 1, request[_HEADER.size :] or b"\0"
        try:
            if flags & _IS_READ:
                registers = range(self._register, self._register + size - 1)
                return bytes(self._bus.read_byte_data(address, at) for at in registers) + _OK
            self._register, *values = written
            if len(values) == 1:
                self._bus.write_byte_data(address, self._register, *values)
            elif values or not (self._bus.battery and self._bus.battery.is_at(address)):
                self._bus.write_i2c_block_data(address, self._register, values)
        except OSError:
            return bytes(size - 1) + _NOT_ACKNOWLEDGED
        self.after_write()
        return _OK
