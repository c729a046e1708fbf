"""The page in real browsers, against the real program."""

import pytest
from playwright.sync_api import expect

from pocket24 import solve
from pocket24.app import Options
from pocket24.config import Config
from pocket24.runtime.main_loop import TUNES
from pocket24.sheet.options import LONGEST_TITLE, MOST_HANDS, MOST_VERSIONS
from pocket24.sim.simulation import Simulation
from support.answer_keys import typed_keys
from support.browser import SEED, key, shows, wait_for, wait_until

PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
LIT_PIXELS = """() => {
    const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64);
    return data.filter((_, index) => index % 4 === 3).map(Boolean).join("");
}"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTE_PITCHES = """
    window.pitches = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        pitches.push(this.frequency.value);
        start.call(this, when);
    };
"""


@pytest.fixture
def twin(tmp_path):
    """The same round on simulated time. It tells the hand, and what the panel must show."""
    with Simulation(Config(), Options(SEED, tmp_path / "twin", None, "en", "practice")) as twin:
        yield twin


def expect_panel(page, frame):
    bits = "".join(str(frame[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128))
    wait_for(page, f"({LIT_PIXELS})() === '{bits}'")


@pytest.mark.parametrize("way", ["keyboard", "mouse", "touch"])
def test_a_round_is_won_and_the_page_shows_the_modelled_panel(practice, twin, browser, visit, way):
    if way == "touch" and browser.browser_type.name == "firefox":
        pytest.skip("Playwright can't touch the screen of a stock Firefox.")
    page = visit(practice, **(PHONE if way == "touch" else {}))
    expect_panel(page, twin.board.seen)
    hand = twin.state()["hand"]
    shows(page, ", ".join(map(str, hand)))
    answer = solve(hand)[0].text
    if way == "keyboard":
        page.keyboard.type(answer + "\n")
    else:
        for name in typed_keys(answer):
            press = key(page, name).tap if way == "touch" else key(page, name).click
            press()
    expect(page.locator("#caption")).to_contain_text("Right!")


def test_a_reload_in_the_middle_of_a_press_holds_no_key_and_keeps_the_line(practice, visit):
    page = visit(practice)
    key(page, "7").hover()
    page.mouse.down()
    shows(page, "7_")
    page.reload()
    page.mouse.up()
    shows(page, "Paused")
    key(page, "#").click()
    key(page, "7").click()
    shows(page, "77_")


def test_holding_the_star_with_the_mouse_pauses_with_the_line_whole(practice, visit):
    page = visit(practice)
    expect(page.locator(".guide")).to_contain_text("holding ∗ pauses")
    page.keyboard.type("8/3")
    key(page, "*").hover()
    page.mouse.down()
    shows(page, "Paused")
    page.mouse.up()
    key(page, "#").click()
    shows(page, "8÷3_")


@pytest.mark.parametrize("way", ["hidden", "closed"])
def test_the_round_pauses_when_the_last_page_goes_out_of_sight(practice, visit, way):
    first, last = visit(practice), visit(practice)
    first.keyboard.type("1+")
    shows(last, "1+_")
    first.close()
    last.keyboard.type("2")
    shows(last, "1+2_")
    last.close() if way == "closed" else last.evaluate(HIDE)
    page = visit(practice)
    shows(page, "Paused")
    page.keyboard.press("Enter")
    shows(page, "1+2_")


def test_a_lost_connection_is_named_and_mends_itself(practice, launch, visit):
    page = visit(practice)
    practice.stop()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    page.keyboard.type("5")
    launch("--start", "practice", port=practice.port)
    expect(page.get_by_role("alert")).to_be_hidden()
    page.keyboard.type("6")
    shows(page, "6_")


def test_switching_off_and_on_again(launch, visit):
    simulator = launch("--start", "ask")
    page = visit(simulator)
    power = page.get_by_role("button", name="Switch on")
    page.keyboard.type("13 5")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    shows(page, "Switch off")
    page.keyboard.press("7")
    expect(page.locator("#caption")).to_contain_text("Yes", ignore_case=True)
    expect(page.locator("#caption")).not_to_contain_text("unplug")
    page.keyboard.down("d")
    expect(power).to_be_visible()
    page.keyboard.up("d")
    expect_panel(page, bytes(1024))
    power.click()
    shows(page, "Press any key")
    expect(power).to_be_hidden()
    assert simulator.stop() == (0, "")


def test_the_buzzer_plays_until_it_is_muted(practice, visit):
    page = visit(practice, script=NOTE_PITCHES)
    page.keyboard.type("1")  # A browser allows no sound before the first key.
    wait_for(page, "audio.state === 'running'")
    page.keyboard.type("+1+1+1+1\n")
    tune = ",".join(str(hertz) for hertz, _ in TUNES["wrong"])
    wait_for(page, f"pitches.join().endsWith('{tune}')")
    page.get_by_role("button", name="Sound").click()
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    shows(page, "Paused")
    page.keyboard.type("\n+2+3")
    shows(page, "1+1+1+1+1+2+3_")
    assert page.evaluate("pitches") == []


def test_the_keys_follow_the_configured_layout(launch, visit, tmp_path):
    config = tmp_path / "turned.toml"
    config.write_text('[keypad]\nlayout = ["789A", "456B", "123C", "*0#D"]\n')
    page = visit(launch("--config", config, "--start", "practice"))
    page.locator(".key").first.click()
    shows(page, "7_")


def test_a_sleeping_screen_says_how_to_wake_it(launch, visit, tmp_path):
    config = tmp_path / "drowsy.toml"
    config.write_text("[idle]\nsleep_seconds = 1\n")
    page = visit(launch("--config", config))
    expect(page.get_by_role("status")).to_have_text("Asleep. Press any key.")
    expect_panel(page, bytes(1024))


def test_the_guide_speaks_the_browsers_language_until_the_console_has_one(launch, visit):
    simulator = launch(language=None)
    for locale, heading in {"de-DE": "Make 24", "zh-CN": "算 24 点", "zh-TW": "算 24 點"}.items():
        page = visit(simulator, locale=locale)
        expect(page.locator("h2")).to_have_text(heading)
        expect(page.locator("[data-words]:empty")).to_have_count(0)
    page.keyboard.type("11")
    expect(page.locator("h2")).to_have_text("Make 24")
    expect(key(page, "#")).to_contain_text("OK")


def test_the_handheld_fits_each_window_in_whole_pixels(practice, visit):
    for width, height, density in (1280, 720, 1), (1536, 730, 1.25), (360, 640, 3), (844, 340, 3):
        size = {"width": width, "height": height}
        page = visit(practice, viewport=size, device_scale_factor=density)
        expect(page.locator(".handheld")).to_be_in_viewport(ratio=0.999)
        scale = page.locator("canvas").bounding_box()["width"] * density / 128
        assert scale == pytest.approx(round(scale), abs=0.001)
        assert scale >= 3
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if width > 1000:
            assert page.evaluate("document.documentElement.scrollHeight") == height


def test_the_form_opens_a_worksheet_and_its_typing_presses_no_key(practice, visit):
    page = visit(practice)
    expect(page.get_by_role("slider")).to_be_hidden()
    page.get_by_text("Print a worksheet").click()
    limits = [page.get_by_label(name).get_attribute("max") for name in ("Hands", "versions")]
    assert limits == [str(MOST_HANDS), str(MOST_VERSIONS)]
    expect(page.get_by_label("Title")).to_have_attribute("maxlength", str(LONGEST_TITLE))
    # In Firefox, Playwright's fill adds to the number that is there.
    page.get_by_label("Hands").evaluate("input => input.value = 12")
    page.locator("[name=lesson]").select_option(label="2. Minus")
    page.locator("[name=level]").select_option("4")
    expect(page.locator("[name=lesson]")).to_have_value("")
    page.get_by_label("Language").select_option("zh-Hans")
    page.get_by_label("Title").press_sequentially("3+4 <b>")
    shows(page, "_")
    page.get_by_role("button", name="Open it to print").click()
    wait_until(page, lambda: "seed=" in page.context.pages[-1].url, "a sheet opens")
    sheet = page.context.pages[-1]
    expect(sheet.locator("h1").first).to_have_text("3+4 <b>")
    expect(sheet.locator("footer").first).to_contain_text("难度 4")
    expect(sheet.locator(".card")).to_have_count(48)
    expect(sheet.locator(".card").first).to_have_css("text-align", "center")
