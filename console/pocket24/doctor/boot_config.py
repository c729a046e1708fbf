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
        """The speed that is set for every board. One under a filter may not reach this one."""
        hertz, filtered = None, False
        for typed in self.text.lower().splitlines():
            line = "".join(typed.partition("#")[0].split())
            if line.startswith("["):
                filtered = line != "[all]"
            elif line.startswith("dtparam=") and not filtered:
                for digits in re.findall(r"[=,]i2c(?:_arm|1)?_baudrate=(\d{1,9})", line):
                    hertz = int(digits)
        return hertz

    def command_to_set(self, parameter: str) -> str:
        return rf"printf '\n[all]\ndtparam={parameter}\n' | sudo tee -a {self.path} && sudo reboot"


def read_boot_config(system: System) -> BootConfig:
    path = next((place for place in _PLACES if system.find(place)), _PLACES[0])
    return BootConfig(path, system.read_text(path))
