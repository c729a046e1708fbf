"""Versus, the first start and the battery, in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from pocket24.hardware_setup.lead_mapper import STEPS
from support.browser import key, shows, wait_for

GAUGE = 'battery.gauge = "pisugar3"\n'
REVERSED = """
keypad.rows = [21, 20, 16, 12]
keypad.columns = [19, 13, 6, 5]
keypad.diodes = "to_columns"
"""


def press(page, name, way):
    key(page, name).click() if way == "mouse" else page.keyboard.press(name.lower())


@pytest.mark.parametrize(("way", "buzzer", "seat"), [("keyboard", "B", 2), ("mouse", "#", 4)])
def test_the_buzzers_are_named_and_lit_until_one_takes_the_hand(launch, visit, way, buzzer, seat):
    page = visit(launch("--start", "versus", "--seats", 4))
    expect(page.locator("#buzzers kbd:visible")).to_have_text(["7", "B", "2", "Enter (#)"])
    expect(page.locator(".lit")).to_have_count(4)
    wait_for(page, "/^\\d+, \\d+/.test(document.getElementById('caption').textContent)")
    press(page, buzzer, way)
    # On a slow machine the seat's three seconds may be over by now.
    took_it = re.compile(rf"Guest {seat}, go!|✗\s*Guest {seat}")
    expect(page.locator("#caption")).to_contain_text(took_it)


@pytest.mark.parametrize("way", ["keyboard", "mouse"])
def test_the_keypad_check_learns_a_reversed_ribbon(launch, visit, tmp_path, way):
    (built := tmp_path / "built.toml").write_text(REVERSED)
    page = visit(launch("--built", built))
    for _ in range(STEPS):
        name = page.locator(".lit").get_attribute("data-key")
        shows(page, name)
        press(page, name, way)
        expect(page.locator(f'.lit[data-key="{name}"]')).to_have_count(0)
    assert "rows = [21, 20, 16, 12]" in (tmp_path / "state/parts.toml").read_text()


def test_a_held_star_on_the_keyboard_pauses_and_a_held_d_says_yes(practice, visit):
    page = visit(practice)
    page.keyboard.type("8*3")
    page.keyboard.down("*")
    shows(page, "Paused")
    page.keyboard.up("*")
    page.keyboard.press("*")
    shows(page, "8×3_")
    page.keyboard.press("Escape")
    page.keyboard.press("3")
    expect(page.locator("#caption")).to_contain_text("for yes")
    key(page, "D").hover()
    page.mouse.down()
    expect(page.locator("#caption")).to_contain_text("= 24")


def test_the_battery_control_sets_the_gauge_and_leaves_the_keys_alone(launch, visit, tmp_path):
    (config := tmp_path / "battery.toml").write_text(GAUGE)
    simulator = launch("--config", config, "--start", "practice")
    page = visit(simulator)
    page.get_by_role("slider").fill("13")
    page.get_by_role("slider").press("ArrowLeft")
    page.keyboard.type("7")
    shows(page, "7_")
    shows(page, "Battery low")
    page.get_by_label("On charge").check()
    other = visit(simulator)
    expect(other.get_by_role("slider")).to_have_value("12")
    expect(other.get_by_label("On charge")).to_be_checked()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
