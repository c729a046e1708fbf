"""A computer's keyboard, in real browsers. test_keyboard.py has what each character means."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import key, shows

PASTE = """(text) => {
    const paste = new Event("paste", { bubbles: true });
    paste.clipboardData = { getData: () => text };
    document.body.dispatchEvent(paste);
}"""


def hold(page, name, repeats):
    for _ in range(1 + repeats):
        page.keyboard.down(name)
    page.keyboard.up(name)


def test_typing_at_full_speed_loses_and_reorders_nothing(practice, visit):
    page = visit(practice)
    page.keyboard.type("1" * 30)
    for _ in range(29):
        page.keyboard.press("Backspace")
    page.keyboard.type("124455+99")
    shows(page, "1124455+99_")


def test_every_way_to_type_a_key(practice, visit):
    page = visit(practice)
    for name in ("(", "Numpad7", "x", "K", "#", "ArrowUp", "3", "B", "4", "NumpadDivide", "["):
        page.keyboard.press(name)
    for name in ("Control+5", "Alt+5", "Meta+5", "Space", "F4"):
        page.keyboard.press(name)
    hold(page, "6", repeats=2)
    page.keyboard.press("8")
    shows(page, "(7×13)+3−4÷(68_")


def test_a_slip_is_shown_with_its_reason_until_backspace_mends_it(practice, visit):
    page = visit(practice)
    page.keyboard.type("9+3)*3\n")
    slip = page.get_by_role("alert")
    expect(slip).to_contain_text("This bracket was never opened.")
    expect(slip.locator("mark")).to_have_text(")×3")
    shows(page, "9+3_")
    hold(page, "Backspace", repeats=2)
    expect(slip).to_be_hidden()
    page.keyboard.type("*(3\n")
    expect(slip).to_contain_text("A bracket is still open.")
    shows(page, "9+3×(3_")


def test_a_held_backspace_repeats_and_stops_at_the_start_of_the_line(practice, visit):
    page = visit(practice)
    page.keyboard.type("1+2+3")
    hold(page, "Backspace", repeats=11)
    page.keyboard.type("7")
    shows(page, "7_")


def test_a_pasted_sum_is_typed(practice, visit):
    page = visit(practice)
    page.evaluate(PASTE, "（K − 3）÷ 5\n")
    shows(page, "(13−3)÷5_")


@pytest.mark.parametrize("way", ["Shift", "Space", "F2", "click"])
def test_any_key_or_a_click_leaves_the_title(launch, visit, way):
    page = visit(launch())
    shows(page, "Press any key")
    page.locator("canvas").click() if way == "click" else page.keyboard.press(way)
    shows(page, "Play")


def test_enter_presses_a_key_reached_by_tab_but_not_one_that_was_clicked(practice, visit):
    page = visit(practice)
    key(page, "5").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    page.get_by_role("button", name="A: plus").click()
    page.keyboard.type("\n(")
    shows(page, "55+(_")


def test_escape_pauses_with_the_line_whole_and_resumes(practice, visit):
    page = visit(practice)
    page.keyboard.type("8/(3")
    page.keyboard.press("Escape")
    shows(page, "Paused")
    page.keyboard.press("Escape")
    shows(page, "8÷(3_")


def test_a_key_comes_up_when_the_window_loses_the_focus(practice, visit):
    page = visit(practice)
    page.keyboard.down("7")
    expect(key(page, "7")).to_have_class(re.compile("down"))
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(page.locator(".down")).to_have_count(0)
