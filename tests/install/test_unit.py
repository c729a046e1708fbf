"""The systemd unit's side of the daemon's exit statuses."""

import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

UNIT = (Path(__file__).parents[2] / "systemd/pocket24.service").read_text()
SETTINGS = dict(line.split("=", 1) for line in UNIT.splitlines() if line[:1].isalpha())


@pytest.mark.parametrize("status", ["42", "0", "1", "2", "TERM", "ABRT", ""])
def test_only_switch_off_powers_the_pi_off(pi, status):
    command = shlex.split(SETTINGS["ExecStopPost"].removeprefix("+").replace("$$", "$"))
    (pi.facts / "calls").touch()
    environment = {"PATH": pi.commands, "FACTS": pi.facts, "EXIT_STATUS": status}
    subprocess.run(command, env=environment, check=True)
    assert pi.calls() == (["systemctl --no-block poweroff"] if status == "42" else [])


def test_neither_switch_off_nor_a_bad_config_is_restarted():
    assert SETTINGS["Restart"] == "on-failure"
    assert (SETTINGS["SuccessExitStatus"], SETTINGS["RestartPreventExitStatus"]) == ("42", "2")


def test_it_runs_what_the_installer_puts_in_place(pi):
    pi.install()
    paths = [word for word in SETTINGS["ExecStart"].split() if word.startswith("/")]
    assert [(pi / path[1:]).exists() for path in paths] == [True, True]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_understands_every_line(tmp_path):
    unit = tmp_path / "pocket24.service"
    unit.write_text(UNIT.replace(SETTINGS["ExecStart"], "/bin/true"))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "pocket24" not in result.stderr
