import random

import pytest

from pocket24 import check

THINKING = "Let me try **pairs** first: `1+2=3` and 3*4=12, which is no use.\n" * 40
MARKS = [
    r"\boxed{SUM}",
    r"So we get $\boxed{SUM = 24}$. Done!",
    "\\[\nSUM = \\boxed{24}\n\\]",
    "<answer>SUM</answer>",
    "<ANSWER>\n$SUM$\n</ANSWER>",
    "**SUM**",
    "It is **SUM = 24**, which uses **every card**.",
    "__SUM__",
    "`SUM`",
    'Answer: "SUM"',
    "Answer: SUM = 24!",
    "Answer: SUM = 24 ✓",
    "Answer: SUM (each card once)",
    "```python\nSUM\n```",
    "Answer: SUM = 24",
    "answer:SUM",
    "Final answer:\n\nSUM\n\nI hope that this helps: `6*4` is 24.",
    "The answer is: SUM = 24. It uses each card once.",
    "**Answer:** SUM",
    "**Answer**: `SUM`",
    "**Answer: SUM = 24**",
    "Answer: **SUM**",
    "Answer:\n```\nSUM\n```",
    "Answer:\n\\[\nSUM\n\\]",
    "答案：SUM＝24。",
    "**答案：**SUM",
]


@pytest.mark.parametrize("before", ["", THINKING], ids=["alone", "after a long reply"])
@pytest.mark.parametrize("mark", MARKS)
def test_the_marked_part_is_judged(before, mark):
    assert check("1 2 3 4", before + mark.replace("SUM", "(1+2+3)*4"))
    assert check("1 2 3 4", before + mark.replace("SUM", "1+2+3+4"))[:2] == ("wrong_value", 10)


@pytest.mark.parametrize(
    ("hand", "reply"),
    [
        ("3 3 8 8", r"Thus \boxed{\dfrac{8}{3-\frac{8}{3}}}."),
        ("1 1 1 1", r"I give up. \boxed{\text{No solution}}"),
        ("1 1 1 1", "Nothing works.\nAnswer: no solution."),
        ("1 1 1 1", "There is **no solution** here."),
        ("1 2 3 4", "Answer:\n1. 1+2=3\n2. 3+3=6\n3. 6*4=24\nThat is all."),
        ("1 2 3 4", "`1+2=3`\n`3+3=6`\n`6*4=24`"),
        ("1 2 3 4", "1+2=**3**, 3+3=**6**, 6*4=**24**"),
        ("1 2 3 4", r"**1 \* 2 \* 3 \* 4**"),
        ("1 2 3 4", "Answer: 1+2+3+4\nNo, wait.\nAnswer: 1*2*3*4"),
    ],
)
def test_marks_hold_any_kind_of_answer(hand, reply):
    assert check(hand, reply)


def test_only_the_last_mark_counts():
    assert not check("1 2 3 4", r"\boxed{1*2*3*4} or \boxed{1+2+3+4}")
    assert not check("1 2 3 4", "Either `1*2*3*4` or `1+2+3+4`")


@pytest.mark.parametrize("reply", ["I think 1*2*3*4 works", "So:\n1*2*3*4", "Answer:"])
def test_unmarked_prose_is_not_searched(reply):
    assert check("1 2 3 4", reply).verdict == "syntax"


def test_a_reply_and_its_answer_each_have_a_limit():
    assert "1,000,000 characters" in check("1 2 3 4", " " * 10**6 + "`1*2*3*4`").message
    assert "1,000 characters" in check("1 2 3 4", f"`{'(' * 500}1*2*3*4{')' * 500}`").message


def test_any_jumble_of_marks_gets_a_verdict():
    rng = random.Random(3)
    pieces = [*"12-*=`{}\n ①", "**", "1. ", "2.", r"\boxed{", "<answer>", "</answer>", "Answer:"]
    for _ in range(2000):
        assert check("1 2 3 4", "".join(rng.choices(pieces, k=rng.randrange(10)))).message
