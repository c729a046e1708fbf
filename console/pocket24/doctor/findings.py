"""What a check found, and the report that lists it."""

import shlex
from pathlib import Path
from typing import Literal, NamedTuple

from pocket24.config import SYSTEM_CONFIG
from pocket24.doctor.terminal import Terminal
from pocket24_drivers.ports import DOCTOR, HardwareError

INSTALL = "sudo ./install.sh"
_STATUS_WIDTH, _SUBJECT_WIDTH = 6, 13


class Finding(NamedTuple):
    status: Literal["ok", "note", "FAIL"]
    text: str
    command: str = ""


def ok(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str, command: str = "") -> Finding:
    """Worth knowing, but no fault."""
    return Finding("note", text, command)


def fault(text: str, command: str) -> Finding:
    return Finding("FAIL", text, command)


def fault_from(error: HardwareError, otherwise: str) -> Finding:
    """`otherwise` is the command to give where the error has none, or points to the doctor."""
    afterwards = f" After this command, {error.afterwards}." if error.afterwards else ""
    command = otherwise if error.command in ("", DOCTOR) else error.command
    return fault(error.cause + afterwards, command)


class Commands(NamedTuple):
    """The shell commands for a finding that depend on which config file is in use."""

    config_path: Path | None

    @property
    def edit_config(self) -> str:
        return f"sudo nano {shlex.quote(str(self.config_path or SYSTEM_CONFIG))}"

    @property
    def doctor(self) -> str:
        if self.config_path in (None, SYSTEM_CONFIG):
            return DOCTOR
        return f"{DOCTOR} --config {shlex.quote(str(self.config_path))}"

    @property
    def learn_keypad(self) -> str:
        return f"{self.doctor} --learn"


class Report:
    """Prints each finding at once, as a later check may be slow."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self.faults = 0

    def add(self, subject: str, finding: Finding) -> bool:
        """False for a fault."""
        self._line(finding.status, subject, finding.text)
        if finding.command:
            self._line("", "", f"Run: {finding.command}")
        self.faults += finding.status == "FAIL"
        return finding.status != "FAIL"

    def skip(self, reason: str, *subjects: str) -> None:
        for subject in subjects:
            self._line("skip", subject, reason)

    def conclude(self) -> int:
        """Prints the tally, and returns the exit status."""
        tally = {0: "No fault", 1: "1 fault"}.get(self.faults, f"{self.faults} faults")
        self._terminal.say("", f"{tally} found.")
        return min(self.faults, 1)

    def _line(self, status: str, subject: str, text: str) -> None:
        self._terminal.say(f"{status:{_STATUS_WIDTH}}{subject:{_SUBJECT_WIDTH}}{text}")
