"""Learn's lessons, their hands and their stars."""

from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from pocket24.arithmetic.cards import sorted_hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.expression import evaluate, fold, parse
from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import is_solvable
from pocket24.arithmetic.techniques import Technique, best_technique, method_of
from pocket24.game.guide import next_cue, with_a_slip
from pocket24.modes.learn import hands
from pocket24.modes.learn.conditions import HARDEST_SECONDS
from pocket24.modes.learn.lessons import CHAPTER_LENGTH, CHAPTERS, LESSONS
from pocket24.modes.learn.rules import Learn
from pocket24.modes.learn.shapes import filled, fillings
from support.rounds import answered, no_review, play, round_of, tap

BY_NAME = {lesson.name: lesson for lesson in LESSONS}
every_lesson = pytest.mark.parametrize("name", BY_NAME)


@cache
def tasks(name):
    return list(hands.tasks(BY_NAME[name], Random(24)))


def game_at(name, seed=1, **fields):
    number = list(BY_NAME).index(name) + 1
    return Learn(seed=seed, entry="type", number=number, **{"stage": "hands"} | fields)


def after(game, *endings):
    for end in endings:
        game = game.after(end(game.deal(no_review)))
    return game


def skipped(round_):
    return round_.skipped()


def hinted(round_):
    return answered(round_.hinted())


@pytest.mark.parametrize("shape", ["_*_", "(_+_)*_", "_*_-_*_", "_*(_+_+_)", "(_-_)*_-_"])
def test_a_shape_is_filled_with_all_the_hands_that_a_search_would_find(shape):
    deck = range(2, 8)
    every = product(deck, repeat=shape.count("_"))
    found = {cards for cards in every if evaluate(parse(filled(shape, cards).text)) == 20}
    filling = set(fillings(shape, deck, 20))
    assert filling <= found
    assert set(map(sorted_hand, filling)) == set(map(sorted_hand, found)) != set()


def test_the_chapters_hold_every_lesson_under_a_name_of_its_own():
    assert len(BY_NAME) == len(LESSONS) == len(CHAPTERS) * CHAPTER_LENGTH


@every_lesson
def test_each_hand_has_a_way_that_keeps_to_its_lesson(name):
    lesson = BY_NAME[name]
    assert len({task.hand for task in tasks(name)}) == len(tasks(name)) >= 16
    for hand, target, dealt_way in tasks(name)[::3]:
        way = hands.way_for(lesson, hand, target)
        if dealt_way is None:
            assert (lesson.bluffs, way, is_solvable(Puzzle(hand))) == (True, None, False)
            continue
        assert judge_answer(Puzzle(hand, target), way.text)
        assert all(step.operator in lesson.operators and step.value >= 0 for step in way.steps)
        assert lesson.technique in (None, method_of(way).technique)


@every_lesson
def test_no_hand_comes_twice_however_often_the_player_skips(name):
    rounds = [round_ for _game, round_ in play(game_at(name, stage="example"), 16, skipped)]
    assert len({sorted_hand(round_.hand) for round_ in rounds}) == 16


def test_a_lesson_that_has_dealt_all_its_hands_deals_on():
    dealt = [sorted_hand(round_.hand) for _game, round_ in play(game_at("plus"), 40, skipped)]
    assert len(set(dealt[:18])) == 18
    assert all(one != other for one, other in pairwise(dealt))


def test_the_first_lessons_add_one_card_at_a_time():
    sizes = [{len(task.hand) for task in tasks(lesson.name)} for lesson in LESSONS[:4]]
    assert sizes == [{2}, {2}, {3}, {4}]


def test_no_court_card_comes_before_its_lesson():
    assert max(max(task.hand) for lesson in LESSONS[:7] for task in tasks(lesson.name)) == 10
    assert all(max(task.hand) > 10 for task in tasks("court_cards"))


def test_the_lesson_on_fractions_has_just_the_hands_that_need_one():
    needing = {hand for hand in hands_making(24, 13) if best_technique(hand) == Technique.FRACTION}
    assert {task.hand for task in tasks("fraction")} == needing


def test_the_last_lesson_holds_the_hardest_hand_of_all():
    hardest = [task.hand for task in tasks("hardest")]
    assert max(hands_making(24, 13), key=difficulty) in hardest
    assert min(map(difficulty, hardest)) >= HARDEST_SECONDS


@every_lesson
def test_an_easier_hand_is_easier_than_the_one_it_replaces(name):
    def effort(round_):
        return difficulty(round_.hand, round_.target) or 1000 + sum(round_.hand)

    for seed in range(8):
        game = game_at(name, seed, stars=seed % 2)
        missed = game.deal(no_review)
        easier = replace(game.with_hand_seen(missed), easier=True).deal(no_review)
        # Lesson 1's easiest hands have none below them.
        assert effort(easier) < effort(missed) or name == "plus"
        assert sorted(easier.hand) != sorted(missed.hand)


@every_lesson
def test_the_lesson_s_way_in_another_order_is_still_the_lesson_s(name):
    def turned(left, operator, right):
        return f"({right}{operator}{left})" if operator in "+*" else f"({left}{operator}{right})"

    for way in filter(None, (task.way for task in tasks(name))):
        assert hands.follows(BY_NAME[name], Solution(fold(parse(way.text), str, turned))), way


@pytest.mark.parametrize(
    ("name", "answer", "follows"),
    [
        ("plus", "2+2", True),
        ("plus", "2*2", False),
        ("3x8", "8*(1+1+1)", True),
        ("3x8", "(1+3)*(2+4)", False),
        ("overshoot", "4*7-3-1", True),
        ("overshoot", "3*7+4-1", False),
    ],
)
def test_an_answer_follows_the_lesson_by_its_signs_and_its_idea(name, answer, follows):
    assert hands.follows(BY_NAME[name], Solution(answer)) == follows


@pytest.mark.parametrize(
    ("endings", "stars", "stage"),
    [
        ([answered] * 2, 2, "hands"),
        ([answered] * 3, 3, "passed"),
        ([skipped, hinted, answered, answered, answered], 3, "passed"),
        ([answered, answered, *[hinted] * 4], 2, "passed"),
        ([*[skipped] * 5, answered], 1, "passed"),
        ([answered, *[skipped] * 9], 1, "hands"),
        ([hinted] * 10, 0, "hands"),
    ],
)
def test_stars_are_for_hands_solved_alone(endings, stars, stage):
    game = after(game_at("times"), *endings)
    assert (game.stars, game.stage, game.over) == (stars, stage, False)


@pytest.mark.parametrize("seed", range(8))
def test_always_saying_no_solution_never_passes(seed):
    game = game_at("no_solution", seed)
    assert after(game, *[lambda round_: tap(round_, "0#")] * 12).stage == "hands"
    assert {is_solvable(round_.puzzle) for _game, round_ in play(game, 3)} == {True, False}


def test_a_test_takes_one_hand_from_each_lesson_and_forgives_no_hint():
    test = game_at("plus").at_test(7)
    assert [game.number for game, _round in play(test, 4)] == [5, 6, 7, 8]
    assert after(test, *[answered] * 4).stage == "passed"
    assert after(test, answered, hinted).stage == "failed"


@pytest.mark.parametrize("fields", [{"number": 0}, {"number": 21}, {"stars": 4}, {"misses": -1}])
def test_a_saved_game_out_of_range_is_refused(fields):
    assert game_at("plus").is_valid()
    assert not replace(game_at("plus"), **fields).is_valid()


@pytest.mark.parametrize("style", ["type", "merge"])
@pytest.mark.parametrize(
    ("hand", "way"),
    [((3, 8, 3, 8), "8/(3-8/3)"), ((10, 4, 10, 4), "(10*10-4)/4"), ((1, 1, 1, 2), None)],
)
def test_the_guide_leads_to_the_answer_from_a_slip_too(style, hand, way):
    way = way and Solution(way)
    round_ = with_a_slip(round_of(*hand, style=style), way)
    assert next_cue(round_, way).key == "*"
    for _press in range(16):
        round_ = round_ if round_.ending else tap(round_, next_cue(round_, way).key)
    assert round_.right


@pytest.mark.parametrize(
    ("style", "begun", "deletions"),
    [
        *(("type", keys, 0) for keys in ("#4A4", "6D2C#", "##4A", "#4A4#D2", "4C4A")),
        ("type", "4A4A", 2),
        ("type", "9", 1),
        *(("merge", keys, 0) for keys in ("3", "4D", "3D4", "1A22C", "1A2D")),
        ("merge", "1D2A", 2),
    ],
)
def test_the_guide_goes_on_from_any_right_start(style, begun, deletions):
    round_, keys = tap(round_of(4, 4, 6, 2, style=style), begun), ""
    while not round_.ending and len(keys) < 30:
        keys += next_cue(round_, Solution("(6/2)*(4+4)"), any_way=True).key
        round_ = tap(round_, keys[-1])
    assert round_.right
    assert keys.count("*") == deletions


def test_a_start_that_goes_below_zero_is_right_too():
    round_ = tap(round_of(1, 1, 4, 9), "#1B4#")
    assert next_cue(round_, Solution("(4-1)*(9-1)"), any_way=True).key == "C"
