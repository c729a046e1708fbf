"""The machine under examination. Each part can be swapped for a model of it."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from pocket24.doctor.terminal import Terminal
from pocket24_drivers.board import Board
from pocket24_drivers.pi import PiBoard
from pocket24_drivers.wiring import Wiring

POLL_MS = 5
_COMMAND_SECONDS = 10


def run_command(command: Sequence[str]) -> str | None:
    """Its output, or None if it is missing, fails or hangs."""
    try:
        return subprocess.check_output(
            command,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            errors="replace",
            timeout=_COMMAND_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return None


def _sleep(milliseconds: int) -> None:
    time.sleep(milliseconds / 1000)


def _free_bytes(directory: Path) -> int:
    disk = os.statvfs(directory)
    return 0 if disk.f_flag & os.ST_RDONLY else disk.f_bavail * disk.f_frsize


class System(NamedTuple):
    """`root` is where /proc, /dev, /sys, /boot, /etc and /var are found."""

    terminal: Terminal
    root: Path = Path("/")
    open_board: Callable[[Wiring, Path], Board] = PiBoard
    run: Callable[[Sequence[str]], str | None] = run_command
    sleep: Callable[[int], None] = _sleep
    free_bytes: Callable[[Path], int] = _free_bytes

    @property
    def key_timeout_ms(self) -> int:
        """How long to wait for a key: 30 s, or 10 s if standard input is no terminal."""
        return 30_000 if self.terminal.is_interactive else 10_000

    def path(self, name: str | Path) -> Path:
        return self.root / str(name).lstrip("/")

    def find(self, pattern: str) -> list[str]:
        paths = self.root.glob(pattern.lstrip("/"))
        return sorted(f"/{path.relative_to(self.root)}" for path in paths)

    def read_bytes(self, name: str) -> bytes:
        """Empty if the file can't be read."""
        try:
            return self.path(name).read_bytes()
        except OSError:
            return b""

    def read_text(self, name: str) -> str:
        return self.read_bytes(name).decode(errors="replace")
