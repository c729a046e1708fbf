"""Real browsers for the tests. Each starts once in a process, when a test first needs it."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect, sync_playwright

PATIENCE_MS = 60_000
LAPTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
TABLET = PHONE | {"viewport": {"width": 1024, "height": 768}, "device_scale_factor": 2}
# The canvas, read back as the panel's 1,024 bytes in hex.
PANEL = """() => {
    const { data } = document.querySelector("#panel").getContext("2d").getImageData(0, 0, 128, 64);
    const ram = new Uint8Array(1024);
    for (let at = 0; at < 8192; at++) {
        if (data[4 * at + 3]) ram[(at >> 10) * 128 + (at % 128)] |= 1 << ((at >> 7) % 8);
    }
    return Array.from(ram, (byte) => byte.toString(16).padStart(2, "0")).join("");
}"""
# A driven browser never hides a page by itself.
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Or else each window starts a process to draw an address bar that nobody sees.
NO_ADDRESS_BAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
_LAUNCH_OPTIONS: dict[str, dict[str, Any]] = {
    # A test is over before optimising the WebAssembly could pay.
    "chromium": {"args": [NO_ADDRESS_BAR, "--js-flags=--liftoff-only"]},
    # This channel drives a stock Firefox. The preference stands in for a sound card.
    "firefox": {
        "channel": "moz-firefox",
        "firefox_user_prefs": {"media.cubeb.force_mock_context": True},
    },
}


class Browsers(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        expect.set_options(timeout=PATIENCE_MS)
        self._playwright = self.enter_context(sync_playwright())
        self._running: dict[str, Browser] = {}

    def shared(self, name: str) -> Browser:
        if name not in self._running:
            browser = getattr(self._playwright, name).launch(**_options(name))
            self._running[name] = self.enter_context(browser)
        return self._running[name]

    def with_profile(self, name: str, profile: object, **settings: Any) -> BrowserContext:
        """A browser of its own, which stores on the disk and so can be restarted."""
        kind = getattr(self._playwright, name)
        context: BrowserContext = kind.launch_persistent_context(
            profile, **_options(name) | settings
        )
        return context


def _options(name: str) -> dict[str, Any]:
    package = "firefox-esr" if name == "firefox" else name
    path = shutil.which(package) or pytest.skip(f"Needs a browser. Run: sudo apt install {package}")
    return _LAUNCH_OPTIONS[name] | {"executable_path": path}


_BROWSERS = pytest.StashKey[Browsers]()


@pytest.fixture(scope="session")
def browsers(pytestconfig: pytest.Config) -> Browsers:
    """Each conftest.py that imports this gets the same, as a thread can have only one driver."""
    if _BROWSERS not in pytestconfig.stash:
        pytestconfig.stash[_BROWSERS] = Browsers()
        pytestconfig.add_cleanup(pytestconfig.stash[_BROWSERS].close)
    return pytestconfig.stash[_BROWSERS]


@contextmanager
def watched(context: BrowserContext, url: str) -> Iterator[BrowserContext]:
    """Fails if a script throws, breaks the page's policy, or reaches for anything outside `url`."""
    faults: list[object] = []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda said: _note(faults, said.text, "Security Policy" in said.text))
    own = url, "blob:", "data:", "about:"
    context.on("request", lambda asked: _note(faults, asked.url, not asked.url.startswith(own)))
    with context:
        yield context
    assert not faults, faults


def _note(faults: list[object], fault: str, is_one: bool) -> None:
    faults += [fault] * is_one


def shows(page: Page, line: str) -> None:
    expect(page.locator("#caption").get_by_text(line, exact=True).first).to_be_attached()


def key(page: Page, name: str) -> Locator:
    return page.locator(f'[data-key="{name}"]')


def wait_for(page: Page, expression: str) -> None:
    """Playwright's own wait evaluates a string in the page, which the page's policy forbids."""
    wait_until(page, lambda: page.evaluate(expression), expression[:200])


def wait_until(page: Page, is_true: Callable[[], object], claim: str) -> None:
    deadline = monotonic() + PATIENCE_MS / 1000
    while monotonic() < deadline:
        if is_true():
            return
        page.wait_for_timeout(30)
    pytest.fail(f"Never true: {claim}. It shows: {page.locator('#caption').all_inner_texts()}")
