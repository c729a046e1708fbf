"""A Pi's I²C bus. It is apart from pi.py because smbus2 is slow to import, and needs Linux."""

from collections.abc import Sequence

from smbus2 import SMBus, i2c_msg

_LONGEST_SMBUS_BLOCK = 32


class I2cBus(SMBus):
    def write_i2c_block_data(
        self, i2c_addr: int, register: int, data: Sequence[int], force: bool | None = None
    ) -> None:
        """Takes a block of any length, so that a page of the panel is one transfer."""
        if len(data) <= _LONGEST_SMBUS_BLOCK:
            super().write_i2c_block_data(i2c_addr, register, data, force)
        else:
            self.i2c_rdwr(i2c_msg.write(i2c_addr, bytes([register, *data])))
