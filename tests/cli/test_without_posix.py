"""The commands run with nothing that only POSIX has, as they must on Windows."""

import json
import subprocess
import sys

# All in one process, since starting Python is most of the cost.
RUN_AS_ON_WINDOWS = """
import json, os, signal, socket, sys

for name in "fcntl grp pty pwd resource syslog termios tty".split():
    sys.modules[name] = None
for module, names in (
    (os, "chown fchmod fork getegid geteuid getgid getuid O_DIRECTORY O_NONBLOCK sync uname"),
    (signal, "alarm pause pthread_sigmask SIGALRM SIGHUP SIGKILL SIGPIPE SIGQUIT SIGUSR1"),
    (socket, "AF_UNIX MSG_DONTWAIT"),
):
    for name in names.split():
        delattr(module, name)

import pocket24.sim.web
from pocket24.cli import main

sys.exit(max(main(command.split()) for command in json.loads(sys.argv[1])))
"""
COMMANDS = (
    "solve 3 3 8 8",
    "sheet --lesson 2 --output sheet.html",
    "check --batch answers.csv",
    "sim --headless --start classic --state-dir saves",
    "stats --state-dir saves",
)


def test_every_command_that_needs_no_pi_runs(tmp_path):
    (tmp_path / "answers.csv").write_text("hand,answer\n1 2 3 4,1*2*3*4\n")
    run = subprocess.run(
        [sys.executable, "-c", RUN_AS_ON_WINDOWS, json.dumps(COMMANDS)],
        input="wait 21000\n",
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert "8/(3-8/3)" in run.stdout
    assert "1 round in saves" in run.stdout
    assert (tmp_path / "sheet.html").exists()
