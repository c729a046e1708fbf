"""Receipts, and what a class's marks are made into."""

import csv
import json
import re
from pathlib import Path

import pytest

from pocket24.assignment.choices import Assignment, SheetError
from pocket24.assignment.code import code_of, read_code
from pocket24.assignment.receipt import HandResult, Receipt
from pocket24.classroom import results
from pocket24.classroom.class_file import class_bytes, read_class
from pocket24.classroom.collecting import take_receipts
from pocket24.classroom.exports import class_html
from pocket24.classroom.marks import Gradebook

SET = Assignment(1, 3, 2, level=2)
SAVED = Path(__file__).with_name("class-version-1.json")
ODD_NAMES = ["=1+1", "@x", "007", "<script>alert(1)</script>", "{{ 7 }} {0}", "张三"]
ODD_TABLE = "name,3 3 8 8,2 2 3 6\n" + "".join(f"{name},,\n" for name in ODD_NAMES)


def receipt(name, right, *, ticket=0, seconds=10, version=1, replayed=False, of=SET):
    outcomes = ["correct"] * right + ["wrong"] * (of.hands - right)
    hands = tuple(HandResult(outcome, seconds) for outcome in outcomes)
    return Receipt(of, version, name, ticket, replayed, hands).text


CHAT = f"""[9:01] Ann's dad: {receipt("ANN", 3)} done!
[9:02] Ann's dad: did it arrive? {receipt("ANN", 3).lower()}
{{9:05}} the other Ann: {receipt("ANN", 3, ticket=1)}, 3 3 8 8 was hard
[9:07] 博: 老师，{receipt("BO", 1, version=2)}。
"""


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_receipt_counts_once_and_two_pupils_of_one_name_stay_two(mark, encoding):
    marked = mark(CHAT.encode(encoding))
    assert (marked.status, marked.err) == (0, "pocket24: Repeats, which count once: 1.\n")
    assert marked.scores == [("ANN", 3, 3), ("ANN", 3, 3), ("BO", 1, 3)]
    hands = json.loads(marked.out)["hands"]
    assert [sum(hand[figure] for hand in hands) for figure in ("right", "of")] == [7, 9]


def test_a_hand_with_a_hint_is_right_neither_for_the_pupil_nor_for_the_hand(mark):
    hands = tuple(HandResult(outcome, 10) for outcome in ("correct", "helped", "timeout"))
    marked = mark(Receipt(SET, 1, "ANN", 0, False, hands).text)
    assert marked.scores == [("ANN", 1, 3)]
    assert [hand["right"] for hand in json.loads(marked.out)["hands"]] == [1, 0, 0]


def test_a_cut_receipt_is_named_and_the_rest_are_marked(mark):
    marked = mark(f"{receipt('CY', 2)[:-1]}\n{CHAT}")
    assert (marked.status, len(marked.pupils)) == (1, 3)
    assert re.search("P24-.*-CY-.*cut or mistyped", marked.err)


def test_receipts_of_two_sets_are_never_mixed(mark):
    both = CHAT + receipt("CY", 1, of=Assignment(2))
    assert mark(both).status == 2
    marked = mark(both, "--code", code_of(SET))
    assert (marked.status, len(marked.pupils)) == (1, 3)
    assert "for another set" in marked.err


def test_receipts_may_come_one_by_one_and_the_best_lead():
    book = Gradebook()
    for text, added in (
        (receipt("ANN", 3, seconds=20), 1),
        (receipt("ANN", 3, seconds=20), 0),
        (receipt("BO", 2, seconds=1), 1),
        (receipt("CY", 3), 1),
        (receipt("BO", 3, seconds=1, replayed=True), 1),
    ):
        taken = take_receipts(book, text)
        assert (taken.added, taken.repeats) == (added, 1 - added)
        book = taken.book
    assert [pupil.name for _label, pupil in results.leaders(book, 3)] == ["CY", "ANN", "BO"]


def test_names_stay_text_in_the_page_and_the_csv(mark):
    rows = list(csv.reader(mark(ODD_TABLE, form=["--csv"]).out.splitlines()))
    assert [row[0] for row in rows[1:]] == [*(f"'{name}" for name in ODD_NAMES[:-1]), "张三"]
    assert rows[1][2:] == ["0", "2", "", "unanswered", "unanswered"]
    mark(ODD_TABLE, form=["--output", "class.html"])
    html = Path("class.html").read_text(encoding="utf-8")
    assert "<script" not in html
    assert "&lt;script&gt;alert(1)" in html
    assert "{{ 7 }} {0}" in html


def test_the_hardest_hand_links_to_the_lesson_that_teaches_it(mark):
    table = "name,1 2 3 4,3 3 8 8\nAnn,1*2*3*4,\nBo,1*2*3*4,3"
    assert "3 3 8 8: 8/(3-8/3), lesson 19" in mark(table, form=[]).out
    mark(table, "--site", "https://a.example/", form=["--output", "class.html"])
    links = re.findall('href="(.*?)"', Path("class.html").read_text(encoding="utf-8"))
    assert [read_code(link).lesson for link in links] == [19, 19]


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_a_chinese_page_has_no_english(language):
    body = class_html(take_receipts(Gradebook(), CHAT).book, language).partition("<body>")[2]
    assert set(re.findall("[A-Za-z]{2,}", re.sub("<.*?>", " ", body))) == {"ANN", "BO"}


def test_a_saved_class_opens_whole_and_takes_no_receipt_twice(mark):
    book = take_receipts(Gradebook(title="三年级"), CHAT).book
    assert read_class(SAVED.read_bytes()) == read_class(class_bytes(book)) == book
    assert mark(CHAT, str(SAVED)).scores == mark(CHAT).scores


def test_a_damaged_class_is_refused():
    data = SAVED.read_bytes()
    swaps = (b'"correct"', b"1"), (b"[0,", b"[-1,"), (b'"ANN"', b"null"), (b",24,", b",0,")
    for damaged in data[:-20], *(data.replace(*swap) for swap in swaps):
        with pytest.raises(SheetError, match="damaged"):
            read_class(damaged)
    with pytest.raises(SheetError, match="newer"):
        read_class(data.replace(b'_class":1', b'_class":2'))


@pytest.mark.parametrize(("name", "cause"), [("class.pdf", "Save as PDF"), ("in", "another name")])
def test_no_page_is_written_under_a_wrong_name(mark, name, cause):
    marked = mark(CHAT, form=["--output", name])
    assert marked.status == 2
    assert cause in marked.err
    assert [path.read_text(encoding="utf-8") for path in Path().iterdir()] == [CHAT]
