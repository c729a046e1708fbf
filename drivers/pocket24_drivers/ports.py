"""What a program may ask of the hardware. All times are whole milliseconds on a monotonic clock."""

import os
from typing import NamedTuple, Protocol

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8
# A frame is laid out like the panel's RAM: 8 pages of 128 columns, bit 0 at the top.
BLANK = bytes(WIDTH * PAGES)

DOCTOR = "sudo pocket24 doctor"
# A tone that follows silence may start this late: lgpio's idle PWM thread sleeps so long, and a
# new tone does not wake it.
TONE_DELAY_MS = 20


class HardwareError(Exception):
    """The hardware can't be used. The message is one line, made of three fields.

    `cause` says what is wrong, in whole sentences. `command` is a shell command that mends it, and
    `afterwards` what to do after that command, such as "reboot". Both are empty by default.
    """

    def __init__(self, cause: str = "", command: str = "", afterwards: str = "") -> None:
        self.cause, self.command, self.afterwards = cause, command, afterwards
        cure = f"{command}, then {afterwards}" if afterwards else command
        super().__init__(f"{cause} Run: {cure}" if cure else cause)


class NotReadyError(HardwareError):
    """A device is missing, busy or not yet ours, which may pass by itself."""


class PinsBusyError(NotReadyError):
    """Another program holds one of the pins."""

    def __init__(self, cause: str = "The pins are in use by another program.") -> None:
        super().__init__(cause, "sudo systemctl stop pocket24", "end any other that uses them")


class DisplayError(HardwareError):
    """The panel did not take a picture. The next attempt starts it afresh."""


class GaugeError(HardwareError):
    """The battery's gauge gave no reading. The next attempt may get one."""


def no_permission(device: object, group: str) -> tuple[str, str, str]:
    """The fields of an error. They name the user, as whoever reads the log is someone else."""
    user = os.environ.get("USER", "$USER")
    return f"No permission for {device}.", f"sudo usermod -aG {group} {user}", "reboot"


class KeyChange(NamedTuple):
    key: str
    down: bool


class Keypad(Protocol):
    @property
    def is_jammed(self) -> bool:
        """Whether keys are down that `poll` can't tell from their ghosts, and so leaves out."""

    def poll(self, now: int) -> list[KeyChange]:
        """What changed since the last poll."""

    def close(self) -> None: ...


class Display(Protocol):
    def show(self, frame: bytes, brightness: int = 255) -> None:
        """Brightness runs from 1 to 255, and 0 is dark. Raises DisplayError."""

    def repair(self) -> None:
        """Mends a panel that lost power unnoticed. Call it each second. Raises DisplayError."""

    def close(self) -> None: ...


class Buzzer(Protocol):
    def sound(self, hertz: int) -> None:
        """Returns at once, and the tone starts within TONE_DELAY_MS. 0 is silence."""

    def close(self) -> None: ...


class Charge(NamedTuple):
    """`percent` can pass 100. `plugged_in` is None from a gauge that can't tell."""

    percent: float
    plugged_in: bool | None


class Gauges(Protocol):
    """They share the panel's bus, so only the thread that draws may call these."""

    def read(self, name: str) -> Charge:
        """Takes "pisugar3" or "max17040". Raises GaugeError."""

    def find(self) -> str | None:
        """The name of a gauge that answers."""


class Alarm(Protocol):
    """One thread's interruptible sleep."""

    def wait_until(self, deadline: int | None) -> bool:
        """Sleeps until the deadline (None: for ever) or a ring. False once cancelled."""

    def ring(self) -> None:
        """Ends the present wait, or else the next one."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int: ...

    def alarm(self) -> Alarm:
        """An alarm for a thread that is about to start."""


class Hardware(NamedTuple):
    keypad: Keypad
    display: Display
    clock: Clock
    buzzer: Buzzer | None = None
    gauges: Gauges | None = None
