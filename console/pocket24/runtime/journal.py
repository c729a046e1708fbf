"""What the daemon tells systemd: its log, its state, and that it is alive."""

import os
import socket
import sys
from contextlib import suppress

# How the status begins while the daemon can't get its devices. install.sh looks for it too.
WAITING = "Waiting: "


def log(message: str) -> None:
    """One line on standard error, which systemd puts in the journal."""
    with suppress(OSError):
        print("pocket24:", *message.splitlines(), file=sys.stderr, flush=True)


class SystemdNotifier:
    """systemd's notification socket. Outside systemd it does nothing."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = int(os.environ.get("WATCHDOG_USEC") or 0)
        # How often to feed the watchdog: four times in each of its periods. None without one.
        self.feed_seconds = microseconds / 4e6 or None

    @property
    def present(self) -> bool:
        return bool(self._address)

    def ready(self, status: str) -> None:
        self._notify(f"READY=1\nSTATUS={status}")

    def feed_watchdog(self) -> None:
        self._notify("WATCHDOG=1")

    def stopping(self) -> None:
        self._notify("STOPPING=1")

    def _notify(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
