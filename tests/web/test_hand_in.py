"""What the page passes on: Homework's receipt, Today's result and a parent's report."""

from datetime import date

from playwright.sync_api import expect

from pocket24 import solve
from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from pocket24.assignment.receipt import receipts_in
from pocket24.assignment.versions import deal_version
from pocket24.cli import main
from pocket24.core.stray_keys import UNSEEN_MS
from pocket24.modes.today.rules import HANDS, hand_for
from support.browser import PHONE, shows
from support.desk_tab import paper_from, picture_of, text_in

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# As on plain HTTP.
NO_CLIPBOARD = """window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    delete Navigator.prototype.clipboard"""


def win(page, problem):
    shows(page, ", ".join(map(str, problem.puzzle.hand)))
    page.keyboard.type(f"{solve(problem.puzzle.hand)[0].text}\n")
    expect(page.locator("#caption")).to_contain_text("Right!")
    page.wait_for_timeout(UNSEEN_MS + 50)
    page.keyboard.press("Enter")


def test_homework_ends_in_a_receipt_to_scan_or_copy_and_the_report_is_the_commands(
    launch, visit, tmp_path
):
    assignment = Assignment(3, 1, level=1)
    simulator = launch("--start", "homework", "--code", code_of(assignment))
    page = visit(simulator, script=NO_CLIPBOARD, **PHONE | CLIPBOARD)
    page.keyboard.type("ann\n")
    win(page, deal_version(assignment, 1)[0])
    box = page.get_by_role("dialog", name="Your receipt")
    box.get_by_role("button", name="Copy").tap()
    expect(box).to_contain_text("Copied.")
    text = page.evaluate("readClipboard()")
    assert [(each.name, each.hands[0].result) for each in receipts_in(text)] == [("ANN", "correct")]
    for width, height in (360, 640), (640, 360):
        page.set_viewport_size({"width": width, "height": height})
        expect(box.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
        assert box.locator(".qr").bounding_box()["width"] >= 250
        assert text_in(picture_of(box)) == text
    box.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Show the receipt").tap()
    box.get_by_role("button", name="Close").tap()

    page.get_by_role("button", name="More").tap()
    report = paper_from(page.get_by_role("button", name="Report for a parent"))
    main(["report", "--state-dir", str(tmp_path / "state"), "--output", str(tmp_path / "r.html")])
    assert report.reload().text() == (tmp_path / "r.html").read_text(encoding="utf-8")


def test_todays_result_is_copied_and_a_report_waits_for_a_first_hand(launch, visit):
    day = date(2026, 3, 14)
    page = visit(launch("--start", "today", "--date", day), **CLIPBOARD)
    page.get_by_role("button", name="Report for a parent").click()
    expect(page.get_by_text("This player has no report yet.")).to_be_visible()
    for place in range(HANDS):
        win(page, hand_for(day.toordinal(), place))
    page.get_by_role("button", name="Share the result").click()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Copied.")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("pocket24 2026-03-14\n🟩🟩🟩🟩🟩 5/5")
