"""`pocket24 sheet`, as a teacher or a program runs it."""

import json
import re
from html import escape
from statistics import geometric_mean

import pytest

from pocket24 import check, difficulty
from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.cli import main
from pocket24.modes.learn.lessons import LESSONS
from pocket24.sheet.options import (
    LONGEST_TITLE,
    MOST_HANDS,
    MOST_VERSIONS,
    SheetError,
    SheetOptions,
)
from pocket24.sheet.pools import level_pool
from pocket24.sheet.versions import deal_versions


@pytest.fixture(autouse=True)
def _in_an_empty_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def versions(capsys):
    def run(*flags):
        assert main(["sheet", "--json", *map(str, flags)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def written(capsys, tmp_path):
    def run(*flags):
        assert main(["sheet", "--output", "sheet.html", *map(str, flags)]) == 0
        assert "sheet.html" in capsys.readouterr().out
        return (tmp_path / "sheet.html").read_text(encoding="utf-8")

    return run


def hands_of(version):
    return [tuple(sorted(problem["hand"])) for problem in version["hands"]]


def test_the_levels_are_the_quarters_of_the_solvable_hands():
    levels = [[puzzle.hand for puzzle in level_pool(level).puzzles] for level in (1, 2, 3, 4)]
    assert [len(level) for level in levels] == [340, 341, 340, 341]
    hands = [hand for level in levels for hand in level]
    assert len(set(hands)) == 1362
    seconds = [round(difficulty(hand), 6) for hand in hands]
    assert seconds == sorted(seconds)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_class_gets_different_sets_of_the_level_with_right_solutions(versions, level):
    sets = versions("--hands", 20, "--versions", 30, "--level", level, "--seed", 1)
    assert [version["version"] for version in sets] == list(range(1, 31))
    assert len({frozenset(hands_of(version)) for version in sets}) == 30
    pool = {puzzle.hand for puzzle in level_pool(level).puzzles}
    for version in sets:
        assert len(set(hands_of(version)) & pool) == 20
        for problem in version["hands"]:
            assert check(problem["hand"], problem["solution"]).verdict == "correct"
    predicted = [geometric_mean(map(difficulty, hands_of(version))) for version in sets]
    assert max(predicted) / min(predicted) < 1.05


@pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))
def test_a_class_gets_a_lessons_hands_solved_with_its_signs(versions, number):
    lesson, sets = LESSONS[number - 1], versions("--lesson", number, "--versions", 30, "--seed", 1)
    assert len({frozenset(hands_of(version)) for version in sets}) == 30
    assert {len(set(hands_of(version))) for version in sets} == {10}
    for problem in sets[0]["hands"]:
        hand, target, solution = problem.values()
        assert max(hand) <= lesson.highest
        assert target in lesson.targets
        assert solution or lesson.bluffs
        assert set(re.findall("[-+*/]", solution or "")) <= set(lesson.operators)
        assert judge_answer(Puzzle(tuple(hand), target), solution or "no solution")


def test_an_early_lessons_sheet_asks_only_for_what_has_been_taught(written):
    html = written("--lesson", 2, "--seed", 1)
    assert "Make the number after the = sign. Use each card once, with + −." in html
    assert "Take the small one away" in html
    assert html.count('class="card') == 2 * 10
    assert written("--lesson", 2, "--seed", 1) == html


def test_hands_with_no_solution_are_announced_and_mixed_in(versions, written):
    flags = "--lesson", 18, "--seed", 1
    unsolvable = [problem["solution"] is None for problem in versions(*flags)[0]["hands"]]
    assert unsolvable != sorted(unsolvable)
    pages, key = written(*flags).split('class="key"')
    assert "If it can&#x27;t be done" in pages
    assert key.count("No solution") == sum(unsolvable)


def test_even_sheets_of_one_hand_all_differ(versions):
    sets = versions("--hands", 1, "--versions", MOST_VERSIONS, "--level", 4)
    assert len({hands_of(version)[0] for version in sets}) == MOST_VERSIONS


def test_the_printed_seed_repeats_the_sheet(written):
    first = written("--level", 2, "--versions", 2)
    seed = re.search(r"Seed (\d+)", first)[1]
    assert written("--level", 2, "--versions", 2, "--seed", seed) == first
    assert written("--level", 2, "--versions", 2, "--seed", int(seed) + 1) != first


def test_a_seed_on_paper_deals_what_it_always_did(versions):
    (version,) = versions("--hands", 3, "--seed", 1)
    assert hands_of(version) == [(2, 4, 4, 12), (1, 3, 4, 7), (1, 4, 5, 6)]


def test_the_pages_and_the_key_hold_the_hands_of_the_json(versions, written):
    flags = "--hands", 13, "--versions", 2, "--seed", 7
    pages, key = written(*flags).split('class="key"')
    problems = [problem for version in versions(*flags) for problem in version["hands"]]
    cards = [str(value) for problem in problems for value in problem["hand"]]
    assert re.findall(r"<b>(\d+)</b>", pages) == cards
    answers = re.findall(r"<b>(.*?) = 24</b>", key)
    for problem, answer in zip(problems, answers, strict=True):
        assert check(problem["hand"], answer).verdict == "correct"
        assert answer not in pages


def test_with_no_flags_it_writes_one_file_that_loads_nothing(tmp_path):
    assert main(["sheet"]) == 0
    (path,) = tmp_path.glob("worksheet-*.html")
    assert not re.search(r'<script|<link|src=|url\(|href="[^#]', path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("title", ["</title><script>alert(1)</script>", '{0} & "%s"', "三年级"])
def test_a_title_stays_text(written, title):
    html = written("--title", title)
    assert f"<h1>{escape(title)}</h1>" in html
    assert "<script" not in html


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("flags", [(), ("--lesson", 1), ("--lesson", 18)])
def test_a_chinese_sheet_has_no_english(written, language, flags):
    body = written("--language", language, "--versions", 2, *flags).partition("<body>")[2]
    assert not re.findall("[A-Za-z]{2,}", re.sub("<.*?>", " ", body))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hands", str(MOST_HANDS + 1)], f"1 to {MOST_HANDS}"),
        (["--hands", "0"], f"1 to {MOST_HANDS}"),
        (["--versions", "9" * 30], f"1 to {MOST_VERSIONS}"),
        (["--level", "5"], "1 to 4"),
        (["--lesson", "0"], f"1 to {len(LESSONS)}"),
        (["--lesson", "1", "--level", "1"], "not both"),
        (["--lesson", "1", "--hands", "19"], "only 18 such hands"),
        (["--title", "x" * (LONGEST_TITLE + 1)], f"{LONGEST_TITLE} characters"),
        (["--output", "missing/sheet.html"], "No such file"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(capsys, tmp_path, flags, cause):
    assert main(["sheet", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_pool_that_is_too_small_says_how_small():
    pool = level_pool(1)
    pool = pool._replace(puzzles=pool.puzzles[:4])
    with pytest.raises(SheetError, match="only 4 such hands"):
        deal_versions(SheetOptions(1, hands=5), pool)
    with pytest.raises(SheetError, match="versions: the most is 4"):
        deal_versions(SheetOptions(1, hands=2, versions=5), pool)
