"""The teacher's desk, as a teacher meets it. test_whole_class.py has the camera at work."""

import json

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from support.browser import TABLET, wait_for, wait_until
from support.desk_tab import Desk, paper_from, paper_sizes, picture_of, receipt, text_in

HOSTILE = "=<img src=x onerror=alert(1)>"
NO_CAMERA = """(name) => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
}"""
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


@pytest.fixture
def open_desk(window, host):
    return lambda fragment="", **how: Desk(window(**how).new_page(), host.url, fragment)


@pytest.fixture
def axe(pytestconfig):
    source = (pytestconfig.rootpath / "node_modules/axe-core/axe.js").read_text()

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        assert page.evaluate("axe.run({ preload: false })")["violations"] == []

    return check


def test_offline_a_set_is_made_printed_marked_from_a_workbook_and_kept(window, host, tmp_path, axe):
    browser = window(
        script="print = () => (window.isPrinted = true)",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = Desk(browser.new_page(), host.url).page
    wait_for(page, "navigator.serviceWorker.controller !== null")
    host.folder = tmp_path / "gone"
    browser.set_offline(True)
    desk = Desk(page, host.url)
    axe(page)
    page.get_by_label("Number of hands").fill("201")
    page.keyboard.press("Enter")
    expect(page.locator("#new-set [role=alert]")).to_contain_text("from 1 to 200")
    code = desk.make_set("level=2", hands=2, versions=2, title="<b>4B</b>")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    desk.press("Copy the link")
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    sheets = paper_from(page.get_by_role("button", name="Print the sheets"))
    assert text_in(picture_of(sheets.locator(".code").last)) == f"{link}&version=2"
    first_answer = sheets.locator(".key td b").first.inner_text()

    workbook = Workbook()
    for row in ("Name", "Version", "Q1", "Q2"), (HOSTILE, 1, first_answer), ("小明", 2, "1+1"):
        workbook.active.append(row)
    workbook.active["A2"].data_type = "s"
    workbook.save(tmp_path / "form.xlsx")
    desk.pick("Add a spreadsheet", tmp_path / "form.xlsx")
    expect(page.locator("#marks td.name").first).to_have_text(HOSTILE)
    expect(page.locator("main img")).to_have_count(0)
    scores = [(row["name"], row["right"]) for row in desk.exported_rows()]
    assert scores == [(f"'{HOSTILE}", "1"), ("小明", "0")]
    assert page.locator("#marks a").first.get_attribute("href").startswith(f"{host.url}#code=")
    axe(page)
    marks = paper_from(page.get_by_role("button", name="Print the marks"))
    wait_for(marks, "window.isPrinted")
    assert paper_sizes(marks.pdf(format="Letter")) == [(612, 792)]
    assert len(paper_sizes(marks.pdf(format="A4"))) == 1

    saved = desk.download("Save as a file")
    assert json.loads(saved.read_bytes())["code"] == code
    desk.press("Erase this class")
    axe(page)
    page.keyboard.press("Enter")
    page.reload()
    expect(desk.pupils).to_have_count(2)
    desk.press("Erase this class")
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_text("Each set that you make is kept here")).to_be_visible()
    desk.pick("Open a saved class or a spreadsheet", saved)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>4B</b>")
    expect(desk.pupils).to_have_text([HOSTILE, "小明"])


def test_two_tabs_add_to_one_class_and_the_projector_names_only_the_best(open_desk, host, axe):
    desk = open_desk(**TABLET)
    code = desk.make_set(hands=7, minutes=2)
    wall = Desk(desk.page.context.new_page(), host.url, "#" + desk.page.url.partition("#")[2])
    wall.press("Show on a projector")
    assert text_in(picture_of(wall.page.locator("#projector .qr"))).endswith(f"#code={code}")
    receipts = [receipt(code, f"KID{n}", [place < n for place in range(7)]) for n in range(8)]
    # Neither tab waits for its last paste, or for the other.
    for tab, some in (desk, receipts[1:5]), (wall, receipts[5:]):
        tab.page.evaluate(f"(texts) => texts.forEach({PASTE})", some)
    expect(desk.pupils).to_have_count(7)
    wall.page.evaluate(PASTE, receipts[0])
    expect(wall.page.locator(".board")).to_contain_text("Pupils: 8")
    expect(wall.outcome).to_contain_text("New pupils: 1")
    shown = wall.page.locator("main").inner_text().split()
    assert [word for word in shown if "KID" in word] == ["KID7", "KID6", "KID5", "KID4", "KID3"]

    wall.page.clock.install()
    wall.press("Start")
    wall.page.clock.fast_forward("01:05")
    wall.press("Pause")
    wall.page.clock.fast_forward("05:00")
    expect(wall.page.get_by_role("timer")).to_contain_text("0:")
    expect(wall.page.get_by_text("Time is up.")).to_be_hidden()
    wall.press("Start")
    wall.page.clock.fast_forward("01:00")
    expect(wall.page.get_by_role("timer")).to_have_text("0:00")
    expect(wall.page.get_by_text("Time is up.")).to_be_visible()
    axe(wall.page)

    # A correction finds its pupil, though the class changes while the teacher thinks.
    desk.press("KID1")
    wall.page.evaluate(PASTE, receipt(code, "LATE", [True] * 7))
    expect(desk.pupils).to_have_count(9)
    desk.press("Remove this pupil")
    expect(desk.outcome).to_contain_text("Removed: KID1")
    expect(desk.pupils).to_have_count(8)
    desk.press("Undo")
    expect(desk.pupils).to_have_count(9)
    desk.press("KID7")
    desk.page.get_by_role("textbox", name="Pupil's name").fill("Zoë Li")
    desk.page.keyboard.press("Enter")
    expect(wall.page.locator("#leaders")).to_contain_text("Zoë Li")
    for width in 1024, 768, 390:
        desk.page.set_viewport_size({"width": width, "height": 800})
        assert not desk.page.evaluate(OVERFLOWS)


def test_in_firefox_a_class_is_marked_and_kept(open_desk):
    desk = open_desk(browser="firefox")
    desk.paste(receipt(desk.make_set(hands=2), "ANN", [True, False]))
    expect(desk.outcome).to_contain_text("ANN")
    desk.page.reload()
    expect(desk.page.locator("#marks .grid b")).to_have_text(["1/2"])


def test_with_no_storage_and_no_camera_it_says_so_and_still_marks(open_desk):
    desk = open_desk(script="delete window.indexedDB")
    page, code = desk.page, code_of(Assignment(5, 2))
    page.get_by_role("textbox", name="Homework code").fill(code[:-1] + "x")
    desk.press("Collect its answers")
    expect(page.locator("#known-set [role=alert]")).to_contain_text("digits")
    page.get_by_role("textbox", name="Homework code").fill(code)
    desk.press("Collect its answers")
    expect(page.get_by_text("This window can't store your class.")).to_be_visible()
    for error, words in ("NotFoundError", "No camera was found"), ("NotAllowedError", "Allow it"):
        page.evaluate(NO_CAMERA, error)
        desk.press("Scan with the camera")
        expect(desk.outcome).to_contain_text(words)
    desk.paste(f"{receipt(code, 'ANN', [True, False])}, {receipt(code, 'BEN', [True, True])[:-1]}")
    expect(desk.outcome).to_contain_text("New pupils: 1 · Left out: 1")
    expect(page.locator("#marks .grid b")).to_have_text(["1/2"])
    assert b'"ANN"' in desk.download("Save as a file").read_bytes()


def test_the_games_page_gives_a_parents_report_and_leads_to_the_desk_in_its_language(visit, axe):
    tab = visit("#start=practice&language=zh-Hans")
    page = tab.page
    tab.win()
    report = paper_from(page.get_by_role("button", name="给家长的报告"))
    expect(report.locator(".tiles b").first).to_have_text("1 / 1")
    expect(report.locator("html")).to_have_attribute("lang", "zh-Hans")
    page.get_by_role("link", name="教师工作台").click()
    page.get_by_role("button", name="生成作业").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("算 24 点")
    page.get_by_role("combobox", name="语言").select_option("zh-Hant")
    expect(page.get_by_role("heading", level=1)).to_have_text("算 24 點")
    expect(page.locator("[data-words]:empty")).to_have_count(0)
    wait_until(page, lambda: page.title() == "教師工作台", "the tab's title is translated")
    axe(page)
