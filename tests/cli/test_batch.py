import json
import tracemalloc
from typing import NamedTuple

import pytest

from pocket24.cli import main
from pocket24.cli.batch import MAX_HEADINGS, MAX_LINE, run_batch


class Outcome(NamedTuple):
    status: int
    results: list
    notes: list


@pytest.fixture
def batch(tmp_path, capsys):
    """Runs a command on some text. The results are solve's hands, or check's verdicts."""

    def run(command, text, *flags, encoding="utf-8", field=None):
        path = tmp_path / "batch.txt"
        path.write_bytes(text.encode(encoding))
        status = main([command, "--batch", str(path), "--json", *flags])
        out, err = capsys.readouterr()
        field = field or {"solve": "hand", "check": "verdict"}[command]
        results = [json.loads(line)[field] for line in out.splitlines()]
        return Outcome(status, results, err.splitlines())

    return run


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


@pytest.mark.parametrize("length", [1010, MAX_LINE - 1, MAX_LINE, 2 * MAX_LINE, 50 * MAX_LINE + 7])
def test_an_overlong_line_names_the_limit_and_spares_the_next(batch, length):
    text = "1 2 3 4\t1*2*3*4".ljust(length) + "\n1 2 3 4\t1*2*3*4\n"
    assert batch("check", text) == (0, ["syntax", "correct"], [])
    assert "1,000" in batch("check", text, field="message").results[0]
    status, hands, [note] = batch("solve", "1" * length + "\n1 2 3 4\n")
    assert (status, hands) == (2, [[1, 2, 3, 4]])
    assert "1,000" in note


def test_memory_stays_flat(tmp_path, capfd):
    path = tmp_path / "large.txt"
    path.write_text("1 2 3 4\t" + "(" * 5_000_000 + "\n" + f"1 2 3 4\t{'1' * 900}\n" * 3000)
    tracemalloc.start()
    try:
        status = run_batch(str(path), lambda hand, answer: "seen")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (status, capfd.readouterr().out.count("seen")) == (0, 3001)
    assert peak < 1_000_000


def test_people_see_which_hand_a_verdict_is_for(tmp_path, capsys):
    path = tmp_path / "answers.txt"
    path.write_text("A 2 3 4\t1+2+3+4\n")
    assert main(["check", "--batch", str(path)]) == 0
    assert capsys.readouterr().out == "1 2 3 4\twrong_value\tThat makes 10, not 24.\n"
