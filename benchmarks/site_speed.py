"""The site in Chromium: its download, its start, its answer to a touch, and its memory."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext

from figures import Figure, p99, publish
from support.answer_keys import right_keys
from support.browser import NO_ADDRESS_BAR, PHONE, Browsers, wait_for
from support.site_tab import Tab
from support.static_host import Host

ROOT = Path(__file__).resolve().parents[1]
SITE, PYODIDE = ROOT / "build/site", ROOT / "node_modules/pyodide"
PRACTICE = "#start=practice&seed=1"
VISITS, ROUNDS_TOUCHED, SLOWDOWN = 5, 30, 4
# So long a finger stays down, and then up.
FINGER_MS = 60
FLAGS = [NO_ADDRESS_BAR, "--js-flags=--expose-gc"]

BARE_PAGE = '<script>new Worker("bare.js", { type: "module" }).onmessage = () => {' + (
    "window.readyAt = performance.now(); }</script>"
)
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("");'
NOTE_WHEN_PLAYABLE = """new MutationObserver(() => {
    if (document.body?.dataset.state === "on") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
MIDDLES_OF_KEYS = """Object.fromEntries([...document.querySelectorAll(".key")].map((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    return [key.dataset.key, [x + width / 2, y + height / 2]];
}))"""
NOTE_DELAYS = """() => {
    let touchedAt;
    window.delays = [];
    window.arrivals = [];
    addEventListener("pointerdown", (event) => {
        touchedAt = event.timeStamp;
        arrivals.push(performance.now() - touchedAt);
    }, true);
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
        putImageData.apply(this, given);
        if (touchedAt) delays.push(performance.now() - touchedAt);
        touchedAt = 0;
    };
}"""
# Chromium's throttle slows only the page. So the worker idles in proportion to its own work.
# The wait for the disk, from a save's last piece until it is committed, counts only once.
SLOW_THE_WORKER = """(slowdown) => {
    let since, putAt, onDisk = 0;
    const { onmessage: answer, postMessage: post, setTimeout: later } = self;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
        const request = put.call(this, value, key);
        putAt = performance.now();
        this.transaction.addEventListener("complete", () => {
            onDisk = performance.now() - putAt;
        });
        return request;
    };
    self.onmessage = (event) => { since = performance.now(); answer(event); };
    self.setTimeout = (job, delay) => later(() => { since = performance.now(); job(); }, delay);
    self.postMessage = (message) => {
        const until = since + slowdown * (performance.now() - since - onDisk) + onDisk;
        onDisk = 0;
        while (performance.now() < until);
        since = performance.now();
        post(message);
    };
}"""
# Half a second passes for the console with each request, so that no screen has to be waited for.
HURRY_THE_WORKER = """() => {
    let clock = performance.now();
    const answer = self.onmessage;
    performance.now = () => clock;
    self.onmessage = (event) => { clock += 500; answer(event); };
}"""
PLAY_A_ROUND = """async (answer) => {
    for (const [keys, scene] of [[answer, "result"], ["#", "play"]]) {
        for (const key of keys) document.querySelector(`[data-key='${key}']`).click();
        while (pocket24.state.scene !== scene) await new Promise((go) => setTimeout(go, 1));
    }
    return pocket24.state;
}"""


@contextmanager
def phone(folder: Path = SITE) -> Iterator[tuple[BrowserContext, Host]]:
    with (
        Browsers() as browsers,
        TemporaryDirectory() as profile,
        Host(folder) as host,
        browsers.with_profile("chromium", profile, args=FLAGS, **PHONE) as browser,
    ):
        yield browser, host


def gzipped_mb(files: list[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def download() -> Iterator[Figure]:
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"
    stock = gzipped_mb([PYODIDE / name for name in (*names, "pyodide-lock.json")])
    with phone() as (browser, host):
        # Without a service worker, nothing is fetched but what play needs.
        browser.add_init_script("delete Navigator.prototype.serviceWorker")
        Tab(browser.new_page()).open(host.url)
        yield Figure("First download, to playable", "MB", gzipped_mb(host.served), stock, 6)
    with phone() as (browser, host):
        Tab(browser.new_page()).open(host.url).is_kept_for_offline()
        yield Figure(
            "First download, with all for offline", "MB", gzipped_mb(host.served), stock, 6
        )


def start() -> Iterator[Figure]:
    """The two take turns, so that a busy machine slows both."""
    times: dict[str, list[float]] = {"": [], "bare/": []}
    with TemporaryDirectory() as scratch:
        both = shutil.copytree(SITE, Path(scratch, "site"))
        bare = shutil.copytree(PYODIDE, both / "bare")
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "bare.js").write_text(BARE_WORKER)
        with phone(both) as (browser, host):
            browser.add_init_script(NOTE_WHEN_PLAYABLE)
            for _visit in range(1 + VISITS):
                for path, taken in times.items():
                    with browser.new_page() as page:
                        page.goto(host.url + path + PRACTICE)
                        wait_for(page, "window.readyAt")
                        taken.append(page.evaluate("readyAt"))
                        Tab(page).is_kept_for_offline()
    ours, theirs = (median(taken[1:]) for taken in times.values())
    yield Figure("Later visit, to a hand in play, median", "ms", ours, theirs, 1.3 * theirs)
    yield Figure("The same, against a bare start", "×", ours / theirs, None, 1.3)


def touch() -> Iterator[Figure]:
    in_a_hand, between_hands = list[float](), list[float]()
    with phone() as (browser, host):
        tab = Tab(page := browser.new_page()).open(host.url + PRACTICE)
        tab.is_kept_for_offline()
        page.evaluate(NOTE_DELAYS)
        keys = page.evaluate(MIDDLES_OF_KEYS)
        page.workers[0].evaluate(SLOW_THE_WORKER, SLOWDOWN)
        screen = browser.new_cdp_session(page)
        screen.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _screen in range(2 * ROUNDS_TOUCHED):
            tab.look()
            scene = tab.scene
            for name in right_keys(tab.state) if scene == "play" else "#":
                x, y = tab.middle_of(f"card_{name}") if name in "1234" else keys[name]
                for kind, fingers in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                    screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
                    page.wait_for_timeout(FINGER_MS)
            tab.reaches(scene="result" if scene == "play" else "play")
            *others, last = page.evaluate("delays.splice(0)")
            in_a_hand += others
            between_hands.append(last)
        arrivals = page.evaluate("arrivals")
    yield Figure("Touch to pixel, p99 of all", "ms", p99(in_a_hand + between_hands), None, 33)
    yield Figure("Touch to the page's first handler, p99", "ms", p99(arrivals))
    for kind, delays in ("within a hand", in_a_hand), ("that wait for a save", between_hands):
        yield Figure(f"Touches {kind}, p99", "ms", p99(delays))
        yield Figure(f"Touches {kind}, median", "ms", median(delays))


def memory() -> Iterator[Figure]:
    used = {}
    with phone() as (browser, host):
        tab = Tab(page := browser.pages[0]).open(host.url + PRACTICE)
        tab.is_kept_for_offline()
        page.workers[0].evaluate(HURRY_THE_WORKER)
        state = tab.state
        for number in range(1, 1001):
            state = page.evaluate(PLAY_A_ROUND, right_keys(state))
            if number in (100, 1000):
                for place in page, page.workers[0]:
                    place.evaluate(
                        "gc({ type: 'major', execution: 'async', flavor: 'last-resort' })"
                    )
                page.wait_for_timeout(2000)
                used[number] = _largest_renderer_mb(browser)
    yield Figure("The tab's own memory after 100 rounds", "MB", used[100])
    yield Figure("After 1,000 rounds, against that", "×", used[1000] / used[100], None, 1.1)


def _largest_renderer_mb(browser: BrowserContext) -> float:
    assert browser.browser
    processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = (each["id"] for each in processes["processInfo"] if each["type"] == "renderer")
    statuses = (Path(f"/proc/{number}/status").read_text() for number in renderers)
    return max(int(status.partition("RssAnon:")[2].split()[0]) for status in statuses) / 1024


if __name__ == "__main__":
    publish(__doc__, [download, start, touch, memory])
