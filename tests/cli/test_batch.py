"""Batches from end to end: statuses, limits, streaming and our own output."""

import json
import random
import subprocess
import sys
import tracemalloc
from select import select
from subprocess import PIPE

import pytest
from openpyxl import Workbook

from pocket24.cli import main
from pocket24.cli.arguments import parse_arguments
from pocket24.cli.batch import SAMPLE_ROWS, Batch
from pocket24.modes.learn.lessons import LESSONS

GOOD = "1 2 3 4\t1*2*3*4"
COMMAND = sys.executable, "-m", "pocket24", "check", "--batch", "-", "--json"


def test_one_line_says_what_was_taken(batch):
    text = "Week 1\nname,hand,target,answer\nAnn,1 2 3 4,10,1*2*3*4"
    assert batch("check", text) == (
        0,
        ["wrong_value"],
        [
            "pocket24: Took the hand from column 2 'hand'; the target from column 3 'target'; "
            "the answer from column 4 'answer'; skipped the heading up to line 2."
        ],
    )


def test_wrong_and_missing_answers_are_verdicts_and_exit_0(batch):
    text = "1 2 3 4\t1*2*3*4\n1 2 3 4\t1+2+3+4\n1 2 3 4\t\n1 2 3 4\n1 2 3 4\t4\n"
    verdicts = ["wrong_value", "correct", "syntax", "syntax", "wrong_cards"]
    assert batch("check", text, "--target", "10")[:2] == (0, verdicts)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 2 3\t1+2+3", "target"),
        ("1 2 3 4 1*2*3*4", "before any answer"),
        ("8/(3-8/3)\t3 3 8 8", "not a hand"),
        ("hand\tanswer", "'hand' is not a card"),
        ("1" * 1010, "1,000"),
        ("1" * 100_010, "100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unreadable_row_is_reported_and_the_rest_run(batch, line, cause):
    status, verdicts, notes = batch("check", f"{GOOD}\n\n{line}\n{GOOD}\n")
    assert (status, verdicts) == (2, ["correct", "correct"])
    assert any("line 3:" in note and cause in note for note in notes)


@pytest.mark.parametrize(
    "slip", ["1 2 3", "3388", "AJQK", "3 3 8 eight", "l 2 3 4", "3h 3s 8d 10c", "0 0 0 0"]
)
def test_a_mistyped_first_hand_is_no_heading(batch, slip):
    status, hands, notes = batch("solve", f"{slip}\n1 2 3 4\n")
    assert (status, hands) == (2, [[1, 2, 3, 4]])
    assert "line 1:" in notes[-1]


@pytest.mark.parametrize(
    ("first", "late"),
    [
        ("1,2,3,4,1*2*3*4", "1,2,3,4,5,1+2+3+4+5"),
        (GOOD, "1 2 3 4\t\t1*2*3*4"),
        (
            '{"hand": "1 2 3 4", "solution": "1*2*3*4"}',
            '{"hand": "1 2 3 4", "solution": "1*2*3*4", "answer": "1+2"}',
        ),
    ],
)
def test_a_late_row_with_another_layout_is_reported(batch, first, late):
    status, verdicts, notes = batch("check", f"{first}\n" * SAMPLE_ROWS + late)
    assert (status, len(verdicts)) == (2, SAMPLE_ROWS)
    assert "does not fit the layout" in notes[-1]


@pytest.mark.parametrize("kind", ["text", "json lines"])
def test_memory_stays_flat(tmp_path, kind):
    path = tmp_path / "large.txt"
    row = json.dumps({"hand": [1, 2, 3, 4], "answer": "1" * 900})
    path.write_text((f"1 2 3 4\t{'1' * 900}\n" if kind == "text" else f"{row}\n") * 1500)
    entries = Batch(parse_arguments(["check", "--batch", str(path)]))
    tracemalloc.start()
    try:
        count = sum(1 for _ in entries)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 1500
    assert peak < 1_000_000


def test_people_see_whose_verdict_it_is_and_a_count(tmp_path, capsys):
    path = tmp_path / "answers.txt"
    path.write_text('=Ann,A 2 3 4,1+2+3+4\nBo,1 2 3,1*2*3\n"Cy\nLi",1 1 1 1,no solution\n')
    assert main(["check", "--batch", str(path)]) == 2
    assert capsys.readouterr().out.splitlines() == [
        "1 2 3 4\twrong_value\tThat makes 10, not 24.\tline 1: =Ann",
        "1 1 1 1\tcorrect\tCorrect: no solution makes 24.\tline 3: Cy Li",
        "1 of 2 correct. Rows that could not be read: 1.",
    ]


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16", "utf-8"])
def test_an_encoding_can_be_named(batch, encoding):
    text = "姓名,手牌,目標,答案\r\n小明,1 2 3 4,24,1×2×3×4\r\n"
    flags = "--encoding", encoding
    assert batch("check", text, *flags, encoding=encoding)[:2] == (0, ["correct"])
    assert batch("check", text, *flags, encoding=encoding, field="other").results == [["小明"]]


@pytest.mark.parametrize("name", ["klingon", "hex", "utf-16", "ascii"])
def test_a_wrong_encoding_is_refused_by_name(batch, name):
    status, hands, [note] = batch("solve", "1 2 3 4,小明", "--encoding", name)
    assert (status, hands) == (2, [])
    assert name in note
    assert "--encoding" in note


def test_a_workbook_is_marked(tmp_path, capsys):
    book = Workbook()
    book.active.append(["Notes for the teacher"])
    sheet = book.create_sheet()
    for row in ["Class 3"], ["name", *"abcd", "answer"], ["Ann", 3, 3, 8, 8.0, "=8/(3-8/3)"]:
        sheet.append(row)
    book.save(path := tmp_path / "class.xlsx")
    assert main(["check", "--batch", str(path)]) == 0
    assert capsys.readouterr().out.endswith("line 3: Ann\n1 of 1 correct.\n")


def test_a_target_that_is_a_formula_with_no_value_is_not_taken_for_24(tmp_path, capsys):
    book = Workbook()
    for row in ["hand", "target"], ["1 2 3 4", 10], ["1 2 3 4", "=B2"]:
        book.active.append(row)
    book.save(path := tmp_path / "class.xlsx")
    assert main(["solve", "--batch", str(path)]) == 2
    assert "line 3: '=B2' is not a target" in capsys.readouterr().err


@pytest.mark.parametrize("lesson", range(1, len(LESSONS) + 1))
def test_every_sheet_s_key_is_correct(batch, capsys, lesson):
    main(["sheet", "--lesson", str(lesson), "--hands", "4", "--seed", "1", "--json"])
    assert batch("check", capsys.readouterr().out)[:2] == (0, ["correct"] * 4)


def test_what_solve_prints_is_read_back_with_its_rules(batch, tmp_path, capsys):
    (path := tmp_path / "hands.txt").write_text("3 3 8 8 24\n1 2 3 4 24\n2 5 9 10")
    main(["solve", "--batch", str(path), "--json", "--all", "--target-last", "--whole", "--subset"])
    assert batch("check", capsys.readouterr().out)[:2] == (0, ["correct"] * 3)


@pytest.mark.parametrize("line", [GOOD, '{"hand": [1, 2, 3, 4], "answer": "1*2*3*4"}'])
def test_each_result_comes_before_the_next_line_is_sent(line):
    with subprocess.Popen(COMMAND, stdin=PIPE, stdout=PIPE, text=True) as process:
        for number in 1, 2:
            print(line, file=process.stdin, flush=True)
            assert select([process.stdout], [], [], 60)[0]
            assert json.loads(process.stdout.readline())["line"] == number
        process.communicate("")
    assert process.returncode == 0


def test_in_a_pipe_a_row_with_only_a_key_settles_nothing():
    key = {"hand": "1 2 3 4", "solution": "1*2*3*4"}
    text = "\n".join(map(json.dumps, [key, key | {"answer": "1+2+3+4", "target": 11}]))
    out = subprocess.run(COMMAND, input=text, capture_output=True, text=True, check=True).stdout
    assert [json.loads(line)["verdict"] for line in out.splitlines()] == ["syntax", "wrong_value"]


def test_a_scrambled_file_never_crashes(batch):
    rng = random.Random(1)
    pieces = [*'\n\n\t,,;|""[]{}: 0T', "1,2,3,4", "3 3 8 8", '"hand"', "a,b,c,d\n", "hand,answer\n"]
    flags = [[], [], ["--target-last"], ["--hand-column", "2"], ["--target-column", "1"]]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randrange(25)))
        status, _results, notes = batch(rng.choice(["solve", "check"]), text, *rng.choice(flags))
        assert status == 0 or notes, text
