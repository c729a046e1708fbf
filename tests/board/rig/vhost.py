"""The least of a vhost-user back end that QEMU accepts: split rings, and no extras."""

import mmap
import os
import socket
import struct
from abc import ABC, abstractmethod
from contextlib import ExitStack
from enum import IntEnum
from functools import partial
from pathlib import Path
from selectors import EVENT_READ, BaseSelector
from typing import NamedTuple

_VERSION_1, _PROTOCOL_FEATURES = 1 << 32, 1 << 30
# The I2C ring has four places, so without these a write and its read don't fit in together.
_INDIRECT_DESCRIPTORS = 1 << 28
_FEATURES = _VERSION_1 | _PROTOCOL_FEATURES | _INDIRECT_DESCRIPTORS
_PROTOCOL_MQ, _PROTOCOL_CONFIG = 1 << 0, 1 << 9
_CHAIN_GOES_ON, _DEVICE_WRITES, _IS_A_TABLE = 1, 2, 4
_IS_REPLY = 0b101
_HEADER = struct.Struct("<III")
_DESCRIPTOR = struct.Struct("<QIHH")


class Message(IntEnum):
    GET_FEATURES = 1
    SET_FEATURES = 2
    SET_OWNER = 3
    RESET_OWNER = 4
    SET_MEM_TABLE = 5
    SET_VRING_NUM = 8
    SET_VRING_ADDR = 9
    SET_VRING_BASE = 10
    GET_VRING_BASE = 11
    SET_VRING_KICK = 12
    SET_VRING_CALL = 13
    SET_VRING_ERR = 14
    GET_PROTOCOL_FEATURES = 15
    SET_PROTOCOL_FEATURES = 16
    GET_QUEUE_NUM = 17
    SET_VRING_ENABLE = 18
    GET_CONFIG = 24


class Region(NamedTuple):
    """Shared memory. Rings go by QEMU's addresses, and the buffers in them by the guest's."""

    in_guest: int
    in_qemu: int
    memory: memoryview


class Ring:
    def __init__(self, regions: list[Region]) -> None:
        self._regions = regions
        self.size = self.next_available = 0
        self.kick: int | None = None
        self.call: int | None = None

    def attach(self, descriptors: int, used: int, available: int) -> None:
        view = partial(self._view, in_guest=False)
        self._descriptors = view(descriptors, _DESCRIPTOR.size * self.size)
        # Cast, so that an index is one 16-bit access and the guest never sees half of it.
        self._available = view(available, 4 + 2 * self.size).cast("H")
        self._used_index = view(used + 2, 2).cast("H")
        self._used = view(used + 4, 8 * self.size).cast("I")

    def serve(self, device: "Device") -> None:
        while self.next_available != self._available[1]:
            head = self._available[2 + self.next_available % self.size]
            self.next_available = (self.next_available + 1) & 0xFFFF
            request, buffers = self._follow(head)
            answer = device.answer(request, sum(map(len, buffers)))
            slot = 2 * (self._used_index[0] % self.size)
            self._used[slot], self._used[slot + 1] = head, len(answer)
            for buffer in buffers:
                buffer[:], answer = answer[: len(buffer)], answer[len(buffer) :]
            self._used_index[0] = (self._used_index[0] + 1) & 0xFFFF
            self.interrupt()

    def interrupt(self) -> None:
        if self.call is not None:
            os.eventfd_write(self.call, 1)

    def _follow(self, index: int) -> tuple[bytes, list[memoryview]]:
        request, buffers, flags, table = b"", [], _CHAIN_GOES_ON, self._descriptors
        while flags & _CHAIN_GOES_ON:
            offset = _DESCRIPTOR.size * index
            address, length, flags, index = _DESCRIPTOR.unpack_from(table, offset)
            view = self._view(address, length, in_guest=True)
            if flags & _IS_A_TABLE:
                table, index, flags = view, 0, _CHAIN_GOES_ON
            elif flags & _DEVICE_WRITES:
                buffers.append(view)
            else:
                request += view
        return request, buffers

    def _view(self, address: int, length: int, *, in_guest: bool) -> memoryview:
        for region in self._regions:
            offset = address - (region.in_guest if in_guest else region.in_qemu)
            if 0 <= offset <= len(region.memory) - length:
                return region.memory[offset : offset + length]
        raise ValueError(f"Address {address:#x} is not in shared memory.")


class Device(ABC):
    features, ring_count, config = 0, 1, b""

    @abstractmethod
    def answer(self, request: bytes, size: int) -> bytes:
        """Exactly `size` bytes."""


class BackEnd:
    """Serves a device at `path`. Whoever polls the selector calls the data of each ready key."""

    def __init__(self, device: Device, path: Path, selector: BaseSelector, held: ExitStack) -> None:
        self._device, self._selector, self._held = device, selector, held
        self._regions: list[Region] = []
        self._rings = [Ring(self._regions) for _ in range(device.ring_count)]
        self._server = held.enter_context(socket.create_server(str(path), family=socket.AF_UNIX))
        selector.register(self._server, EVENT_READ, self._accept)

    def _accept(self) -> None:
        self._qemu = self._held.enter_context(self._server.accept()[0])
        self._selector.register(self._qemu, EVENT_READ, self._receive)

    def _receive(self) -> None:
        header, fds, _, _ = socket.recv_fds(self._qemu, _HEADER.size, 8)
        if not header:
            self._selector.unregister(self._qemu)
            return
        for fd in fds:
            self._held.callback(os.close, fd)
        kind, _, size = _HEADER.unpack(header)
        body = self._qemu.recv(size, socket.MSG_WAITALL) if size else b""
        if reply := self._handle_message(Message(kind), body, fds):
            self._qemu.sendall(_HEADER.pack(kind, _IS_REPLY, len(reply)) + reply)

    def _handle_message(self, kind: Message, body: bytes, fds: list[int]) -> bytes | None:
        device = self._device
        match kind:
            case Message.GET_FEATURES:
                return struct.pack("<Q", _FEATURES | device.features)
            case Message.GET_PROTOCOL_FEATURES:
                return struct.pack("<Q", _PROTOCOL_MQ | _PROTOCOL_CONFIG * bool(device.config))
            case Message.GET_QUEUE_NUM:
                return struct.pack("<Q", device.ring_count)
            case Message.GET_CONFIG:
                offset, size = struct.unpack_from("<II", body)
                return body[:12] + device.config[offset : offset + size].ljust(size, b"\0")
            case Message.SET_MEM_TABLE:
                table = zip(fds, struct.iter_unpack("<4Q", body[8:]), strict=False)
                self._regions[:] = [
                    Region(in_guest, in_qemu, memoryview(mmap.mmap(fd, offset + size))[offset:])
                    for fd, (in_guest, size, in_qemu, offset) in table
                ]
            case _ if "VRING" in kind.name:
                return self._set_up(self._rings[body[0]], kind, body, fds)
        return None

    def _set_up(self, ring: Ring, kind: Message, body: bytes, fds: list[int]) -> bytes | None:
        (number,) = struct.unpack_from("<I", body, 4)
        match kind:
            case Message.SET_VRING_NUM:
                ring.size = number
            case Message.SET_VRING_BASE:
                ring.next_available = number
            case Message.SET_VRING_ADDR:
                ring.attach(*struct.unpack_from("<3Q", body, 8))
            case Message.SET_VRING_CALL:
                ring.call = fds[0] if fds else None
                ring.interrupt()  # An answer may have gone to the old one.
            case Message.SET_VRING_KICK:
                ring.kick = fds[0]
                self._selector.register(ring.kick, EVENT_READ, partial(self._kicked, ring))
            case Message.GET_VRING_BASE:  # It also stops the ring.
                if ring.kick is not None:
                    self._selector.unregister(ring.kick)
                ring.kick = None
                return body[:4] + struct.pack("<I", ring.next_available)
        return None

    def _kicked(self, ring: Ring) -> None:
        if ring.kick is not None:
            os.eventfd_read(ring.kick)
            ring.serve(self._device)
