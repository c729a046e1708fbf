import textwrap
from random import Random

import pytest

from pocket24.assignment.choices import Assignment
from pocket24.assignment.receipt import RESULTS, BadReceipt, HandResult, Receipt, receipts_in

RESULTS_OF_ANN = ("correct", 7), ("helped", 119), ("unanswered", 0), ("wrong", 300), ("timeout", 1)
ANN = Receipt(
    Assignment(1, 5, 30, lesson=7),
    12,
    "ANN",
    999,
    False,
    tuple(map(HandResult._make, RESULTS_OF_ANN)),
)
TEXT = "P24-270331823-ANN-0C0Z70791AMM8TKS6NJ"


def test_a_receipt_that_was_handed_in_reads_as_it_always_did():
    assert ANN.text == TEXT
    assert list(receipts_in(TEXT)) == [ANN]


def test_any_receipt_comes_back_from_its_text():
    rng = Random(24)
    for count in 1, 10, 200:
        hands = tuple(HandResult(rng.choice(RESULTS), rng.randrange(120)) for _ in range(count))
        receipt = Receipt(Assignment(9, count, 200), 200, "P24", 32**3 - 1, True, hands)
        assert list(receipts_in(receipt.text)) == [receipt]


@pytest.mark.parametrize(("seconds", "kept"), [(129, 120), (479, 420), (10**6, 1560)])
def test_a_long_time_is_rounded_down(seconds, kept):
    (read,) = receipts_in(ANN._replace(hands=(HandResult("correct", seconds),) * 5).text)
    assert read.hands[0].seconds == kept


@pytest.mark.parametrize(
    "message",
    [
        f"[29/12, 16:01] Mum: here's Ann's: {TEXT}. Thanks! Call 020-7946-0000",
        f"老师好{TEXT}谢谢",
        f'"{TEXT.lower()}"',
        "".join(chr(ord(sign) + 0xFEE0) for sign in TEXT),
        TEXT.replace("-", "–"),
        "\r\n".join(textwrap.wrap(TEXT, 18, break_on_hyphens=False)),
        " ".join(textwrap.wrap(TEXT, 5)),
    ],
)
def test_a_receipt_is_found_as_people_send_it(message):
    assert list(receipts_in(message)) == [ANN]


def test_a_cut_receipt_does_not_swallow_the_next():
    for between in "", " ", "\n":
        found = list(receipts_in(TEXT[:-6] + between + TEXT + between + TEXT))
        assert [type(each) for each in found] == [BadReceipt, Receipt, Receipt]


def test_every_cut_or_slip_is_reported_once_and_never_read():
    slips = {TEXT[:length] for length in range(4, len(TEXT))}
    for place in range(len(TEXT)):
        before, after = TEXT[:place], TEXT[place + 1 :]
        slips |= {before + sign + after for sign in ["", *"0189AOZ-"]}
        slips.add(before + after[:1] + TEXT[place] + after[1:])
    for slip in slips - {TEXT}:
        assert [type(each) for each in receipts_in(f"Ann: {slip} ok?")] == [BadReceipt], slip
