"""The owner's partition: the config and the backups. The console can read it, but not write."""

import re
import socket
from pathlib import Path

from pocket24.config import Config, ConfigError, load_config, salvage_display
from pocket24.game.phrase import Text

CONFIG_NAME = "pocket24.toml"
# image/system/usr/lib/pocket24/take-backup answers here.
BACKUP_SOCKET = Path("/run/pocket24-backup.socket")
# Short of the service's watchdog, since the game waits for the answer.
_WRITE_SECONDS = 12


class Drive:
    def __init__(self, path: Path, backup_socket: Path = BACKUP_SOCKET) -> None:
        self._path, self._backup_socket = path, backup_socket

    def config(self) -> tuple[Config, Text | None]:
        """With a mistake: the defaults, but for what is right of the display, and the mistake."""
        # Windows adds ".txt" to a new file's name, and hides it.
        files = self._named(CONFIG_NAME) or self._named(f"{CONFIG_NAME}.txt")
        path = files[0] if files else None
        try:
            config, mistake = _fit_for_the_image(load_config(path)), None
        except ConfigError as error:
            config, mistake = salvage_display(path), error.mistake
        return _with_the_panel_sought(config), mistake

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


def _fit_for_the_image(config: Config) -> Config:
    """Debian's kernels give neither the SPI bus nor RPi.GPIO a device."""
    if config.display.interface != "i2c":
        raise ConfigError("display.interface must be 'i2c' on this card.")
    if config.keypad.pin_factory != "lgpio":
        raise ConfigError("keypad.pin_factory must be 'lgpio' on this card.")
    return config


def _with_the_panel_sought(config: Config) -> Config:
    """A wrong place would leave the logo on the panel for ever, with no way to say why."""
    usual = {key: getattr(Config().display, key) for key in ("interface", "bus", "address")}
    given = config.given - {f"display.{key}" for key in usual}
    return config._replace(display=config.display._replace(**usual), given=given)
