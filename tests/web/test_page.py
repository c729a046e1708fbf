"""The page in real Chromium, against the real program."""

import re

import pytest
from playwright.sync_api import expect

from keying import typed_keys
from pocket24 import solve
from pocket24.app import Options
from pocket24.config import Config
from pocket24.runtime.main_loop import TUNES
from pocket24.sim.simulation import Simulation

SEED = 1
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
def practice(launch):
    """A round with no clock to race."""
    return launch("--seed", SEED, "--start", "practice")


@pytest.fixture
def twin(tmp_path):
    """The same round on simulated time. It tells the hand, and what the panel must show."""
    with Simulation(Config(), Options(SEED, tmp_path / "twin", None, "en", "practice")) as twin:
        yield twin


def shows(page, line):
    expect(page.locator("#caption").get_by_text(line, exact=True).first).to_be_attached()


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def wait_for(page, expression):
    """Playwright's own wait evaluates a string in the page, which the page's policy forbids."""
    for _ in range(600):
        if page.evaluate(expression):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"Never true: {expression[:200]}")


def expect_panel(page, frame):
    bits = "".join(str(frame[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128))
    wait_for(page, f"({LIT_PIXELS})() === '{bits}'")


@pytest.mark.parametrize("way", ["keyboard", "mouse", "touch"])
def test_a_round_is_won_and_the_page_shows_the_modelled_panel(practice, twin, visit, way):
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


def test_typing_at_full_speed_loses_and_reorders_nothing(practice, visit):
    page = visit(practice)
    page.keyboard.type("1" * 30)
    for _ in range(29):
        page.keyboard.press("Backspace")
    page.keyboard.type("124455+99")
    shows(page, "1124455+99_")


def test_every_way_to_type_a_key(practice, visit):
    page = visit(practice)
    for name in ("(", "Numpad7", "x", "2", "#", "ArrowUp", "3", "B", "4", "NumpadDivide", "="):
        page.keyboard.press(name)
    for name in ("Control+5", "Alt+5", "Meta+5", "q", "F4"):
        page.keyboard.press(name)
    for _ in range(3):
        page.keyboard.down("6")  # The second and third are repeats.
    page.keyboard.press("8")
    shows(page, "(7×2)+3−4÷(68_")


def test_enter_presses_a_key_reached_by_tab_but_not_one_that_was_clicked(practice, visit):
    page = visit(practice)
    key(page, "5").focus()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="A: plus").click()
    page.keyboard.press("Enter")
    shows(page, "5+(_")


def test_escape_pauses_from_the_middle_of_a_line_and_resumes(practice, visit):
    page = visit(practice)
    page.keyboard.type("8/(3")
    shows(page, "8÷(3_")
    page.keyboard.press("Escape")
    shows(page, "Paused")
    page.keyboard.press("Escape")
    shows(page, "_")


def test_a_reload_in_the_middle_of_a_press_holds_no_key_and_keeps_the_line(practice, visit):
    page = visit(practice)
    key(page, "7").hover()
    page.mouse.down()
    shows(page, "7_")
    page.reload()
    page.mouse.up()
    key(page, "7").click()
    shows(page, "77_")


def test_a_key_comes_up_when_the_window_loses_the_focus(practice, visit):
    page = visit(practice)
    page.keyboard.down("7")
    expect(key(page, "7")).to_have_class(re.compile("down"))
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(page.locator(".down")).to_have_count(0)


def test_two_tabs_share_one_console(practice, visit):
    first, second = visit(practice), visit(practice)
    first.keyboard.type("1+")
    shows(second, "1+_")
    second.keyboard.type("2")
    shows(first, "1+2_")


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
    page.keyboard.type("13\n5")
    page.keyboard.press("Escape")
    page.keyboard.type("6\n")
    expect(power).to_be_visible()
    expect_panel(page, bytes(1024))
    power.click()
    shows(page, "Press any key")
    expect(power).to_be_hidden()
    page.keyboard.type("\n6\n")
    expect(power).to_be_visible()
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
    page.keyboard.type("+2+3")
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
        assert page.evaluate("document.documentElement.scrollWidth") == width
        if width > 1000:
            assert page.evaluate("document.documentElement.scrollHeight") == height
