"""`pocket24 sim` in a process of its own."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

PATIENCE_SECONDS = 60


class Simulator:
    def __init__(self, arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "pocket24", "sim", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        printed = re.search(r"http://\S+", self.process.stdout.readline())
        self.url = printed[0] if printed else ""
        self.port = urlsplit(self.url).port

    def stop(self, number=signal.SIGTERM):
        """The exit status, and what was written to standard error."""
        self.process.send_signal(number)
        return self.outcome()

    def outcome(self):
        _, errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode, errors


@contextmanager
def running_simulator(state_dir, *flags, port=0, open_browser=False, language="en"):
    flags += () if port is None else ("--port", port)
    flags += () if open_browser else ("--no-browser",)
    flags += ("--language", language) if language else ()
    simulator = Simulator(["--state-dir", state_dir, *flags])
    with simulator.process:
        try:
            yield simulator
        finally:
            simulator.process.kill()
