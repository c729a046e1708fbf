from dataclasses import replace
from hashlib import sha256
from itertools import combinations

import pytest

from pocket24.arithmetic.cards import sorted_hand, values_of
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.settings import Settings
from pocket24.modes.sprint.rules import Sprint, code_for, hands_for, is_code
from support.rounds import answered, no_review, tap

# People write codes down. If one of these tests fails, mend the deal and never the test.
PINNED = {
    "000098": (
        "7♠ 1♦ 3♥ 9♣, 3♦ 2♦ 6♦ 10♣, 8♥ 8♦ 3♠ 5♥, 5♠ 10♣ 4♥ 4♣, 4♣ 6♣ 3♥ 9♥, "
        "10♠ 5♥ 2♥ 4♦, 9♦ 4♠ 5♣ 7♥, 5♥ 9♦ 4♦ 3♦, 6♠ 8♠ 5♣ 4♥, 5♦ 1♠ 5♠ 1♦"
    ),
    "123482": (
        "10♦ 3♠ 8♣ 1♠, 3♥ 2♣ 4♥ 1♠, 1♦ 8♠ 3♣ 5♦, 9♦ 5♣ 8♠ 2♥, 3♣ 10♥ 6♦ 5♣, "
        "9♣ 3♠ 4♦ 1♥, 9♠ 6♠ 10♦ 3♣, 7♦ 7♣ 4♦ 2♣, 7♠ 3♥ 2♥ 5♠, 8♥ 2♠ 9♦ 10♠"
    ),
    "999974": (
        "5♥ 1♥ 8♠ 4♠, 10♥ 8♦ 5♦ 1♦, 8♣ 5♠ 2♥ 9♦, 1♣ 6♦ 8♥ 5♠, 8♠ 8♥ 4♠ 8♦, "
        "5♦ 7♥ 6♣ 2♣, 2♣ 4♣ 8♦ 8♥, 5♦ 7♠ 9♠ 2♣, 6♣ 2♦ 3♥ 8♥, 2♣ 10♥ 4♥ 7♠"
    ),
}
DIGEST_OF_MANY = "2e2751db8d4a5ba9756e641dd4e656678ca66e150bbfc0f764ab87029be725b1"


def written(code):
    hands = hands_for(code)
    return ", ".join(" ".join(f"{card.value}{card.suit}" for card in cards) for cards in hands)


@pytest.mark.parametrize("code", PINNED)
def test_a_code_deals_the_same_hands_for_ever(code):
    assert is_code(code)
    assert written(code) == PINNED[code]


def test_so_do_two_hundred_more():
    text = "\n".join(written(code_for(number)) for number in range(0, 10_000, 50))
    assert sha256(text.encode()).hexdigest() == DIGEST_OF_MANY


def test_a_code_deals_ten_different_hands_that_need_no_fraction():
    for number in range(30):
        hands = {sorted_hand(values_of(cards)) for cards in hands_for(code_for(number))}
        assert len(hands) == 10
        assert all(
            step.value.denominator == 1
            for hand in hands
            for step in solutions_of(Puzzle(hand))[0].steps
        )


def slips(code):
    for place in range(len(code)):
        for digit in "0123456789":
            yield code[:place] + digit + code[place + 1 :]
    for one, other in combinations(range(len(code)), 2):
        yield code[:one] + code[other] + code[one + 1 : other] + code[one] + code[other + 1 :]


def test_every_wrong_digit_and_every_swapped_pair_in_every_code_is_noticed():
    for code in map(code_for, range(10_000)):
        assert set(filter(is_code, slips(code))) == {code}


@pytest.mark.parametrize("text", ["", "12348", "1234820", "12 482", "-12382", "１２３４８２"])
def test_other_text_is_no_code(text):
    assert not is_code(text)


def test_the_code_alone_decides_the_hands():
    one = Sprint.new(1234, Settings())
    other = replace(Sprint.new(7, Settings(entry="merge", seconds=10)), code=one.code)
    assert one.deal(no_review).cards == other.deal(no_review).cards


def test_ten_times_add_up_to_the_record():
    game = Sprint.new(1234, Settings())
    for _ in range(10):
        assert (game.over, game.record) == (False, None)
        game = game.after(answered(game.deal(no_review), after_ms=6150))
    assert (game.over, game.record_text(game.record)) == (True, "1:01.5")
    assert [game.beats(best) for best in (None, 61_501, 61_500)] == [True, True, False]


def test_a_skip_a_false_claim_or_hints_add_thirty_seconds_once():
    game = Sprint.new(1234, Settings())
    round_ = game.deal(no_review).started(0)
    hinted = round_.hinted().hinted()
    assert game.stopwatch_ms(hinted, 2000) == 32_000
    for ended in (
        round_.paused(2000).skipped(),
        tap(round_, "0#", 2000),
        answered(hinted, 2000),
        hinted.paused(2000).skipped(),
    ):
        assert game.after(ended).total_ms == 32_000
