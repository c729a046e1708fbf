"""The teacher's desk in Chromium, with 40 pupils of 200 hands. Run `make site` first."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from figures import Figure, publish
from support.browser import LAPTOP, Browsers
from support.desk_tab import Desk, receipt
from support.static_host import Host

SITE = Path(__file__).resolve().parents[1] / "build/site"
PUPILS, HANDS, ONE_BY_ONE = 40, 200, 7
# From the click to the frame with the pupil's name, and to that with the grid.
TIME_A_PASTE = """async ([text, count]) => {
    const until = async (selector, wanted) => {
        while (document.querySelectorAll(selector).length < wanted) {
            await new Promise(requestAnimationFrame);
        }
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
    };
    document.querySelector("#pasting textarea").value = text;
    const start = performance.now();
    document.querySelector("#pasting button").click();
    return [await until("#pupils li", count), await until("#marks .grid:first-of-type b", count)];
}"""


def a_large_class() -> Iterator[Figure]:
    dice = Random(1)
    with Browsers() as browsers, Host(SITE) as host:
        desk = Desk(browsers.shared("chromium").new_page(**LAPTOP), host.url)
        code = desk.make_set("", hands=HANDS)
        receipts = [
            receipt(code, f"KID{number}", [dice.random() < 0.7 for _hand in range(HANDS)])
            for number in range(PUPILS + ONE_BY_ONE)
        ]
        names, marks = desk.page.evaluate(TIME_A_PASTE, ["\n".join(receipts[:PUPILS]), PUPILS])
        yield Figure("40 receipts of 200 hands, to the names", "ms", names)
        yield Figure("The same, to the marks", "ms", marks)
        times = [
            desk.page.evaluate(TIME_A_PASTE, [text, count])
            for count, text in enumerate(receipts[PUPILS:], PUPILS + 1)
        ]
        yield Figure("One more receipt, to its name, median", "ms", median(t[0] for t in times))
        yield Figure("The same, to the marks", "ms", median(t[1] for t in times))


if __name__ == "__main__":
    publish(__doc__, [a_large_class])
