"""Draws the pictures of classroom.md and its Chinese twin from the site: `make classroom-pictures`.

The pupils are made up, and their answers are seeded.
"""

from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, expect

from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from pocket24.browser.parent_report import outcome
from pocket24.modes.learn.progress import award
from support.browser import Browsers
from support.desk_tab import Desk, receipt
from support.player import Player
from support.static_host import Host

PROJECT = Path(__file__).parents[1]
CODE = code_of(Assignment(12, lesson=7, minutes=15))
# A QR code holds the address, so the same port gives the same pictures.
PORT = 8124
# By language: the end of the files' names, the class's title and its pupils.
CLASSES = {
    "en": ("", "Class 4B, week 12", "ANN BEN CHLOE DEV EMMA FINN GRACE"),
    "zh-Hans": (".zh", "四（2）班 第 12 周", "LINA HAO MEI JUN YUTING BO XINYI"),
}


def save(screenshot: bytes, name: str, language: str) -> None:
    picture = Image.open(BytesIO(screenshot)).convert("RGB")
    small = picture.quantize(64, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(PROJECT / f"docs/images/{name}{CLASSES[language][0]}.png", optimize=True)


def draw_desk(browser: Browser, site: str, language: str) -> None:
    _suffix, title, names = CLASSES[language]
    page, dice = browser.new_page(viewport={"width": 1100, "height": 640}), Random(4)
    desk = Desk(page, site, f"#language={language}")
    page.locator("[name=code]").fill(CODE)
    page.keyboard.press("Enter")
    page.locator("#rename").click()
    page.locator("#naming input").fill(title)
    page.keyboard.press("Enter")
    expect(page.locator("#class h1")).to_have_text(title)
    for count, name in enumerate(names.split(), 1):
        right = [dice.random() < 1 - place / 20 for place in range(10)]
        desk.paste(receipt(CODE, name, right, dice.randrange(15, 60)))
        expect(page.locator("#marks .grid b")).to_have_count(count)
    # The address is this computer's, and of no use to a reader.
    page.evaluate("""() => {
        document.querySelector("#link").value = `…/${link.value.split("/").pop()}`;
        document.querySelector("#address").hidden = true;
        document.activeElement.blur();
        scrollTo(0, 0);
    }""")
    save(page.screenshot(), "desk", language)
    save(page.locator("#results").screenshot(), "desk-marks", language)
    page.locator("#project").click()
    expect(page.locator("#clock")).to_be_visible()
    save(page.screenshot(), "projector", language)
    page.close()


def play_for_a_month(state_dir: Path) -> None:
    dice, today = Random(1), date(2026, 3, 1)
    with Player(state_dir) as player:
        player.switch_on("classic", today=lambda: today)
        for days in sorted(dice.sample(range(30), 16)):
            today = date(2026, 3, 1) + timedelta(days)
            for _hand in range(dice.randrange(2, 8)):
                player.wait(dice.uniform(9, 16) - days / 5)
                player.answer()
                while player.scene != "play":
                    player.go_on()
        for lesson, stars in enumerate((3, 3, 3, 2, 3, 2, 1), 1):
            award(player.simulation.console.session.saves, lesson, stars)


def draw_report(browser: Browser, state_dir: Path, language: str) -> None:
    page = browser.new_page()
    page.set_content(outcome(state_dir, 1, language)["html"])
    save(page.locator("section").screenshot(), "report", language)
    page.close()


if __name__ == "__main__":
    with (
        Browsers() as browsers,
        Host(PROJECT / "build/site", PORT) as host,
        TemporaryDirectory() as saves,
    ):
        play_for_a_month(Path(saves))
        for tag in CLASSES:
            draw_desk(browsers.shared("chromium"), host.url, tag)
            draw_report(browsers.shared("chromium"), Path(saves), tag)
