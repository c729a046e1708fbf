"""The teacher's desk in Chromium, with 40 pupils of 200 hands."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import expect

from figures import Figure, publish
from support.browser import LAPTOP, Browsers, wait_for
from support.desk_tab import Desk, receipt
from support.static_host import Host

SITE = Path(__file__).resolve().parents[1] / "build/site"
PUPILS, HANDS, ONE_BY_ONE = 40, 200, 7
# From the click until the grid is drawn with so many pupils.
TIME_A_PASTE = """async ([text, count]) => {
    const [marks, start] = [document.querySelector("#marks"), performance.now()];
    document.querySelector("#pasting textarea").value = text;
    document.querySelector("#pasting button").click();
    while (marks.querySelector(".grid")?.querySelectorAll("b").length !== count) {
        await new Promise((wake) => new MutationObserver(wake).observe(marks, { childList: true }));
    }
    await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
    return performance.now() - start;
}"""


def a_large_class() -> Iterator[Figure]:
    dice = Random(1)
    with Browsers() as browsers, Host(SITE) as host:
        browser = browsers.shared("chromium")
        desk = Desk(browser.new_page(**LAPTOP), host.url)
        wait_for(desk.page, "navigator.serviceWorker.controller !== null")
        code = desk.make_set("", hands=HANDS)
        expect(desk.page.locator("#marks section")).to_be_attached()
        receipts = [
            receipt(code, f"KID{number}", [dice.random() < 0.7 for _hand in range(HANDS)])
            for number in range(PUPILS + ONE_BY_ONE)
        ]
        system = browser.new_browser_cdp_session()

        def processor_ms() -> float:
            """The tab's, with its worker. A busy machine changes it less than it does the wait."""
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return 1000 * sum(float(p["cpuTime"]) for p in processes if p["type"] == "renderer")

        def paste(text: str, count: int) -> tuple[float, float]:
            before = processor_ms()
            return desk.page.evaluate(TIME_A_PASTE, [text, count]), processor_ms() - before

        wait, work = paste("\n".join(receipts[:PUPILS]), PUPILS)
        yield Figure("40 receipts of 200 hands, from paste to marks", "ms", wait)
        yield Figure("The same, in processor time", "ms", work)
        more = [paste(text, count) for count, text in enumerate(receipts[PUPILS:], PUPILS + 1)]
        yield Figure("One more receipt, median", "ms", median(wait for wait, _work in more))
        yield Figure("The same, in processor time", "ms", median(work for _wait, work in more))


if __name__ == "__main__":
    publish(__doc__, [a_large_class])
