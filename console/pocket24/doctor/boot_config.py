"""The firmware's config.txt, read by the same rules as the installer's."""

import re
from typing import NamedTuple

from pocket24.doctor.system import System

_PLACES = ("/boot/firmware/config.txt", "/boot/config.txt")


class BootConfig(NamedTuple):
    path: str
    text: str

    @property
    def is_generated(self) -> bool:
        """Debian writes the file afresh with each kernel, so an edit would not last."""
        return bool(re.search("do not (edit|modify)", self.text, re.IGNORECASE))

    @property
    def i2c_hertz(self) -> int | None:
        return self._last_number(r"dtparam=(?:.*,)?i2c(?:_arm|1)?_baudrate")

    def number(self, setting: str) -> int | None:
        return self._last_number(re.escape(setting))

    def command_to_set(self, parameter: str) -> str:
        return self.command_to_add(f"dtparam={parameter}")

    def command_to_add(self, line: str) -> str:
        return rf"printf '\n[all]\n{line}\n' | sudo tee -a {self.path} && sudo reboot"

    def _last_number(self, name_pattern: str) -> int | None:
        """The value that is set for every board. One under a filter may not reach this one."""
        number, filtered = None, False
        for typed in self.text.lower().splitlines():
            line = "".join(typed.partition("#")[0].split())
            if line.startswith("["):
                filtered = line != "[all]"
            elif not filtered and (found := re.match(rf"{name_pattern}=(\d{{1,9}})", line)):
                number = int(found[1])
        return number


def read_boot_config(system: System) -> BootConfig:
    path = next((place for place in _PLACES if system.find(place)), _PLACES[0])
    return BootConfig(path, system.read_text(path))
