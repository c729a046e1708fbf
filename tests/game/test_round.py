import random

import pytest

from pocket24.arithmetic.expression import parse
from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import steps_of
from pocket24.arithmetic.solver import solutions_of
from pocket24.game import controls
from pocket24.game.hints import hints_for
from pocket24.game.stopwatch import Stopwatch
from pocket24.inputs.meanings import DELETE
from support.rounds import KEYS, after_key, enter, every_sum, round_of, said, tap

both_styles = pytest.mark.parametrize("style", ["type", "merge"])


@both_styles
@pytest.mark.parametrize(
    ("now", "ending", "spent"),
    [(19_999, "solved", 19_999), (20_000, "timeout", 20_000), (60_000, "timeout", 20_000)],
)
def test_an_answer_counts_only_before_the_deadline(style, now, ending, spent):
    round_ = enter(round_of(1, 2, 3, 4, style=style, limit_ms=20_000), "1*2*3*4", now)
    assert (round_.ending, round_.spent_ms) == (ending, spent)


def test_time_runs_out_with_no_key():
    round_ = round_of(1, 2, 3, 4, limit_ms=20_000)
    assert (round_.at(19_999).ending, round_.remaining_ms(19_999)) == (None, 1)
    assert (round_.at(20_000).verdict, round_.remaining_ms(25_000)) == ("timeout", 0)


def test_a_round_that_has_ended_stays_as_it_is():
    round_ = round_of(1, 2, 3, 4, limit_ms=20_000)
    for ended in enter(round_, "1*2*3*4", 19_999), round_.skipped(), tap(round_, "0#"):
        assert tap(ended, "*0#", 100) == ended.at(99_000) == ended


def test_a_pause_stops_the_clock():
    paused = round_of(1, 2, 3, 4, limit_ms=20_000).paused(5000)
    assert paused.at(90_000).remaining_ms(90_000) == 15_000
    assert paused.stopwatch.when_it_reads(20_000) is None
    resumed = paused.started(100_000)
    assert resumed.stopwatch.when_it_reads(20_000) == 115_000
    assert [resumed.at(now).ending for now in (114_999, 115_000)] == [None, "timeout"]


def test_a_key_stamped_before_the_start_takes_no_time():
    assert Stopwatch(700).started(1000).read(990) == 700


@pytest.mark.parametrize(
    ("keys", "verdict", "remark"),
    [
        ("3A3A4A6#", "wrong_value", "= 16, not 24"),
        ("3D4B3B6#", "wrong_value", "= −33/4, not 24"),
        ("4C6#", "wrong_cards", "Also use 3, 3"),
        ("4C7#", "wrong_cards", "7 is not a card"),
        ("33B4B6#", "wrong_cards", "33 is not a card"),
        ("123456789#", "wrong_cards", "123… is not a card"),
        ("4C6C4#", "wrong_cards", "One 4 too many"),
        ("4C6D#3B3##", "division_by_zero", "Can't divide by 0"),
        ("4CC6#", "syntax", "A number is missing"),
        ("#3A3#4#", "syntax", "A sign is missing"),
    ],
)
def test_a_wrong_answer_says_why_and_stays_while_the_clock_runs(keys, verdict, remark):
    before = tap(round_of(3, 3, 4, 6, limit_ms=20_000), keys[:-1])
    wrong = tap(before, "#", 1000)
    assert (wrong.verdict, said(wrong.remark), wrong.ending) == (verdict, remark, None)
    assert (wrong.entry, wrong.remaining_ms(3000)) == (before.entry, 17_000)
    assert tap(wrong, "*").remark is None


@both_styles
def test_no_solution_is_right_only_when_there_is_none(style):
    true = tap(round_of(1, 1, 1, 1, style=style), "0#", 3000)
    assert (true.verdict, true.right, true.spent_ms) == ("correct", True, 3000)
    false = tap(round_of(1, 2, 3, 4, style=style), "0#")
    assert (false.verdict, false.right) == ("missed_solution", False)


@both_styles
def test_a_claim_can_be_taken_back_and_star_then_pauses(style):
    start = round_of(1, 2, 3, 4, style=style)
    claiming = tap(start, "0")
    assert claiming.claiming
    assert controls.takes(claiming, DELETE)
    assert tap(claiming, "*") == start
    assert not controls.takes(start, DELETE)
    assert controls.takes(tap(start, "1"), DELETE)
    assert enter(claiming, "1*2*3*4").ending == "solved"


@both_styles
def test_random_keys_never_raise_and_only_right_answers_solve(style):
    rng = random.Random(24)
    endings = set()
    for _ in range(600):
        hand = rng.choices(range(1, rng.choice([3, 5, 14, 100])), k=4)
        target = rng.choice([1, 4, 24])
        round_ = round_of(*hand, style=style, target=target, limit_ms=20_000)
        for press in range(70):
            round_ = after_key(round_, rng.choice(KEYS + "1234ABCD"), press * 300)
        endings.add(round_.ending)
        for find in round_.finds:
            assert judge_answer(Puzzle(round_.hand, target), find.answer.text).verdict == "correct"
    assert endings >= {"timeout", "missed_solution"}
    assert "solved" in endings or style == "type"


@both_styles
def test_any_right_answer_is_accepted_even_with_negative_steps(style):
    rng = random.Random(24)
    negative = 0
    for _ in range(25):
        hand = rng.choices(range(1, rng.choice([4, 14])), k=4)
        for text in rng.sample(every_sum(hand), 120):
            value = judge_answer(Puzzle(hand), text).value
            if value is not None and value.denominator == 1 and 1 <= value <= 999:
                round_ = round_of(*hand, style=style, target=int(value))
                assert enter(round_, text).ending == "solved", text
                negative += any(step.value < 0 for step in steps_of(parse(text)))
    assert negative > 50


@both_styles
@pytest.mark.parametrize("hand", [(2, 4, 8, 10), (1, 2, 3, 4), (5, 5, 7, 7), (1, 3, 8, 9)])
def test_all_the_right_answers_come_to_the_listed_ones_and_repeats_are_named(style, hand):
    right = [
        text for text in every_sum(hand) if judge_answer(Puzzle(hand), text).verdict == "correct"
    ]
    random.Random(24).shuffle(right)
    # One more than there are, so that the round stays open to the last answer.
    wanted = len(solutions_of(Puzzle(hand))) + 1
    round_ = round_of(*hand, style=style, wanted=wanted)
    for text in right:
        before, round_ = round_, enter(round_, text)
        assert round_.entry.empty
        if round_.finds == before.finds:
            assert said(round_.remark).startswith("Same as your no. ")
        else:
            assert said(round_.remark) == f"New! {len(round_.finds)} of {wanted}"
    assert (len(round_.finds), round_.unfound()) == (wanted - 1, ())


def test_a_repeat_names_the_earlier_answer():
    round_ = enter(enter(round_of(1, 2, 3, 4, wanted=3), "(1+2+3)*4"), "1*2*3*4")
    assert said(enter(round_, "4*(3+1+2)").remark) == "Same as your no. 1"
    assert said(enter(round_, "4*3*2/1").remark) == "Same as your no. 2"
    assert enter(round_, "(1+3)*(2+4)").ending == "solved"


def test_hints_come_in_stages():
    hints = hints_for(round_of(3, 3, 8, 8, surely_solvable=False))
    assert [(said(hint.title), said(hint.text), hint.solution) for hint in hints] == [
        ("Can it be done?", "Yes, there is a way.", None),
        ("Fractions", "Use a fraction.\nLook for 1/3.", None),
        ("The last step", "Make 8÷(1/3)", None),
        ("The first step", "8÷3 = 8/3", None),
        ("The whole answer", "8÷(3−8÷3)", "8/(3-8/3)"),
    ]


def test_where_a_solution_is_promised_the_first_hint_names_the_technique():
    assert said(hints_for(round_of(1, 2, 4, 8))[0].text).startswith("Look for")


def test_an_unsolvable_hand_has_one_hint():
    [hint] = hints_for(round_of(1, 1, 1, 1))
    assert said(hint.text).startswith("No.")


def test_hints_follow_the_target():
    assert hints_for(round_of(1, 1, 1, 1, target=4))[-1].solution == "1+1+1+1"


def test_after_a_find_the_hints_start_on_the_next_solution_but_the_round_stays_helped():
    best, second, _ = solutions_of(Puzzle((1, 2, 3, 4)))
    round_ = enter(round_of(1, 2, 3, 4, wanted=3).hinted().hinted(), best.text)
    assert (round_.hints, round_.helped) == (0, True)
    assert hints_for(round_)[-1].solution == second.text
