import random
from fractions import Fraction
from statistics import fmean

import pytest

from pocket24.arithmetic.expression import parse
from pocket24.arithmetic.search import all_ways
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.game.entry import LONGEST_LINE, Typed, without_spare_brackets
from pocket24.modes.duel.rules import PRESSES
from support.answer_keys import merge_keys
from support.rounds import KEYS, round_of, said, tap


@pytest.mark.parametrize(
    ("style", "hand", "keys", "answer"),
    [
        ("type", (3, 3, 8, 8), "8D#3B8D3##", "8/(3-8/3)"),
        ("type", (1, 10, 12, 13), "#13B1#C#12B10##", "(13-1)*(12-10)"),
        ("type", (2, 3, 4, 6), "###6C4##C#3B2###", "(((6*4))*(3-2))"),
        ("merge", (1, 2, 3, 4), "1A2A3C4", "(1+2+3)*4"),
        ("merge", (3, 3, 8, 8), "3D12B14D1", "8/(3-8/3)"),
    ],
)
def test_the_last_key_submits_and_none_before_it(style, hand, keys, answer):
    almost = tap(round_of(*hand, style=style), keys[:-1])
    assert almost.verdict is None
    done = tap(almost, keys[-1])
    assert (done.entry.text, done.ending) == (answer, "solved")


@pytest.mark.parametrize(
    ("text", "bracket"),
    [("", "("), ("8/", "("), ("(", "("), ("(1+2", ")"), ("((1+2)", ")"), ("(1+2)", ""), ("8", "")],
)
def test_the_hash_key_is_the_bracket_that_fits(text, bracket):
    assert Typed(text).bracket == bracket


@pytest.mark.parametrize(
    ("text", "places"), [("", set()), ("8", {1}), ("8/8+8", {1, 3}), ("1", {0}), ("13-7", {2})]
)
def test_typed_cards_count_as_used(text, places):
    assert Typed(text).used((1, 8, 13, 8)) == places


def test_a_full_line_says_so_and_can_still_be_edited():
    full = tap(round_of(1, 2, 3, 4), "1" * (LONGEST_LINE + 5))
    assert (len(full.entry.text), said(full.remark)) == (LONGEST_LINE, "The line is full")
    assert len(tap(full, "*").entry.text) == LONGEST_LINE - 1


def values(round_):
    return [pile and pile.value for pile in round_.entry.places]


def test_two_cards_merge_in_the_second_ones_place_which_stays_selected():
    round_ = tap(round_of(3, 3, 8, 8, style="merge"), "3D1")
    assert values(round_) == [Fraction(8, 3), 3, None, 8]
    assert round_.entry.selected == 0


@pytest.mark.parametrize(
    ("keys", "text"),
    [("12", "6"), ("1AC", "5*"), ("1A1", "5"), ("A", ""), ("1A2C1", "5+6*"), ("159#", "5")],
)
def test_merging_changes_its_mind_and_ignores_keys_that_mean_nothing(keys, text):
    assert tap(round_of(5, 6, 7, 8, style="merge"), keys).entry.text == text


def test_a_merge_that_divides_by_zero_is_refused():
    round_ = tap(round_of(3, 3, 4, 6, style="merge"), "1B23D2")
    assert (round_.verdict, values(round_)) == ("division_by_zero", [None, 0, 4, 6])


def test_a_wrong_last_merge_can_be_undone_and_mended():
    wrong = tap(round_of(1, 2, 3, 4, style="merge"), "1A2A3A4")
    assert said(wrong.remark) == "= 10, not 24"
    assert tap(wrong, "*C4").ending == "solved"


@pytest.mark.parametrize("style", ["type", "merge"])
def test_undo_always_returns_to_the_start(style):
    rng = random.Random(24)
    for _ in range(500):
        start = round_of(*rng.choices(range(1, 14), k=4), style=style, wanted=99)
        keys = rng.choices(KEYS + "1234ABCD" * 2, k=rng.randrange(30))
        round_ = tap(start, [key for key in keys if key != "0"])
        assert tap(round_, "*" * len(keys)).entry == start.entry


def test_spare_brackets_go_and_needed_ones_stay():
    assert without_spare_brackets(parse("(((6*4))*(3-2))")) == "6*4*(3-2)"
    assert without_spare_brackets(parse("(8)/(3-(8/3))")) == "8/(3-8/3)"


def spellings(term):
    """The term with each step both ways round. A turned − or ÷ may be put right by a later step."""
    if not term.operator:
        return [str(term.numerator)]
    pairs = [(one, other) for one in spellings(term.left) for other in spellings(term.right)]
    signs = "+-" if term.operator in "+-" else term.operator
    return [f"({a}{sign}{b})" for pair in pairs for a, b in (pair, pair[::-1]) for sign in signs]


def presses_that_suffice(hand):
    start, fewest = round_of(*hand, style="merge"), 99
    for way in all_ways(hand, 24):
        for text in spellings(way):
            keys = merge_keys(text, hand)
            if len(keys) < fewest and tap(start, keys).ending == "solved":
                fewest = len(keys)
            if fewest == 7:  # Four cards and three signs.
                return fewest
    return fewest


def test_merging_takes_at_most_7_2_presses_on_average_and_never_over_nine():
    presses = [presses_that_suffice(hand) for hand in hands_making(24, 13)]
    assert len(presses) == 1362
    assert fmean(presses) <= 7.2
    assert max(presses) == 9
    assert fmean(presses) == pytest.approx(PRESSES["merge"], abs=0.05)


def test_the_benchmark_counts_presses(benchmark_script):
    script = benchmark_script("merge_presses")
    hands = (1, 2, 3, 4), (1, 1, 5, 7), (3, 3, 8, 8)
    assert [script.fewest_merging(hand) for hand in hands] == [7, 8, 9]
    typing = fmean(map(script.fewest_typing, hands_making(24, 13)))
    assert typing == pytest.approx(PRESSES["type"], abs=0.05)
