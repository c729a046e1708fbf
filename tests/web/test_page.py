"""What only a browser can prove of the simulator's page. tests/site covers what it shares."""

from playwright.sync_api import expect

from pocket24 import solve
from pocket24.core.view import TUNES
from support.browser import PANEL, SET_HIDDEN, key, shows, wait_for, wait_until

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
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
PRACTICE = "--seed", 1, "--start", "practice"


def test_keyboard_keypad_and_panel_enter_one_line_in_order(launch, visit, player):
    page = visit(launch(*PRACTICE), script=NOTE_PITCHES)
    twin = type(player)(player.state_dir.with_name("twin"))
    with twin.switch_on("practice"):
        hand, (x, y, _width, _height) = twin.hand, twin.areas["card_1"]
        wait_for(page, f"({PANEL})() === '{twin.panel}'")
    expect(page.locator("#advice")).to_contain_text("type the sum as on paper")
    page.keyboard.type("(7")
    key(page, "C").click()
    pixel = page.locator("#panel").bounding_box()["width"] / 128
    page.locator("#panel").click(position={"x": (x + 5) * pixel, "y": (y + 5) * pixel})
    page.keyboard.type(")")
    shows(page, f"(7×{hand[0]})_")
    for _repeat in range(9):
        page.keyboard.down("Backspace")
    page.keyboard.up("Backspace")
    wait_for(page, "audio.state === 'running'")
    page.evaluate(PASTE, f" {solve(hand)[0].text} ")
    page.keyboard.press("Enter")
    expect(page.locator("#caption")).to_contain_text("Right!")
    tune = ",".join(str(hertz) for hertz, _ms in TUNES["right"])
    wait_for(page, f"pitches.join().endsWith('{tune}')")


def test_a_held_key_and_a_hidden_page_pause_with_the_line_whole(launch, visit):
    simulator = launch(*PRACTICE)
    page = visit(simulator)
    page.keyboard.type("8/3")
    key(page, "*").hover()
    page.mouse.down()
    shows(page, "Paused")
    page.mouse.up()
    page.keyboard.press("Escape")
    shows(page, "8÷3_")
    page.evaluate(SET_HIDDEN, True)
    shows(visit(simulator), "Paused")


def test_a_lost_connection_is_named_and_mends_itself(launch, visit):
    simulator = launch(*PRACTICE)
    page = visit(simulator)
    simulator.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    page.keyboard.type("5")
    launch(*PRACTICE, port=simulator.port)
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    page.keyboard.type("6")
    shows(page, "6_")


def test_the_configured_keypad_the_battery_and_the_power(launch, visit, tmp_path):
    (config := tmp_path / "built.toml").write_text(
        '[keypad]\nlayout = ["789A", "456B", "123C", "*0#D"]\n[battery]\ngauge = "max17040"\n'
    )
    page = visit(launch("--config", config, "--start", "ask"))
    expect(page.locator(".key").first).to_have_text("7")
    page.get_by_role("slider").fill("63")
    page.keyboard.press("Escape")
    for _up in range(2):
        page.keyboard.press("ArrowUp")
    page.locator(".key").first.click()
    expect(page.locator("#caption")).to_contain_text("Switch off?")
    page.keyboard.down("d")
    page.get_by_role("button", name="Switch on").click()
    shows(page, "Press any key")
    expect(page.get_by_role("slider")).to_have_value("63")


def test_the_form_refuses_in_the_pages_language_and_opens_a_worksheet(launch, visit):
    page = visit(launch(*PRACTICE, language="zh-Hans"))
    page.get_by_text("打印练习卷").click()
    page.locator("[name=hands]").fill("201")
    page.get_by_role("button", name="打开以便打印").click()
    expect(page.locator("#worksheet").get_by_role("alert")).to_contain_text("1 到 200")
    page.locator("[name=hands]").fill("12")
    page.locator("[name=title]").press_sequentially("3+4 <b>")
    shows(page, "_")
    page.get_by_role("button", name="打开以便打印").click()
    wait_until(page, lambda: "seed=" in page.context.pages[-1].url, "a sheet opens")
    sheet = page.context.pages[-1]
    expect(sheet.locator("h1").first).to_have_text("3+4 <b>")
    expect(sheet.locator(".card")).to_have_count(48)
    expect(sheet.locator(".card").first).to_have_css("text-align", "center")
