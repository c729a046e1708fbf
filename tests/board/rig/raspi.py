"""QEMU's own Raspberry Pi machines, on which the image meets Broadcom's drivers.

They model no panel and no keys. An EEPROM acknowledges in the panel's place, and QEMU's trace of
the bus is fed to the virtual panel. The pins' registers are reached through QEMU's qtest socket.
"""

import re
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self, TypeVar

from pocket24_drivers import VirtualBoard
from rig.flashed import FlashedCard
from rig.places import BUILT

Found = TypeVar("Found")

_SELECT, _SET, _CLEAR, _LEVEL = 0x00, 0x1C, 0x28, 0x34
# The clock divider of each I²C bus, counted from the pins' registers.
_DIVIDERS = 0x5014, 0x60_4014
_OUTPUT = 1
_EEPROM_BYTES = 512
_TRACED = re.compile(r"i2c_send .*data:(0x\w+)|i2c_event (finish|start)")


class Place(NamedTuple):
    bus: int = 1
    address: int = 0x3C


_USUAL_PLACE = Place()


class Model(NamedTuple):
    qemu: str
    machine: str
    device_tree: str
    revision: str
    gpio_at: int
    led_pin: int
    # A board with Bluetooth gives that the first serial port, and the console the second.
    has_bluetooth: bool = True
    command_line: str = ""
    options: tuple[str, ...] = ()
    last_words: str = "reboot: Power down"


MODELS = {
    # The 3 B's LED is behind the firmware. The Zero 2 W has the same chip, and its LED on a pin.
    "arm64": Model("aarch64", "raspi3b", "bcm2837-rpi-zero-2-w.dtb", "902120", 0x3F20_0000, 29),
    "armv6": Model(
        *("arm", "raspi0", "bcm2835-rpi-zero.dtb", "900093", 0x2020_0000, 47),
        has_bluetooth=False,
        command_line="initcall_blacklist=bcm2835_pm_driver_init",  # QEMU lacks its registers.
        # Its timer fires on a match. By the host's clock that moment can be over before it is set,
        # and then the guest sleeps for 71 minutes.
        options=("-icount", "shift=1"),
        last_words="reboot: System halted",  # The blacklisted driver is what cuts the power.
    ),
}


class Raspi:
    """Does the firmware's work, boots from `card`, and pulls the plug on leaving."""

    def __init__(
        self,
        card: FlashedCard,
        model: Model,
        *,
        panel: Place | None = _USUAL_PLACE,
        options: Sequence[str] = (),
    ) -> None:
        self._card, self._model, self._place, self._options = card, model, panel, options
        self._board = VirtualBoard()
        self.panel = self._board.panel
        self._log, self._trace = card.path.with_suffix(".log"), card.path.with_suffix(".trace")
        self._message, self._unread = bytearray(), ""

    def __enter__(self) -> Self:
        with ExitStack() as held:
            path = Path(held.enter_context(TemporaryDirectory()), "qtest")
            server = held.enter_context(socket.create_server(str(path), family=socket.AF_UNIX))
            server.settimeout(60)
            self._trace.write_text("")
            self._lines = held.enter_context(self._trace.open())
            self._qemu = held.enter_context(subprocess.Popen(self._command(path)))
            held.callback(self._qemu.kill)
            self._qtest = held.enter_context(held.enter_context(server.accept()[0]).makefile("rw"))
            self._held = held.pop_all()
        for column in self._board.wiring.keypad.columns:  # QEMU has no pull-ups.
            self.hold(column, high=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @property
    def console_log(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def seen(self) -> bytes:
        lines, _, self._unread = (self._unread + self._lines.read()).rpartition("\n")
        for byte, _ in _TRACED.findall(lines):
            if byte:
                self._message.append(int(byte, 16))
            elif message := self._message:
                self._board.i2c.write_i2c_block_data(0x3C, message[0], message[1:])
                self._message = bytearray()
        return self._board.seen

    @property
    def led(self) -> bool:
        """Whether it is lit. Both boards light it by a low pin."""
        pin = self._model.led_pin
        level = self._register("readl", _LEVEL + pin // 32 * 4) >> pin % 32 & 1
        return self.is_output(pin) and not level

    def clock_divider(self, bus: int) -> int:
        return self._register("readl", _DIVIDERS[bus])

    def is_output(self, pin: int) -> bool:
        return self._register("readl", _SELECT + pin // 10 * 4) >> pin % 10 * 3 & 7 == _OUTPUT

    def hold(self, pin: int, *, high: bool) -> None:
        """In QEMU's model an input reads as it was last set or cleared."""
        self._register("writel", _SET if high else _CLEAR, 1 << pin)

    def wait_for(self, what: str, look: Callable[[], Found | None], seconds: int = 600) -> Found:
        deadline = time.monotonic() + seconds
        while not (found := look()):
            if time.monotonic() > deadline or self._qemu.poll() is not None:
                raise TimeoutError(f"Waited in vain for {what}.\n{self.console_log}")
            time.sleep(0.03)
        return found

    def _register(self, verb: str, offset: int, *value: int) -> int:
        print(verb, self._model.gpio_at + offset, *value, file=self._qtest, flush=True)
        _, *answer = self._qtest.readline().split()
        return int(answer[0], 16) if answer else 0

    def _command(self, qtest: Path) -> list[str]:
        card, model = self._card, self._model
        tree = card.boot_file(model.device_tree)
        revision = "/system", "linux,revision", model.revision
        subprocess.run(["fdtput", "-p", "-t", "x", tree, *revision], check=True)
        line = f"{card.command_line} norandmaps {model.command_line}"
        options = [
            ("-M", model.machine, "-accel", "tcg,thread=single", "-no-reboot"),
            ("-nodefaults", "-display", "none"),
            ("-serial", "null") if model.has_bluetooth else (),
            ("-serial", f"file:{self._log}"),
            ("-kernel", card.boot_file("vmlinuz"), "-initrd", card.boot_file("initramfs")),
            ("-dtb", tree, "-append", line),
            ("-drive", f"file={card.path},if=sd,format=raw"),
            ("-qtest", f"unix:{qtest}", "-qtest-log", "none"),
            ("-trace", "i2c_send", "-trace", "i2c_event", "-D", self._trace),
            self._panel(self._place) if self._place else (),
            (*model.options, *self._options),
        ]
        qemu = BUILT / f"qemu/usr/bin/qemu-system-{model.qemu}"
        return [str(qemu), *(str(word) for option in options for word in option)]

    def _panel(self, place: Place) -> tuple[str, ...]:
        """Every read gives the status byte of a panel fresh from power-on."""
        status = self._card.path.with_suffix(".status")
        status.write_bytes(bytes([self.panel.status]) * _EEPROM_BYTES)
        eeprom = f"bus=i2c-bus.{place.bus},address={place.address},rom-size={_EEPROM_BYTES}"
        drive = f"file={status},if=none,format=raw,id=status"
        return "-drive", drive, "-device", f"at24c-eeprom,{eeprom},drive=status,writable=off"
