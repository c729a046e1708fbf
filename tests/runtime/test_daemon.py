"""The daemon as a process, with this test standing in for systemd."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from pocket24.app import Options
from pocket24.config import Config
from pocket24.sim.virtual_console import switched_on, virtual_board

SCRIPT = Path(__file__).with_name("daemon_on_a_virtual_board.py")
DARK_AND_FREE = "lit=False driven=[]\n"


class Daemon(subprocess.Popen):
    def __init__(self, state_dir, systemd, faults):
        self.systemd = systemd
        configured = (
            {"NOTIFY_SOCKET": systemd.getsockname(), "WATCHDOG_USEC": "200000"} if systemd else {}
        )
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        super().__init__(
            [sys.executable, SCRIPT, state_dir, *faults],
            env=os.environ | configured,
            text=True,
            **pipes,
        )

    def tells(self, words):
        while words not in self.systemd.recv(1000).decode():
            pass

    def send(self, line):
        print(line, file=self.stdin, flush=True)

    def do(self, line):
        self.send(line)
        assert self.stdout.readline() == "done\n"

    def ending(self):
        status = self.wait()
        return status, self.stdout.read().replace("done\n", ""), self.stderr.read()


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        # A socket's path must be short, and pytest's are not.
        address = f"{stack.enter_context(TemporaryDirectory())}/notify"
        systemd = stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        systemd.bind(address)

        def start(*faults, supervised=True):
            daemon = Daemon(tmp_path / "state", systemd if supervised else None, faults)
            stack.enter_context(daemon)
            stack.callback(daemon.kill)
            return daemon

        yield start


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_it_reports_ready_feeds_the_watchdog_and_stops_cleanly(start, number):
    daemon = start("pisugar3")
    daemon.tells("READY=1")
    for _ in range(3):
        daemon.tells("WATCHDOG=1")
    daemon.send_signal(number)
    daemon.tells("STOPPING=1")
    assert daemon.ending() == (0, DARK_AND_FREE, "")


def test_a_signal_while_the_logo_is_up_leaves_the_panel_dark(start):
    daemon = start("busy")
    daemon.tells("Waiting")
    daemon.do("await-light")
    daemon.terminate()
    assert daemon.ending()[:2] == (0, DARK_AND_FREE)


@pytest.mark.parametrize(("supervised", "cut"), [(True, "cut in 120 s\n"), (False, "")])
def test_switch_off_has_its_own_status_and_only_the_service_cuts_the_power(start, supervised, cut):
    daemon = start("pisugar3", "forgotten", supervised=supervised)
    assert daemon.ending()[:2] == (42, DARK_AND_FREE + cut)


def test_a_panel_that_is_missing_at_start_is_logged_once_and_found_later(start):
    daemon = start("unplugged")
    daemon.tells("READY=1")
    assert "No panel answers" in daemon.stderr.readline()
    for _ in range(15):
        daemon.tells("WATCHDOG=1")
    daemon.do("plug")
    daemon.do("await-light")
    daemon.terminate()
    status, _state, log = daemon.ending()
    assert status == 0
    assert "No panel" not in log


def test_the_service_waits_for_pins_that_come_late(start):
    daemon = start("busy")
    daemon.tells("STATUS=Waiting: The pins are in use")
    for _ in range(2):
        daemon.tells("WATCHDOG=1")
    daemon.do("free-pins")
    daemon.tells("STATUS=Ready to play")
    daemon.do("tap #")
    daemon.terminate()
    status, _state, log = daemon.ending()
    assert (status, log.count("\n")) == (0, 1)


def test_in_a_terminal_busy_pins_are_one_line_with_the_cure(start):
    status, state, log = start("busy", supervised=False).ending()
    assert (status, state, log.count("\n")) == (2, DARK_AND_FREE, 1)
    assert "sudo systemctl stop pocket24" in log


def test_a_dead_worker_is_a_failure_and_the_game_resumes(start, player):
    player.switch_on("classic").answer()
    player.switch_off()
    daemon = start()
    daemon.tells("READY=1")
    daemon.do("tap ###")
    daemon.send("break-scanner")
    status, state, log = daemon.ending()
    assert (status, state) == (1, DARK_AND_FREE)
    assert "Scanner thread died" in log
    assert player.switch_on("resume").score == 10


@pytest.mark.parametrize("jump_seconds", [86_400, -86_400])
def test_a_jump_of_the_wall_clock_changes_nothing(tmp_path, monkeypatch, jump_seconds):
    options = Options(state_dir=tmp_path, start="classic")
    with switched_on(virtual_board(Config()), Config(), options) as loop:
        wall = time.time()
        monkeypatch.setattr(time, "time", lambda: wall + jump_seconds)
        monkeypatch.setattr(time, "time_ns", lambda: int(time.time() * 1e9))
        loop.catch_up()
        assert 0 < loop.report()["remaining_ms"] <= 20_000


def test_with_no_pi_run_says_so_in_one_line():
    run = subprocess.run([sys.executable, "-m", "pocket24", "run"], capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "pocket24 sim" in run.stderr
