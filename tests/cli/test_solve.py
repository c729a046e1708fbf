import json

import pytest

from pocket24 import difficulty
from pocket24.cli import main


@pytest.fixture
def solved(capsys):
    def run(*words):
        status = main(["solve", *words, "--json"])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_people_get_the_solution_and_its_steps(capsys):
    assert main(["solve", "3", "3", "8", "8"]) == 0
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[1:5] == ["8/(3-8/3) = 24", "8÷3 = 8/3", "3−8/3 = 1/3", "8÷(1/3) = 24"]
    assert lines[5:] == ["Technique: fractions (1/3)"]


def test_each_listed_solution_has_its_techniques(solved):
    result = solved("3 5 6 8", "--all")[1]
    assert len(result["techniques"]) == len(result["solutions"]) > 1
    assert solved("3 5 6 8")[1]["techniques"] == [["make_one", "factor_pair"]]


def test_json_keeps_the_order_of_the_cards(solved):
    assert solved("8 3 8 3") == (
        0,
        {
            "hand": [8, 3, 8, 3],
            "target": 24,
            "solvable": True,
            "solutions": ["8/(3-8/3)"],
            "techniques": [["fraction"]],
            "difficulty": pytest.approx(difficulty("3 3 8 8"), abs=0.01),
        },
    )


def test_no_solution_exits_1(solved, capsys):
    unsolved = {"hand": [1, 1, 1, 1], "solvable": False, "solutions": [], "difficulty": None}
    nearest = {"solution": "1+1+1+1", "value": 4}
    assert solved("1 1 1 1") == (1, unsolved | {"target": 24, "techniques": [], "nearest": nearest})
    assert main(["solve", "1 1 1 1"]) == 1
    assert "no solution" in capsys.readouterr().out


def test_six_numbers_under_the_rules_of_countdown(solved, capsys):
    rules = "--whole", "--subset", "--target"
    status, result = solved("25 50 75 100 3 6", *rules, "150")
    assert (status, result["solutions"], result["difficulty"]) == (0, ["25*6"], None)
    assert solved("1 1 2 2 3 3", *rules, "999")[1]["nearest"]["value"] == 81
    assert main(["solve", "7 9", *rules, "7"]) == 0
    assert capsys.readouterr().out == "7 9: 1 solution.\n7 = 7\n"
    assert solved("7 9", *rules, "7")[1]["solutions"] == ["7"]


def test_the_time_says_whose_it_is(capsys):
    main(["solve", "3 3 8 8"])
    assert "predicted for the enthusiasts of 4nums.com" in capsys.readouterr().out


def test_all_lists_the_best_first(solved):
    every = solved("2 4 8 10", "--all")[1]["solutions"]
    assert len(every) == 11
    assert solved("2 4 8 10")[1]["solutions"] == every[:1]


def test_another_target_is_marked_as_extrapolated(capsys):
    assert main(["solve", "1 1 1 1", "--target", "4"]) == 0
    out = capsys.readouterr().out
    assert "1+1+1+1 = 4" in out
    assert "extrapolated" in out


@pytest.mark.parametrize(
    "words",
    [
        ["a", "10", "Q", "k"],
        ["1,", "10,", "12,", "13"],
        ["Ａ，１０，Ｑ，Ｋ"],
        ["1", "10", "--all", "12", "13"],
        ["--target=24", "[1, 10, 12, 13]"],
    ],
)
def test_hands_as_people_type_them(solved, words):
    assert solved(*words)[1]["hand"] == [1, 10, 12, 13]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Give a hand"),
        ("1 2 3", "unless a target is given"),
        ("1 2 3 101", "1 to 100"),
        ("1 2 3 4 --target-last", "--batch"),
        ("-1 2 3 4", "'-1' is not a card"),
        ("1 2 3 4 --target 0", "1 to 999"),
        ("1 2 3 4 --target -5", "1 to 999"),
        ("1 2 3 4 --target 2.5", "1 to 999"),
        ("1 2 3 4 --target 1000", "1 to 999"),
        ("1 2 3 4 --batch -", "not both"),
    ],
)
def test_refusals_name_the_rule(capsys, line, cause):
    assert main(["solve", *line.split()]) == 2
    assert cause in capsys.readouterr().err
