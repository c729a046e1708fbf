from statistics import median

import pytest

from pocket24.arithmetic.cards import sorted_hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.settings import Settings
from pocket24.modes.findall.rules import FindAll
from pocket24.modes.practice.rules import Practice
from support.rounds import answered, enter, no_review, play


def practice(grade=1, highest=13, target=24, cards=4):
    settings = Settings(
        practice_cards=cards, practice_grade=grade, practice_highest=highest, practice_target=target
    )
    return Practice.new(24, settings)


def test_practice_has_no_clock_and_no_end_and_counts_only_hands_with_no_hint():
    game = practice()
    for _ in range(5):
        game = game.after(game.deal(no_review).skipped())
    round_ = game.deal(no_review)
    game = game.after(answered(round_.hinted())).after(answered(round_, after_ms=3_600_000))
    assert (round_.limit_ms, game.over, game.solved) == (None, False, 1)


def test_practice_deals_the_chosen_cards_and_target():
    rounds = [round_ for _, round_ in play(practice(highest=99, target=100), 30)]
    assert all(round_.target == 100 and answered(round_).ending == "solved" for round_ in rounds)
    assert 90 < max(max(round_.hand) for round_ in rounds) <= 99


def test_a_higher_grade_deals_harder_hands():
    easy, medium, hard, expert = (
        median(difficulty(round_.hand) for _, round_ in play(practice(grade), 60))
        for grade in (1, 2, 3, 4)
    )
    assert easy < medium < hard < expert


def test_a_target_out_of_reach_is_known_beforehand():
    assert practice(highest=13, target=997).can_make_target
    hopeless = practice(highest=4, target=997)
    assert not hopeless.can_make_target
    assert answered(hopeless.deal(no_review)).ending == "no_solution"


def test_a_small_deck_goes_round_in_full_and_then_again():
    count = len(hands_making(24, 4))
    hands = [sorted_hand(round_.hand) for _, round_ in play(practice(highest=4), 2 * count)]
    assert len(set(hands[:count])) == count
    assert len(set(hands[count:])) >= count - 2


def test_a_missed_hand_comes_back_every_third_round_until_it_is_solved():
    missed = (3, 3, 8, 8)
    waiting = {(24, 13): [missed]}
    game, came_back = practice(), []
    for number in range(1, 13):
        round_ = game.deal(lambda target, highest: waiting[target, highest])
        if sorted_hand(round_.hand) == missed:
            assert round_.remark.english == "Try this one again"
            came_back.append(number)
        if number == 6:
            waiting[24, 13] = []
        game = game.after(round_.skipped())
    assert came_back == [3, 6]


def test_the_hand_whose_solution_was_just_shown_is_not_reviewed():
    *_, (game, _) = play(practice(), 3, lambda round_: round_.skipped())
    round_ = game.deal(lambda target, highest: [game.last, (3, 3, 8, 8)])
    assert sorted_hand(round_.hand) == (3, 3, 8, 8)


def test_find_all_deals_new_hands_with_several_solutions_and_scores_each():
    *earlier, (game, _) = play(FindAll.new(24, Settings()), 41)
    rounds = [round_ for _, round_ in earlier]
    assert all(round_.wanted == len(solutions_of(round_.puzzle)) > 1 for round_ in rounds)
    assert len({sorted_hand(round_.hand) for round_ in rounds}) == 40
    assert game.score == sum(round_.wanted for round_ in rounds)


def test_find_all_keeps_the_finds_of_a_hand_that_is_given_up_but_not_of_a_hinted_one():
    game = FindAll.new(24, Settings())
    round_ = game.deal(no_review)
    one_found = enter(round_, round_.unfound()[0].text)
    assert game.after(one_found.skipped()).score == 1
    assert game.after(answered(one_found.hinted())).score == 0


@pytest.mark.parametrize("cards", [3, 5])
@pytest.mark.parametrize("grade", [0, 1, 4])
@pytest.mark.parametrize(("highest", "target"), [(4, 24), (13, 24), (13, 720), (100, 100)])
def test_three_and_five_cards_can_always_be_solved(cards, grade, highest, target):
    game = practice(cards=cards, grade=grade, highest=highest, target=target)
    for _, round_ in play(game, 3):
        assert len(set(round_.cards)) == cards
        assert max(round_.hand) <= highest
        assert round_.surely_solvable
        assert round_.unfound()
