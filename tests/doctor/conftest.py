"""A healthy console for the doctor to examine: a scratch root, and the virtual board on it."""

import io
import os
import re
import shutil
from pathlib import Path

import pytest

from pocket24.config import Font
from pocket24.doctor.examination import examine, learn_keypad
from pocket24.doctor.system import System
from pocket24.doctor.terminal import Terminal
from pocket24_drivers import VirtualBoard
from pocket24_drivers.virtual.clock import ManualClock

SHIPPED_CONFIG = Path(__file__).parents[2] / "systemd/pocket24.toml"
PRESS_MS = 60
LONGEST_VISIT_MS = 600_000


def bitmap_font(characters):
    """A 12-pixel BDF font, so that the tests need no system font."""
    lines = ["STARTFONT 2.1", "FONT test", "SIZE 12 72 72", "FONTBOUNDINGBOX 8 1 0 0"]
    lines += [
        "STARTPROPERTIES 6",
        "DEFAULT_CHAR 63",
        "PIXEL_SIZE 12",
        "FONT_ASCENT 10",
        "FONT_DESCENT 2",
    ]
    lines += ['CHARSET_REGISTRY "ISO10646"', 'CHARSET_ENCODING "1"', "ENDPROPERTIES"]
    lines += [f"CHARS {1 + len(characters)}"]
    for code in map(ord, "?" + characters):
        lines += [f"STARTCHAR u{code}", f"ENCODING {code}", "SWIDTH 1000 0", "DWIDTH 12 0"]
        lines += ["BBX 8 1 0 0", "BITMAP", f"{code % 256:02X}", "ENDCHAR"]
    return "\n".join([*lines, "ENDFONT", ""])


class Pi:
    """The service's user is another than the one who runs the tests, but shares their group."""

    def __init__(self, root):
        self.root, self.config = root, root / "etc/pocket24.toml"
        self.built = self.board = None
        self.prepare = self.each_tick = lambda board: None
        self.free_bytes = 5_000_000_000
        self.service = {
            "LoadState": "loaded",
            "UnitFileState": "enabled",
            "ActiveState": "inactive",
            "SubState": "dead",
            "ExecMainStatus": "0",
        }
        self.write("proc/cpuinfo", "processor\t: 0\nRevision\t: 902120\n")
        self.write("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0")
        self.write("etc/passwd", f"pocket24:x:{os.getuid() + 1}:64999::/:/usr/sbin/nologin\n")
        groups = [f"{name}:x:{os.getgid()}:pi,pocket24\n" for name in ("gpio", "i2c", "spi")]
        self.write("etc/group", "".join(groups))
        self.write("etc/pocket24.toml", SHIPPED_CONFIG.read_text())
        self.write("boot/firmware/config.txt", "dtparam=i2c_arm=on,i2c_arm_baudrate=400000\n")
        for name in "dev/gpiochip0", "dev/i2c-1", "var/lib/pocket24/pocket24.sqlite3":
            self.write(name, "").chmod(0o660)
        (root / "var/lib/pocket24").chmod(0o770)
        self.set_speed(400_000)
        self.install_font(Font().path)

    def write(self, name, content):
        path = self.root / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def remove(self, name):
        path = self.root / name.lstrip("/")
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    def set_speed(self, hertz):
        self.write("sys/bus/i2c/devices/i2c-1/of_node/clock-frequency", hertz.to_bytes(4))

    def install_font(self, name, characters="简體"):
        self.write(name, bitmap_font(characters))

    def examine(self, keys="", **parts):
        presses = iter(keys)
        return self._visit(examine, lambda: next(presses, ""), "", parts)

    def learn(self, slips=None, answer="y\n", **parts):
        """Presses what is asked for, but at the Nth prompt slips[N], if there is one."""
        answered = 0

        def next_press():
            nonlocal answered
            asked = re.findall(r"(?m)^Press (.)  \(", self.output)
            if len(asked) == answered:
                return ""
            answered = len(asked)
            return (slips or {}).get(answered - 1, asked[-1])

        return self._visit(learn_keypad, next_press, answer, parts)

    @property
    def output(self):
        return self._output.getvalue()

    def finding(self, subject):
        """The last line on a subject, and its command."""
        pattern = rf"(?m)^(\w+) +{subject}  +(.*)(?:\n +(Run: .*))?"
        return " ".join(re.findall(pattern, self.output)[-1]).strip()

    @property
    def faults(self):
        return re.findall(r"(?m)^FAIL  (.*?)  ", self.output)

    @property
    def pins_are_released(self):
        return all(pin.driven is None for pin in self.board.keypad.pins.values())

    def _visit(self, visit, next_press, answer, parts):
        self._output, self._next_press, self._pressed = io.StringIO(), next_press, ""
        reading, writing = os.pipe()
        os.write(writing, answer.encode())
        os.close(writing)
        with os.fdopen(reading) as source:
            terminal = Terminal(source, self._output)
            system = System(terminal, self.root, self._open_board, self._systemctl, self._sleep)
            system = system._replace(free_bytes=lambda _: self.free_bytes, **parts)
            return visit(system, self.config)

    def _open_board(self, wiring, _root):
        self.board = VirtualBoard(wiring, built=self.built, clock=ManualClock())
        self.prepare(self.board)
        return self.board

    def _systemctl(self, command):
        assert command[:3] == ["systemctl", "show", "pocket24"]
        return "".join(f"{name}={value}\n" for name, value in self.service.items()) or None

    def _sleep(self, milliseconds):
        clock, keypad = self.board.clock, self.board.keypad
        clock.advance(milliseconds)
        assert clock.now() < LONGEST_VISIT_MS, "the doctor waits for ever"
        assert not any(keypad.pins[pin].driven for pin in self._keypad_pins), "a lead is high"
        self.each_tick(self.board)
        if clock.now() % PRESS_MS == 0:
            released, self._pressed = self._pressed, "" if self._pressed else self._next_press()
            for key in released:
                keypad.release(key)
            for key in self._pressed:
                keypad.press(key)

    @property
    def _keypad_pins(self):
        return self.board.wiring.keypad.rows + self.board.wiring.keypad.columns

    def keys_as_read(self):
        """Presses all sixteen keys under the config as it now is, and returns what they gave."""
        self.examine(self.board.keypad.keys)
        return "".join(re.findall(r"(?m)^Key (.)", self.output))


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)
