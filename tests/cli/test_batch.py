import json
import subprocess
import sys
import tracemalloc
from select import select
from subprocess import PIPE

import pytest

from pocket24.cli import main
from pocket24.cli.batch import Batch
from pocket24.cli.batch.lines import MAX_LINE
from pocket24.cli.batch.reader import MAX_HEADINGS


@pytest.mark.parametrize(
    "text",
    [
        "3 3 8 8\n1 1 1 1",
        "\ufeff3 3 8 8\r\n\r\n \t\r\n1 1 1 1\r\n",
        "3 3 8 8\r1 1 1 1\r",
        "3,3,8,8\n,,,\n1;1;1;1;\n",
        "3\t3\t8\t8\n\t1 1\t1 1\n",
        '"3,3,8,8",hard\n1 1 1 1\t12\tnone\n',
        "[3, 3, 8, 8]\n１，１，１，１\n",
    ],
)
def test_a_hand_a_line_in_order(batch, text):
    assert batch("solve", text) == (0, [[3, 3, 8, 8], [1, 1, 1, 1]], [])


@pytest.mark.parametrize(
    "line",
    [
        "3 3 8 8\t8/(3-8/3)",
        "3,3,8,8\t8/(3-8/3)\tmine; at last, yes",
        "3\t3\t8\t8\t8/(3-8/3)",
        "3,3,8,8;8/(3-8/3)",
        "3 3 8 8 | 8/(3-8/3)",
        "| 3 3 8 8 | 8/(3-8/3) |",
        "3 3 8 8,8/(3-8/3),hard; slow",
        "3,3,8,8,8/(3-8/3),1",
        '"3, 3, 8, 8", "8/(3-8/3)"',
        "３　３　８　８，８÷（３−８÷３）",
    ],
)
def test_the_ways_to_split_a_check_line(batch, line):
    assert batch("check", line) == (0, ["correct"], [])


def test_wrong_and_missing_answers_are_verdicts_and_exit_0(batch):
    text = "1 2 3 4\t1*2*3*4\n1 2 3 4\t1+2+3+4\n1 2 3 4\t\n1 2 3 4\n1 2 3 4\t4\n"
    verdicts = ["wrong_value", "correct", "syntax", "syntax", "wrong_cards"]
    assert batch("check", text, "--target", "10") == (0, verdicts, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 2 3\t1+2+3", "not 3"),
        ("1,2,3,4,5,1+2+3+4+5", "not 5"),
        ("1,2,3,4,5;1+2+3+4+5", "not 5"),
        ("1 2 3 4 1*2*3*4", "a tab before any answer"),
        ("8/(3-8/3)\t3 3 8 8", "four cards first"),
        ("(1,2,3,4)  (1,1,1,1)", "not 8. Put each hand on a line of its own"),
        ("hand\tanswer", "'hand' is not a card"),
    ],
)
def test_an_unreadable_hand_is_reported_and_the_rest_run(batch, line, cause):
    good = "1 2 3 4\t1*2*3*4"
    status, verdicts, [note] = batch("check", f"{good}\n\n{line}\n{good}\n")
    assert (status, verdicts) == (2, ["correct", "correct"])
    assert "line 3:" in note
    assert cause in note


@pytest.mark.parametrize(
    "heading", ["hand", "24 game", "c1,c2,c3,c4", "# Saved 2025-01-05", "手牌", "Hands\n\nhand"]
)
def test_a_heading_is_skipped_with_a_note(batch, heading):
    status, hands, notes = batch("solve", f"{heading}\n1 2 3 4\n")
    assert (status, hands) == (0, [[1, 2, 3, 4]])
    assert "line 1: skipped" in notes[0]


@pytest.mark.parametrize(
    "slip", ["1 2 3", "3388", "AJQK", "3 3 8 eight", "l 2 3 4", "3h 3s 8d 10c", "0 0 0 0"]
)
def test_a_mistyped_first_hand_is_no_heading(batch, slip):
    status, hands, [note] = batch("solve", f"{slip}\n1 2 3 4\n")
    assert (status, hands) == (2, [[1, 2, 3, 4]])
    assert "four cards" in note


def test_a_file_of_prose_is_not_all_headings(batch):
    assert batch("solve", "some words\n" * (MAX_HEADINGS + 1)).status == 2


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_named(batch, encoding):
    status, verdicts, notes = batch("check", "1 2 3 4\t1×2×3×4", encoding=encoding)
    assert (status, verdicts) == (2, [])
    assert "not UTF-8" in notes[0]
    assert "--encoding" in notes[0]


@pytest.mark.parametrize("length", [1010, MAX_LINE - 1, MAX_LINE, 2 * MAX_LINE, 50 * MAX_LINE + 7])
def test_an_overlong_line_names_the_limit_and_spares_the_next(batch, length):
    text = "1 2 3 4\t1*2*3*4".ljust(length) + "\n1 2 3 4\t1*2*3*4\n"
    assert batch("check", text) == (0, ["syntax", "correct"], [])
    assert "1,000" in batch("check", text, field="message").results[0]
    status, hands, [note] = batch("solve", "1" * length + "\n1 2 3 4\n")
    assert (status, hands) == (2, [[1, 2, 3, 4]])
    assert "1,000" in note


@pytest.mark.parametrize("kind", ["text", "json"])
def test_memory_stays_flat(tmp_path, kind):
    path = tmp_path / "large.txt"
    if kind == "json":
        path.write_text(json.dumps([{"hand": [1, 2, 3, 4], "answer": "1" * 900}] * 1501))
    else:
        path.write_text("1 2 3 4\t" + "(" * 5_000_000 + "\n" + f"1 2 3 4\t{'1' * 900}\n" * 1500)
    tracemalloc.start()
    try:
        count = sum(1 for _ in Batch(str(path), None, with_answers=True))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 1501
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
    text = "姓名,手牌,答案\r\n小明,1 2 3 4,1×2×3×4\r\n"
    flags = "--encoding", encoding
    assert batch("check", text, *flags, encoding=encoding)[:2] == (0, ["correct"])
    assert batch("check", text, *flags, encoding=encoding, field="other").results == [["小明"]]


@pytest.mark.parametrize("name", ["klingon", "hex", "utf-16", "ascii"])
def test_a_wrong_encoding_is_refused_by_name(batch, name):
    status, hands, [note] = batch("solve", "1 2 3 4,小明", "--encoding", name)
    assert (status, hands) == (2, [])
    assert name in note
    assert "--encoding" in note


def test_each_result_comes_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "pocket24", "solve", "--batch", "-", "--json"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        lines = ["3 3 8 8", '{"hand": [3, 3, 8, 8]}', '["3", "3", "8", "8"]', "[[3, 3, 8, 8],"]
        for number, line in enumerate(lines, 1):
            print(line, file=process.stdin, flush=True)
            assert select([process.stdout], [], [], 60)[0], line
            assert json.loads(process.stdout.readline())["line"] == number
        process.communicate("[1, 1, 1, 1]]")
    assert process.returncode == 0
