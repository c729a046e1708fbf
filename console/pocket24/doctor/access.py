"""Whether the service's user may use the devices and keep its saves.

The doctor mostly runs as root, who may do anything, so this goes by the files' owners and modes.
"""

import os
import stat
from typing import NamedTuple

from pocket24.doctor.findings import INSTALL, Finding, fault, note, ok
from pocket24.doctor.system import System
from pocket24.hardware_setup import overlay
from pocket24.store.files import FILE_NAME, SERVICE_STATE_DIR

USER = "pocket24"
STATE = str(SERVICE_STATE_DIR)
_SAVES = f"{STATE}/{FILE_NAME}"
_DEVICES = {
    "gpio": ("/dev/gpiochip*", "/dev/gpiomem*"),
    "i2c": ("/dev/i2c-*",),
    "spi": ("/dev/spidev*",),
}
_READ_WRITE = os.R_OK | os.W_OK
_MEGABYTE = 1_000_000


class Account(NamedTuple):
    uid: int
    gids: set[int]
    group_names: set[str]

    def may(self, access: int, file: os.stat_result) -> bool:
        shift = 6 if file.st_uid == self.uid else 3 if file.st_gid in self.gids else 0
        return file.st_mode >> shift & access == access


def find_account(system: System) -> Account | None:
    for name, uid, gid in _records(system, "/etc/passwd"):
        if name == USER and gid.isdecimal():
            groups = {
                group: number
                for group, number, members in _records(system, "/etc/group")
                if USER in members.split(",")
            }
            return Account(uid, {int(gid), *groups.values()}, set(groups))
    return None


def check_groups(system: System, account: Account | None) -> Finding:
    if account is None:
        return fault(f"The service's user, {USER}, does not exist.", INSTALL)
    if missing := [group for group in _DEVICES if group not in account.group_names]:
        existing = {name for name, _, _ in _records(system, "/etc/group")}
        steps = [f"sudo groupadd --system {group}" for group in missing if group not in existing]
        steps += [f"sudo usermod -aG {','.join(missing)} {USER}"]
        return fault(f"The user {USER} is not in {', '.join(missing)}.", " && ".join(steps))
    for group, patterns in _DEVICES.items():
        for device in (device for pattern in patterns for device in system.find(pattern)):
            if not account.may(_READ_WRITE, system.path(device).stat()):
                return fault(f"{device} is not open to the group {group}.", INSTALL)
    return ok(f"The user {USER} is in {', '.join(_DEVICES)}, and may use their devices.")


def check_state(system: System, account: Account | None) -> Finding:
    directory = system.path(STATE)
    if account is None:
        return fault(f"There is no user {USER} to own {STATE}.", INSTALL)
    if not directory.is_dir():
        return fault(f"{STATE} is missing.", f"sudo install -d -o {USER} -g {USER} {STATE}")
    # SQLite's journals come and go while the service runs.
    for name in (STATE, _SAVES, *system.find(f"{_SAVES}-*")):
        try:
            file = system.path(name).stat()
        except FileNotFoundError:
            continue
        if not account.may(_READ_WRITE | (os.X_OK if stat.S_ISDIR(file.st_mode) else 0), file):
            return fault(
                f"The user {USER} can't write to {name}.",
                f"sudo chown -R {USER}: {STATE} && sudo chmod -R u+rwX {STATE}",
            )
    if overlay.saves_vanish(SERVICE_STATE_DIR, system.root):
        return fault(overlay.WARNING, overlay.CURE)
    free = system.free_bytes(directory)
    if free < _MEGABYTE:
        return fault(
            "The SD card is full or read-only, so nothing is saved. Free space, or replace it.",
            f"sudo apt clean; df -h {STATE}",
        )
    if damaged := system.find(f"{_SAVES}.damaged-*"):
        return note(f"Damaged saves were set aside as {damaged[0]}. The SD card may be failing.")
    return ok(f"{STATE} is writable, with {free // _MEGABYTE:,} MB free.")


def _records(system: System, name: str) -> list[tuple[str, int, str]]:
    """The first, third and fourth fields of /etc/passwd or /etc/group."""
    rows = (line.split(":") for line in system.read_text(name).splitlines())
    return [(row[0], int(row[2]), row[3]) for row in rows if len(row) > 3 and row[2].isdecimal()]
