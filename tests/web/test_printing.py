"""Worksheets, printed to PDF by Chromium."""

import re

import pytest

from pocket24.sheet.options import LONGEST_TITLE, SheetOptions
from pocket24.sheet.page import sheet_html

OVERFLOWING = """[...document.querySelectorAll("section, .hand")].filter(
    (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight
).length"""


@pytest.mark.parametrize(
    ("language", "title"), [("en", ""), ("zh-Hans", "算" * LONGEST_TITLE)], ids=["en", "zh"]
)
def test_ten_hands_fill_a_page_and_the_key_has_its_own(browsers, language, title):
    order = SheetOptions(seed=1, hands=13, versions=2, level=4, title=title, language=language)
    with browsers.shared("chromium").new_page() as page:
        page.emulate_media(media="print")
        page.set_content(sheet_html(order))
        assert page.evaluate(OVERFLOWING) == 0
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2 * 2 + 1
