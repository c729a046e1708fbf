"""What systemd says of the console's service."""

from typing import NamedTuple

from pocket24.doctor.findings import INSTALL, Finding, fault, note, ok
from pocket24.doctor.system import System
from pocket24.runtime.journal import WAITING
from pocket24_drivers.ports import DOCTOR

STOP = "sudo systemctl stop pocket24"
_LOG = "sudo journalctl -u pocket24 -n 20 --no-pager"
_PROPERTIES = (
    "LoadState",
    "UnitFileState",
    "ActiveState",
    "SubState",
    "ExecMainStatus",
    "StatusText",
)


class Service(NamedTuple):
    """All are empty where systemd does not answer."""

    load: str
    unit_file: str
    state: str
    detail: str
    exit_status: str
    status_text: str

    @property
    def holds_pins(self) -> bool:
        """Also true between two restarts, when it is about to take them."""
        return self.state not in ("", "inactive", "failed")


def read_service(system: System) -> Service:
    answer = system.run(["systemctl", "show", "pocket24", f"--property={','.join(_PROPERTIES)}"])
    values = dict(line.partition("=")[::2] for line in (answer or "").splitlines())
    return Service(*(values.get(name, "") for name in _PROPERTIES))


def check_service(service: Service) -> Finding:
    if not service.load:
        return fault("systemd does not answer, so nothing starts the console.", "sudo reboot")
    if service.load == "masked":
        return fault("It is masked.", "sudo systemctl unmask pocket24")
    if service.load != "loaded":
        return fault("It is not installed, or its unit file is damaged.", INSTALL)
    if service.state == "failed":
        return fault(
            f"It ended with status {service.exit_status}. Mend what its log names, and restart it.",
            f"{_LOG}; sudo systemctl restart pocket24",
        )
    if service.detail.startswith("auto-restart"):
        return fault(
            f"It ended with status {service.exit_status}, and is being restarted. "
            "Mend what its log names.",
            _LOG,
        )
    if service.state == "active" and service.status_text.startswith(WAITING):
        cause = service.status_text.removeprefix(WAITING)
        return fault(f"It can't play yet. {cause}", f"{STOP} && {DOCTOR}")
    if service.unit_file != "enabled":
        return fault("It does not start at power-on.", "sudo systemctl enable pocket24")
    if service.state == "active":
        return ok("It is running, and starts at power-on.")
    if service.holds_pins:
        return note(f"It is still {service.state}. If that lasts, its log says why.", _LOG)
    return note("It is stopped. Start it when you are done.", "sudo systemctl start pocket24")
