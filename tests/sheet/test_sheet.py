"""`pocket24 sheet`, as a teacher or a program runs it."""

import json
import re
from html import unescape
from statistics import geometric_mean

import pytest

from pocket24 import check, difficulty
from pocket24.assignment.choices import MAX_HANDS, MAX_VERSIONS, Assignment
from pocket24.assignment.code import code_of
from pocket24.assignment.pools import pool_for
from pocket24.cli import main
from pocket24.modes.learn.lessons import LESSONS
from pocket24.sheet.options import LONGEST_TITLE
from pocket24.sheet.printing import qr_svg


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


def hands_at(level):
    return [listed.puzzle.hand for listed in pool_for(Assignment(0, level=level))]


def test_the_levels_are_the_quarters_of_the_solvable_hands():
    levels = [hands_at(level) for level in (1, 2, 3, 4)]
    assert [len(level) for level in levels] == [340, 341, 340, 341]
    hands = [hand for level in levels for hand in level]
    assert len(set(hands)) == 1362
    seconds = [geometric_mean(map(difficulty, level[::10])) for level in levels]
    assert seconds == sorted(seconds)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_class_gets_different_sets_of_the_level_with_right_solutions(versions, level):
    sets = versions("--hands", 20, "--versions", 30, "--level", level, "--seed", 1)
    assert [version["version"] for version in sets] == list(range(1, 31))
    assert len({frozenset(hands_of(version)) for version in sets}) == 30
    pool = set(hands_at(level))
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
        assert check(hand, solution or "no solution", target=target)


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
    assert "If it can&#39;t be done" in pages
    assert key.count("No solution") == sum(unsolvable)


def test_even_sheets_of_one_hand_all_differ(versions):
    sets = versions("--hands", 1, "--versions", MAX_VERSIONS, "--level", 4)
    assert len({hands_of(version)[0] for version in sets}) == MAX_VERSIONS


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
    assert unescape(re.search("<h1>([^<]*)</h1>", html)[1]) == title
    assert "<script" not in html


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("flags", [(), ("--lesson", 1), ("--lesson", 18)])
def test_a_chinese_sheet_has_no_english(written, language, flags):
    body = written("--language", language, "--versions", 2, *flags).partition("<body>")[2]
    assert not re.findall("[A-Za-z]{2,}", re.sub("<.*?>", " ", body))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hands", str(MAX_HANDS + 1)], f"1 to {MAX_HANDS}"),
        (["--hands", "0"], f"1 to {MAX_HANDS}"),
        (["--versions", "9" * 30], f"1 to {MAX_VERSIONS}"),
        (["--level", "5"], "1 to 4"),
        (["--lesson", "0"], f"1 to {len(LESSONS)}"),
        (["--lesson", "1", "--level", "1"], "not both"),
        (["--lesson", "1", "--hands", "19"], "only 18 such hands"),
        (["--title", "x" * (LONGEST_TITLE + 1)], f"{LONGEST_TITLE} characters"),
        (["--output", "missing/sheet.html"], "No such file"),
        (["--output", "sheet.PDF"], "Save as PDF"),
        (["--lesson", "1", "--lesson", "2"], "--lesson is given twice"),
        (["--lesson", "1", "--hands", "18", "--versions", "2"], "versions: the most is 1"),
        (["--lesson", "1", "--cards", "3"], "its own cards"),
        (["--code", "270002024"], "Check each digit"),
        (["--code", "270002023", "--hands", "5"], "Leave out --hands"),
        (["--site", "javascript:alert(1)"], "https://"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(capsys, tmp_path, flags, cause):
    assert main(["sheet", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_printed_code_repeats_the_sheet_and_is_the_same_in_every_version(versions, written):
    first = written("--lesson", 7, "--versions", 3, "--minutes", 15)
    (code,) = set(re.findall(r"Code ([\d ]+\d)", first))
    assert written("--code", code) == first
    assert {version["code"] for version in versions("--code", code)} == {code.replace(" ", "")}
    assert "Time limit: 15 min" in first


def test_each_version_has_a_qr_code_of_its_link(written):
    html = written(
        "--code", code := code_of(Assignment(1, 5, 2)), "--site", "https://a.example/24/"
    )
    for version in 1, 2:
        assert qr_svg(f"https://a.example/24/#code={code}&version={version}") in html


@pytest.mark.parametrize(
    "flags", [(3,), (3, "--dealt-target"), (4, "--dealt-target"), (5, "--level", 4), (6,)]
)
def test_other_kinds_of_puzzle_have_a_right_key(versions, written, flags):
    flags = "--hands", 3, "--seed", 1, "--cards", *flags
    for problem in versions(*flags)[0]["hands"]:
        hand, answer = problem.pop("hand"), problem.pop("solution")
        assert check(hand, answer, **problem)
        assert problem.get("whole", False) == problem.get("subset", False) == (len(hand) == 6)
    assert written(*flags).count('class="card') == 3 * flags[5]
