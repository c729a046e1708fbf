"""A guest that is powered on: QEMU, wired to a virtual board, with a root shell."""

import socket
import subprocess
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from selectors import BaseSelector, DefaultSelector
from tempfile import TemporaryDirectory
from threading import Event
from typing import Self, TypeVar

from pocket24_drivers import VirtualBoard
from rig.gpio import GpioChip
from rig.i2c import I2cAdapter
from rig.places import BUILT, QEMU
from rig.vhost import BackEnd

Found = TypeVar("Found")

_QEMU_START_SECONDS = 20
_COMMAND_SECONDS = 1200
# QEMU 7.2 offers this to the guest without asking the back end, which lacks it.
_PLAIN_RINGS = "event_idx=off"


def kind_of(card: Path) -> str:
    return "qcow2" if card.suffix == ".qcow2" else "raw"


class Guest:
    """Boots from `card`, and pulls the plug on leaving. The console's log lies beside the card."""

    def __init__(self, card: Path, board: VirtualBoard, options: Sequence[str] = ()) -> None:
        self.card, self.board, self._options = card, board, options
        self.gpio, self.i2c = GpioChip(board.pins), I2cAdapter(board.i2c)
        self._log = card.with_suffix(".log")
        self._unplugged = Event()
        self._agent_is_up = False
        # Called again and again during every wait.
        self.meanwhile: Callable[[], object] = lambda: None

    def __enter__(self) -> Self:
        with ExitStack() as held:
            sockets = Path(held.enter_context(TemporaryDirectory()))
            selector = held.enter_context(DefaultSelector())
            files = held.enter_context(ExitStack())  # The back ends add to it as QEMU talks.
            BackEnd(self.gpio, sockets / "gpio", selector, files)
            BackEnd(self.i2c, sockets / "i2c", selector, files)
            self._wires = held.enter_context(ThreadPoolExecutor(1)).submit(self._serve, selector)
            held.callback(self._unplugged.set)

            server = socket.create_server(str(sockets / "agent"), family=socket.AF_UNIX)
            held.enter_context(server).settimeout(_QEMU_START_SECONDS)
            self._qemu = subprocess.Popen(self._command(sockets), stdin=subprocess.DEVNULL)
            held.callback(self.pull_the_plug)
            connection = held.enter_context(server.accept()[0])
            connection.settimeout(_COMMAND_SECONDS)
            self._agent = held.enter_context(connection.makefile("rwb"))
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @property
    def is_on(self) -> bool:
        return self._qemu.poll() is None

    @property
    def console_log(self) -> str:
        return self._log.read_text(errors="replace")

    def pull_the_plug(self) -> None:
        self._qemu.kill()
        self._qemu.wait()
        self.last_seen = self.board.seen
        self.board.panel.brown_out()

    def run(self, command: str, status: int = 0) -> str:
        """The output of a command in root's shell. It must end with `status`."""
        if not self._agent_is_up:
            self._agent_is_up = self._read_line() == b"ready"
        self._agent.write(b64encode(command.encode()) + b"\n")
        self._agent.flush()
        ended_with, _, encoded = self._read_line().partition(b" ")
        output = b64decode(encoded).decode(errors="replace").strip()
        if int(ended_with) != status:
            raise AssertionError(f"{command!r} ended with {int(ended_with)}:\n{output}")
        return output

    def service(self, name: str) -> str:
        return self.run(f"systemctl show pocket24 --value --property {name}")

    def stop_the_service(self) -> None:
        self.run("systemctl is-system-running --wait && systemctl stop pocket24")

    def journal(self) -> str:
        return self.run("journalctl --boot --unit pocket24 --output short-monotonic")

    def wait_for(self, what: str, look: Callable[[], Found | None], seconds: int = 90) -> Found:
        deadline = time.monotonic() + seconds
        while not (found := look()):
            self.meanwhile()
            if self._wires.done():
                self._wires.result()
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited {seconds} s in vain for {what}.")
            time.sleep(0.01)
        return found

    def shut_down(self) -> None:
        self.run("systemd-run --on-active=10ms --timer-property=AccuracySec=1ms systemctl poweroff")
        self.wait_for_the_power_to_go_off()

    def wait_for_the_power_to_go_off(self) -> None:
        self.wait_for("the power to go off", lambda: not self.is_on, 120)

    def _read_line(self) -> bytes:
        if not (line := self._agent.readline()):
            self._unplugged.set()
            message = f"The guest is gone. Its console said:\n{self.console_log}"
            raise ConnectionError(message) from self._wires.exception()
        return line.rstrip(b"\n")

    def _serve(self, selector: BaseSelector) -> None:
        try:
            while not self._unplugged.is_set():
                for key, _ in selector.select(0.1):
                    with suppress(ConnectionError):  # A pulled plug cuts a message short.
                        key.data()
        except Exception:
            self._qemu.kill()
            raise

    def _command(self, sockets: Path) -> list[str]:
        options = [
            ("-dtb", f"{BUILT}/pi.dtb"),
            ("-serial", f"file:{self._log}"),
            ("-drive", f"file={self.card},format={kind_of(self.card)},if=none,id=card"),
            ("-device", "virtio-blk-pci,drive=card"),
            *(("-chardev", f"socket,id={n},path={sockets / n}") for n in ("gpio", "i2c", "agent")),
            ("-device", f"vhost-user-gpio-pci,chardev=gpio,{_PLAIN_RINGS}"),
            ("-device", f"vhost-user-i2c-pci,chardev=i2c,{_PLAIN_RINGS}"),
            ("-device", "virtio-serial-pci,max_ports=2"),
            ("-device", "virtserialport,chardev=agent"),
        ]
        return [str(QEMU), *(word for option in options for word in option), *self._options]
