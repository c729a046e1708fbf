"""Tables of answers, as forms and teachers make them."""

import json
from datetime import datetime
from io import BytesIO

import pytest
from openpyxl import Workbook

from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from pocket24.assignment.versions import deal_versions
from pocket24.classroom.headings import read_heading
from pocket24.classroom.marks import MAX_PUPILS
from pocket24.sheet.key import key_for

FORM = """Timestamp,Email Address,Name,3 3 8 8,1 2 3 4
2026/03/09 9:15:02,ann@school.example,Ann,8/(3-8/3),
2026/03/09 9:16:40,bo@school.example,Bo,3+3+8+8,1×2×3×4 = 24
"""
SCORES = [("Ann", 1, 2), ("Bo", 1, 2)]
TWO_VERSIONS = code_of(Assignment(1, 2, 2))


def keys(assignment):
    ways = (
        [key_for(p.puzzle, assignment.lesson) for p in each] for each in deal_versions(assignment)
    )
    return [[str(way or "no solution") for way in version] for version in ways]


def test_a_form_is_marked_and_a_blank_is_unanswered(mark):
    marked = mark(FORM)
    assert (marked.status, marked.scores) == (0, SCORES)
    verdicts = [pupil["verdicts"] for pupil in marked.pupils]
    assert verdicts == [["correct", "unanswered"], ["wrong_value", "correct"]]
    assert json.loads(marked.out)["hands"][0] == {
        "hand": [3, 3, 8, 8],
        "target": 24,
        "right": 1,
        "of": 2,
    }
    assert "Names are from 'Name'. Questions: 2" in marked.err


@pytest.mark.parametrize(
    "table",
    [
        "\ufeff" + FORM.replace(",", ";").replace("\n", "\r\n"),
        "Class 3, week 12\n\n" + FORM + ",,Total,1,1\n",
        "提交时间,姓名,1、用3、3、8、8算24点,2、1 2 3 4\n"
        "9:15,Ann,8÷（3－8÷3）,(空)\n9:16,Bo,3,1*2*3*4",
        "序号,来自IP,1、您的姓名：,2、班级,3、3 3 8 8,4、1 2 3 4\n"
        "1,N/A,Ann,三班,8/(3-8/3),(空)\n2,N/A,Bo,三班,不会,1*2*3*4",
        "ID,Name,Your name,3 3 8 8,Points - 3 3 8 8,1 2 3 4\n1,,Ann,8/(3-8/3),0\n2,,Bo,,0,1*2*3*4",
        "Name,3 3 8 8,3 3 8 8 [Score],1 2 3 4\nAnn,8/(3-8/3),-- / 1\nBo,,-- / 1,1*2*3*4",
        ",3388,1234\nAnn,8/(3-8/3)\nBo,,1*2*3*4",
        '[{"name": "Ann", "3 3 8 8": "8/(3-8/3)"}, {"name": "Bo", "1 2 3 4": "1*2*3*4"}]',
    ],
)
def test_other_layouts_give_the_same_marks(mark, table):
    assert mark(table).scores == SCORES


def test_a_workbook_gives_the_same_marks(mark):
    book, data = Workbook(), BytesIO()
    for line in FORM.replace("8/(3", "=8/(3").splitlines():
        book.active.append(line.split(","))
    book.save(data)
    assert mark(data.getvalue()).scores == SCORES


def test_a_name_in_two_columns_is_joined(mark):
    assert mark("First name,Surname,1 2 3 4\nAnn,Lee,1*2*3*4").scores == [("Ann Lee", 1, 1)]


@pytest.mark.parametrize(
    ("text", "number", "hand", "target"),
    [
        ("Q12", 12, (), None),
        ("第3题", 3, (), None),
        ("Question 2", 2, (), None),
        ("7.", 7, (), None),
        ("Q 3 8 8", None, (12, 3, 8, 8), None),
        ("4. Q 3 8 8", 4, (12, 3, 8, 8), None),
        ("4、第2题", 2, (), None),
        ("4/4/10/10", None, (4, 4, 10, 10), None),
        ("Q1: A 5 5 K", 1, (1, 5, 5, 13), None),
        ("3、3、8、8", None, (3, 3, 8, 8), None),
        ("3、5=8", None, (3, 5), 8),
        ("2. Make 10 with 1, 2, 3 and 4 (1 point)", 2, (1, 2, 3, 4), 10),
        ("Find a way to make 24: 3♠ 3♥ 8♦ 8♣", None, (3, 3, 8, 8), 24),
        ("25 50 75 100 3 6 → 952", None, (25, 50, 75, 100, 3, 6), 952),
        ("2026-03-09", None, (), None),
        ("Year 3 4", None, (), None),
    ],
)
def test_a_heading_names_a_question(text, number, hand, target):
    assert read_heading(text)[2:5] == (number, hand, target)


@pytest.mark.parametrize(
    "kind", [{}, {"lesson": 2}, {"lesson": 18}, {"cards": 5, "dealt_target": True}, {"cards": 6}]
)
def test_numbered_questions_are_marked_by_each_pupils_version(mark, kind):
    assignment = Assignment(3, 3, 2, **kind)
    first, second = (",".join(answers) for answers in keys(assignment))
    table = f"name,Version,Q1,Q2,Q3\nAnn,1,{first}\nBo,v2,{second}\nCy,3,{first}"
    marked = mark(table, "--code", code_of(assignment))
    assert (marked.status, marked.scores) == (1, [("Ann", 3, 3), ("Bo", 3, 3)])
    assert "Table row 4, Cy: The version must be from 1 to 2." in marked.err


def test_a_version_that_the_code_lacks_is_not_marked_as_its_only_one(mark):
    assignment = Assignment(3, 2)
    answers = ",".join(keys(assignment)[0])
    table = f"name,Version,Q1,Q2\nAnn,1,{answers}\nBo,,{answers}\nCy,2,{answers}"
    marked = mark(table, "--code", code_of(assignment))
    assert (marked.status, marked.scores) == (1, [("Ann", 2, 2), ("Bo", 2, 2)])
    assert "Table row 4, Cy: This code has no version 2." in marked.err


def test_a_version_does_not_matter_where_the_headings_are_hands(mark):
    marked = mark("name,Version,1 2 3 4\nAnn,2,1*2*3*4")
    assert (marked.status, marked.scores) == (0, [("Ann", 1, 1)])


@pytest.mark.parametrize(("versions", "by_hand"), [(1, False), (2, False), (1, True)])
def test_a_question_with_no_column_is_named(mark, versions, by_hand):
    assignment = Assignment(3, 3, versions)
    second = next(deal_versions(assignment))[1].puzzle
    heading = " ".join(map(str, second.hand)) if by_hand else "Q2"
    table = f"name,version,{heading}\nAnn,1,{keys(assignment)[0][1]}"
    marked = mark(table, "--code", code_of(assignment))
    assert (marked.status, marked.scores) == (1, [("Ann", 1, 1)])
    assert "No column for question 1, 3: The scores are out of the other" in marked.err


def test_a_forms_own_numbers_are_not_the_questions(mark):
    answers = ",".join(keys(Assignment(1, 2, 2))[1])
    table = f"1、姓名,2、班级,3、卷号,4、第1题,5、第2题\n张伟,三班,2,{answers}\n李娜,三班,,,"
    marked = mark(table.encode("gbk"), "--code", TWO_VERSIONS, "--encoding", "gbk")
    assert (marked.status, marked.scores) == (0, [("张伟", 2, 2), ("李娜", 0, 2)])


@pytest.mark.parametrize(
    "cell", [datetime(2026, 12, 2), "2-Dec", "Dec-02", "12月2日", "12/2/2026", "2026/12/2"]
)
def test_a_sum_that_became_a_date_is_still_marked(mark, cell):
    book, data = Workbook(), BytesIO()
    for row in ["Name", "12 2 = 6", "12 2 = 24", "12 3 = 4"], ["Ann", cell, cell, cell]:
        book.active.append(row)
    book.save(data)
    marked = mark(data.getvalue())
    assert marked.scores == [("Ann", 1, 3)]
    assert "dates, and that count as right: 1." in marked.err


def test_a_column_of_sums_is_never_passed_over_in_silence(mark):
    marked = mark("Name,Bonus,1 2 3 4\nAnn,8/(3-8/3)*1,1*2*3*4")
    assert (marked.status, marked.scores) == (1, [("Ann", 1, 1)])
    assert "Table column 2: The heading 'Bonus' names no hand." in marked.err


def test_a_form_that_is_exported_again_adds_only_its_latecomers(mark, tmp_path):
    (tmp_path / "later").write_text(FORM + ",,Bo,,\n", encoding="utf-8")
    assert mark(FORM, "later", "later", "in").scores == [*SCORES, ("Bo", 0, 2)]


def test_another_class_keeps_a_pupil_who_has_a_twin_in_the_first(mark, tmp_path):
    (tmp_path / "other").write_text(FORM.replace("Bo", "Cy"), encoding="utf-8")
    assert len(mark(FORM, "other").pupils) == 4


def test_questions_out_of_order_are_marked_by_their_numbers(mark):
    assignment = Assignment(3, 2)
    ((first, _second),) = keys(assignment)
    (ann,) = mark(f"code,name,2,1\n{code_of(assignment)},Ann,,{first}").pupils
    assert ann["verdicts"] == ["correct", "unanswered"]


@pytest.mark.parametrize(
    ("table", "flags", "cause"),
    [
        ("name,Q1,Q2\nAnn,1,2", (), "code is needed. Use --code"),
        ("name,Q1,Q2\nAnn,1,2", ("--code", TWO_VERSIONS), "headed “version”"),
        ("name,version,Q1,Q3\nAnn,1,2", ("--code", TWO_VERSIONS), "'Q3', but this code has 2"),
        ("name,Q1,Q2\nAnn,1,2", ("--code", "123456789"), "Check each digit"),
        ("name,3 3 8 8,3 3 8\nAnn,1,2", (), "'3 3 8' needs four cards"),
        ("name,3 3 8 8,Q2\nAnn,1,2", (), "'Q2' names no hand"),
        ("1. Name,2. First,3. Second\nAnn,4*6,3*8", ("--code", TWO_VERSIONS), "such as Q1"),
        ("name,3 3 8 8,3 3 8 8\nAnn,1,2", (), "the same question"),
        ("name,hand,answer\nAnn,3 3 8 8,8/(3-8/3)\nBo,1 2 3 4,1*2*3*4", (), "No receipts or"),
        ("name,3 3 8 8\n", (), "no pupil"),
        ("", (), "No receipts or questions"),
        ("姓名,1 2 3 4\n张三,".encode("gbk"), (), "--encoding"),
        pytest.param("name,1 2 3 4\n" + "A,\n" * (MAX_PUPILS + 1), (), "1000 pupils", id="large"),
    ],
)
def test_a_table_in_doubt_gives_no_marks_and_names_the_cause(mark, table, flags, cause):
    marked = mark(table, *flags)
    assert (marked.status, marked.out) == (2, "")
    assert cause in marked.err
