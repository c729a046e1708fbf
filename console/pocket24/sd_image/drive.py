"""The owner's partition: the config and the backups. The console can read it, but not write."""

import re
import socket
from pathlib import Path

CONFIG_NAME = "pocket24.toml"
# image/system/usr/lib/pocket24/take-backup answers here.
BACKUP_SOCKET = Path("/run/pocket24-backup.socket")
# Short of the service's watchdog, since the game waits for the answer.
_WRITE_SECONDS = 12


class Drive:
    def __init__(self, path: Path, backup_socket: Path = BACKUP_SOCKET) -> None:
        self._path, self._backup_socket = path, backup_socket

    def config_file(self) -> Path | None:
        # Windows adds ".txt" to a new file's name, and hides it.
        files = self._named(CONFIG_NAME) or self._named(f"{CONFIG_NAME}.txt")
        return files[0] if files else None

    def backups(self) -> list[Path]:
        """The latest first. A Pi has no clock, so that goes by the number in the name."""
        return sorted(self._named(".sqlite3"), key=_number_of, reverse=True)

    def add_backup(self, contents: bytes) -> int:
        """Returns its number. None is ever replaced, nor repeated. Raises OSError."""
        latest = next(iter(self.backups()), None)
        number = _number_of(latest) if latest else 0
        if latest and number and latest.read_bytes() == contents:
            return number
        self._send(f"{number + 1} {len(contents)}", contents)
        return number + 1

    def erasure_notes(self) -> list[Path]:
        return [file for file in self._named(".txt") if _number_of(file, "erased")]

    def add_erasure_note(self, contents: bytes) -> None:
        """Each is a file of its own, so that a pulled plug loses no earlier one. Raises OSError."""
        number = max((_number_of(note, "erased") for note in self.erasure_notes()), default=0)
        self._send(f"{number + 1} {len(contents)} erased", contents)

    def _send(self, heading: str, contents: bytes) -> None:
        with socket.socket(socket.AF_UNIX) as writer:
            writer.settimeout(_WRITE_SECONDS)
            writer.connect(str(self._backup_socket))
            writer.sendall(f"{heading}\n".encode() + contents)
            writer.shutdown(socket.SHUT_WR)
            if writer.recv(16) != b"ok\n":
                raise OSError("the drive is full or damaged")

    def _named(self, ending: str) -> list[Path]:
        """In any case of letters. A Mac leaves a hidden "._" file beside each one."""
        try:
            files = sorted(self._path.iterdir())
        except OSError:
            return []
        return [f for f in files if f.name.lower().endswith(ending) and f.name[0] != "."]


def _number_of(file: Path, kind: str = "backup") -> int:
    found = re.search(kind + r"-(\d{1,6})", file.name.lower())
    return int(found[1]) if found else 0
