import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browser import SEED

PATIENCE_SECONDS = 30
LAPTOP = {"width": 1280, "height": 720}


class Simulator:
    """`pocket24 sim` in a process of its own."""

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


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as running:

        def launch(*flags, port=0, open_browser=False, language="en"):
            flags += () if port is None else ("--port", port)
            flags += () if open_browser else ("--no-browser",)
            flags += ("--language", language) if language else ()
            simulator = Simulator(["--state-dir", tmp_path / "state", *flags])
            running.enter_context(simulator.process)
            running.callback(simulator.process.kill)
            return simulator

        yield launch


@pytest.fixture
def practice(launch):
    """A round with no clock to race."""
    return launch("--seed", SEED, "--start", "practice")


@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as started:
        yield started


def installed(package):
    return shutil.which(package) or pytest.skip(f"Needs a browser. Run: sudo apt install {package}")


@pytest.fixture(scope="module")
def chromium(playwright):
    with playwright.chromium.launch(executable_path=installed("chromium")) as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(playwright):
    """This channel drives a stock Firefox, over WebDriver BiDi."""
    with playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=installed("firefox-esr"),
        firefox_user_prefs={"media.cubeb.force_mock_context": True},  # In place of a sound card.
    ) as browser:
        yield browser


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browser):
    """Opens the page. The test fails if a script throws or the page reaches for anything else."""
    faults = []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with ExitStack() as windows:

        def visit(simulator, script="", **settings):
            page = windows.enter_context(browser.new_page(**{"viewport": LAPTOP} | settings))
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", note_refusal)
            page.on("request", lambda r: r.url.startswith(simulator.url) or faults.append(r.url))
            page.add_init_script(script or ";")
            page.goto(simulator.url)
            expect(page.locator(".key")).to_have_count(16)
            return page

        yield visit
    assert not faults
