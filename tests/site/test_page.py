"""The page as players meet it: by finger, by keyboard and by screen reader."""

import json

import pytest
from playwright.sync_api import expect

from pocket24 import solve
from pocket24.game.controls import meanings_for
from pocket24.inputs.keypad import key_for
from support.browser import PHONE, TABLET, key, shows, wait_until
from support.site_tab import Tab

SIZES = (360, 640), (390, 844), (844, 390), (640, 360), (1024, 768), (768, 1024)
# What is out of the window, or lies over a key.
MISPLACED = """() => [...document.querySelectorAll(".table :is(button, canvas, .remark)")]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const middle = document.elementFromPoint(left + width / 2, top + height / 2);
        const isOut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return isOut || !part.contains(middle) || (part.matches("button") && height < 40);
    })
    .map((part) => part.outerHTML)"""
NOTE_PRESSES = """window.presses = [];
    const { postMessage: post } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        const [action, keys] = message.name === "strokes" ? message.args[0][0] : [];
        if (action === "press") presses.push(keys);
        post.call(this, message);
    };"""
RUN_PYTHON = """async ([pack, code]) => {
    const script = new URL("python.js", document.querySelector("script[type=module]").src);
    window.python ??= new (await import(script)).Python({ onFailure() {} });
    await python.call(pack, "builtins.exec", code, {});
}"""
IMPORT_ALL_OF_OURS = """
from pathlib import Path
for file in Path("/packs/pocket24").rglob("*.pyc"):
    __import__(".".join(file.with_suffix("").parts[2:]).removesuffix(".__init__"))
"""


def test_a_round_is_won_by_touching_cards_and_signs_in_merge(visit):
    tab = visit("#start=practice&seed=1", **PHONE)
    hand = tuple(tab.hand)
    assert tab.style == "merge"
    expect(tab.page.locator("#caption p").first).to_have_text(", ".join(map(str, hand)))
    tab.look()
    for meaning in meanings_for(solve(hand)[0].text, hand, "merge"):
        if meaning.kind == "card":
            tab.touch(f"card_{int(meaning.value) + 1}")
        else:
            key(tab.page, key_for(meaning)).tap()
    expect(tab.page.locator("#caption")).to_contain_text("Right!")

    tab.quit()
    expect(tab.page.get_by_text("The browser may erase your games.")).to_be_visible()
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        wait_until(tab.page, lambda: not tab.page.evaluate(MISPLACED), f"all fits {width}x{height}")
        assert tab.page.locator(".handheld").bounding_box()["width"] == width
        assert tab.page.locator("#panel").bounding_box()["width"] > 0.5 * width
    tab.save_a_copy()
    expect(tab.page.get_by_text("The browser may erase your games.")).to_be_hidden()


def test_a_page_that_turns_chinese_draws_every_label_once_the_font_is_there(visit):
    page = visit("#start=practice&language=zh-Hans", **PHONE).page
    save, open_ = page.locator("#save-copy"), page.locator("#open-copy")
    expect(save).to_have_text("保存副本")
    page.evaluate("document.fonts.ready.then(() => {})")
    # Both have four characters, and the box of a missing one is narrower.
    assert save.bounding_box()["width"] == pytest.approx(open_.bounding_box()["width"], abs=1)


def test_a_tap_on_a_card_or_a_key_clicks_nothing_that_it_opened(visit):
    note_clicks = "clicks = []; addEventListener('click', (event) => clicks.push(event.target))"
    tab = visit("#start=practice&seed=1", script=note_clicks, **PHONE)
    tab.look()
    tab.touch("card_1")
    key(tab.page, "A").tap()
    tab.page.get_by_role("button", name="Pause the game").tap()
    tab.reaches(scene="pause")
    assert tab.page.evaluate("clicks.map((target) => target.closest('[id]').id)") == ["pause"]


def test_a_finger_drags_a_menu_without_choosing_and_chooses_by_a_touch(visit):
    tab = visit("", **PHONE)
    tab.page.locator("#panel").tap()
    tab.reaches(scene="menu")
    tab.look()
    items, screen = tab.items, tab.page.context.new_cdp_session(tab.page)
    # Found before the finger lands, since the rows move under it.
    upwards = [tab.middle_of(item) for item in reversed(items[:3])]
    for kind, (x, y) in zip(("touchStart", "touchMove", "touchMove"), upwards, strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until(tab.page, lambda: set(tab.areas) == set(items[2:5]), "two more rows show")
    tab.touch("settings")
    shows(tab.page, "Language")


def test_on_a_tablet_each_seat_has_a_buzzer_and_touches_at_one_moment_both_count(visit):
    tab = visit("#start=versus&seats=4&seed=1", script=NOTE_PRESSES, **TABLET)
    assert not tab.page.evaluate(MISPLACED)
    buzzers = tab.page.get_by_role("button", name="Buzzer")
    tab.reaches(countdown=None)
    left, right, far, near = (buzzer.bounding_box() for buzzer in buzzers.all())
    assert max(left["x"], far["y"], 1024 - right["x"], 768 - near["y"]) < 120
    tab.look()
    fingers = [{"x": at["x"] + 40, "y": at["y"] + 40, "id": n} for n, at in enumerate([left, far])]
    screen = tab.page.context.new_cdp_session(tab.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # The console draws lots between keys that go down in one press.
    assert [set(keys) for keys in tab.page.evaluate("presses")] == [set(tab.buzzers[::2])]
    wait_until(tab.page, lambda: tab.turn in (0, 2), "one of the two has the hand")


@pytest.mark.parametrize("settings", [{}, PHONE], ids=["laptop", "phone"])
def test_axe_finds_nothing_serious(visit, pytestconfig, tmp_path, settings):
    tab = visit("#start=practice", **settings)
    tab.page.evaluate((pytestconfig.rootpath / "node_modules/axe-core/axe.js").read_text())

    def check():
        found = tab.page.evaluate("axe.run({ preload: false })")["violations"]
        serious = (each for each in found if each["impact"] in ("serious", "critical"))
        assert [(each["id"], node["html"]) for each in serious for node in each["nodes"]] == []

    check()
    (tmp_path / "letter.txt").write_text("Dear Ann")
    tab.open_a_copy(tmp_path / "letter.txt")
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    check()
    tab.page.keyboard.press("Escape")
    if settings:
        tab.page.get_by_role("button", name="More").click()
    tab.page.get_by_text("Print a worksheet").click()
    check()


def test_it_starts_in_the_browsers_language_and_makes_worksheets_in_it(visit, host):
    tab = visit(locale="zh-TW")
    page = tab.page
    assert (tab.scene, tab.language) == ("title", "zh-Hant")
    expect(page.locator("[data-words]:empty")).to_have_count(0)
    page.get_by_text("列印學習單").click()
    page.locator("[name=hands]").fill("201")
    page.get_by_role("button", name="開啟以便列印").click()
    expect(page.locator("#worksheet").get_by_role("alert")).to_contain_text("1 到 200")
    page.locator("[name=hands]").fill("3")
    page.locator("[name=title]").fill("<b>三年级</b>")
    page.get_by_role("button", name="開啟以便列印").click()
    late = page.locator("#worksheet a")
    wait_until(page, lambda: late.is_visible() or len(page.context.pages) > 1, "a sheet is made")
    if late.is_visible():
        with page.expect_popup():
            late.click()
    sheet = page.context.pages[-1]
    expect(sheet.locator("h1").first).to_have_text("<b>三年级</b>")
    expect(sheet.locator(".card")).to_have_count(12)
    expect(sheet.locator(".card").first).to_have_css("text-align", "center")


def test_each_pack_holds_all_that_its_modules_import(visit):
    page = visit(service_workers="block").page
    for pack in "console", "paper", "tables":
        page.evaluate(RUN_PYTHON, [pack, IMPORT_ALL_OF_OURS])


def test_tab_reaches_the_keys_and_enter_presses_them(visit):
    tab = visit("#start=practice")
    tab.look()
    while tab.page.evaluate("document.activeElement.dataset.key") != "2":
        tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.type("+k")
    shows(tab.page, "2+13_")


def test_the_handheld_and_its_progress_show_before_python_has_come(window, host):
    page, held = window(service_workers="block").new_page(), []
    page.context.route("**/*.wasm.pack", lambda route: held.append(route))
    page.goto(host.url)
    expect(key(page, "7")).to_be_visible()
    bar = page.get_by_role("progressbar", name="Loading")
    wait_until(page, lambda: held and 0.1 < bar.evaluate("bar => bar.value") < 0.4, "part has come")
    held[0].abort()
    expect(page.locator(".table").get_by_role("alert")).to_contain_text("Check the connection")


def test_a_script_that_did_not_come_is_told_of_and_can_be_loaded_again(window, host):
    odd_language = "Object.defineProperty(navigator, 'languages', { value: ['C', 'zh-TW@x'] })"
    page = window(script=odd_language, service_workers="block").new_page()
    page.route("**/keypad.js", lambda route: route.abort(), times=1)
    page.goto(host.url)
    page.get_by_role("button", name="Load again").click()
    Tab(page).becomes("on")


def test_a_browser_that_cannot_run_it_says_so(window, host):
    page = window(script="delete window.WebAssembly").new_page()
    page.goto(host.url)
    expect(page.locator(".table").get_by_role("alert")).to_contain_text(
        "This browser can't run the game."
    )


def test_it_can_be_installed(browsers, host, tmp_path):
    with browsers.with_profile("chromium", tmp_path / "profile") as browser:
        tab = Tab(browser.new_page()).open(host.url)
        errors = browser.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
        assert errors["installabilityErrors"] == []
    for icon in json.loads((host.folder / "manifest.webmanifest").read_bytes())["icons"]:
        assert (host.folder / icon["src"]).is_file()
