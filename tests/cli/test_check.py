import json

import pytest

from pocket24.cli import main


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        (["3 3 8 8", "8/(3-8/3)"], "correct"),
        (["3", "3", "8", "8", "8/(3-8/3)"], "correct"),
        (["1,2,3,4", "1", "x", "2", "x", "3", "x", "4", "=", "24"], "correct"),
        (["1 2 3 4", "--target", "10", "1+2+3+4=10"], "correct"),
        (["1 2 3 4", "1+2+3+4"], "wrong_value"),
        (["3 8", "3", "x", "8", "--target", "24"], "correct"),
        (["3", "8", "5", "3*8", "--target", "24", "--subset"], "correct"),
        (["3 3 8 8", "8/(3-8/3)", "--whole"], "not_whole"),
        (["4 6 9 9", "4*6"], "wrong_cards"),
        (["3 3 4 6", "4*6/(3-3)"], "division_by_zero"),
        (["1 2 3 4", ""], "syntax"),
        (["1 1 5 5", "-1+5*5*1"], "correct"),
        (["1 1 5 5", "-(1-5*5)*1"], "correct"),
        (["1 1 5 5", "-a+5*5*a"], "correct"),
        (["1 1 5 5", "--1+5*5*1"], "wrong_value"),
        (["1 1 5 5", "--", "-1+5*5*1"], "correct"),
    ],
)
def test_the_verdict_sets_the_exit_status(capsys, words, verdict):
    assert main(["check", "--json", *words]) == (0 if verdict == "correct" else 1)
    assert json.loads(capsys.readouterr().out)["verdict"] == verdict


def test_json_has_the_exact_value(capsys):
    main(["check", "1 2 3 7", "7+1/3*2", "--json"])
    assert json.loads(capsys.readouterr().out) == {
        "verdict": "wrong_value",
        "value": "23/3",
        "message": "That makes 23/3, not 24.",
        "target": 24,
    }


def test_people_get_the_reason(capsys):
    assert main(["check", "1 2 3 4", "(1+2+3*4"]) == 1
    assert capsys.readouterr().out == "The open bracket '(' is never closed.\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "a hand and an answer"),
        (["3 3 8 8"], "a hand and an answer"),
        (["3", "3", "8", "8"], "a hand and an answer"),
        (["1 2 3", "1+2+3"], "not 3"),
        (["1 2 3 4 5", "1+2+3+4+5"], "not 5"),
        (["1 2 3 4", "1+2+3+4", "--batch", "-"], "not both"),
    ],
)
def test_refusals_name_the_cause(capsys, words, cause):
    assert main(["check", *words]) == 2
    assert cause in capsys.readouterr().err
