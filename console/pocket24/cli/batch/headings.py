"""Titles and headers, and what a header's names say about the columns."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pocket24.arithmetic.cards import HAND_SIZE
from pocket24.arithmetic.reading import MAX_TEXT, card_value, hand_words, plain
from pocket24.cli.batch.cells import Row, card_count, has_arithmetic, text_of

_HAND = re.compile(r"hands?|cards|numbers|nums|puzzle|手牌|牌|牌面|[题題]目|[数數]字")
_ROW_NUMBER = re.compile(r"#|№|no\.?|nr|id|row|index|rank|[序题題编編学學座][号號]")
_ANSWER = re.compile(
    "(answer|attempt|response|expression|working|答案|[解作回]答|算式)s?$|^(mine|output)$"
)
# The teacher's answer, which is not the one to mark.
_KEY = re.compile("solution|key|correct|right|model|expected|[标標][准準]|[参參]考|正[确確]")
_TOTAL = re.compile("(grand )?total|sum|average|mean|[合总總小][计計]|平均值?")
# What sets the names of four cards apart, as in A B C D, or "Card 1" to "Card 4".
_SEQUENCES = ("1234", "0123", "abcd", "wxyz", "一二三四", ("first", "second", "third", "fourth"))
# 3388, AJQK, a stray letter, or a card with its suit, such as 10h.
_CARD_LIKE = re.compile("[0-9AJQK]*[A-Z]?", re.IGNORECASE)


def is_heading(row: Row) -> bool:
    """Words, as in "Class 3, week 12" or "hand,answer", rather than a slip like "3 3 8 eight"."""
    cells = [[text_of(value) for value in split.values] for split in row.splits]
    if row.splits[0].names or len(row.text) > MAX_TEXT or has_arithmetic(row.text):
        return False
    if any(map(named_hands, cells)):
        return True
    words = hand_words(row.text)
    if not any(map(_is_prose, words)) or max(map(card_count, cells[0])) >= HAND_SIZE - 1:
        return False
    marks = "".join("c" if card_value(word) else "-" for word in words)
    opens_as_title = _is_prose(words[0]) or words[0] == "24"
    return marks[:HAND_SIZE].count("c") < 2 or (opens_as_title and "ccc" not in marks)


def is_total(row: Row) -> bool:
    """A spreadsheet's closing row, whose sums of four columns of cards would pass for a hand."""
    first = next(filter(None, map(text_of, row.splits[0].values)), "")
    return bool(_TOTAL.fullmatch(_bare(first).rstrip(":"))) and not has_arithmetic(row.text)


def named_hands(names: Sequence[str]) -> list[tuple[int, ...]]:
    """The columns, one or four at a time, whose names say that they hold a hand."""
    return _named_hands(tuple(names))


@lru_cache(maxsize=4)
def _named_hands(header: tuple[str, ...]) -> list[tuple[int, ...]]:
    names = list(map(_bare, header))
    found: list[tuple[int, ...]] = [(i,) for i, name in enumerate(names) if _HAND.fullmatch(name)]
    for start in range(len(names) - HAND_SIZE + 1):
        four = names[start : start + HAND_SIZE]
        if not any(map(str.isdigit, four)) and any(_follow(four, s) for s in _SEQUENCES):
            found.append(tuple(range(start, start + HAND_SIZE)))
    return found


def names_over(cells: Sequence[str], names: Sequence[str]) -> Sequence[str]:
    """A header's names, lined up with one row's cells. There are none if it was only a title."""
    named, is_title = named_hands(names), sum(bool(name.strip()) for name in names) == 1
    if is_title and not named:
        return ()
    if len(named) != 1 or len(named[0]) != 1 or named[0][0] >= len(cells):
        return names
    start = named[0][0]
    if card_count(cells[start]) == 1:
        # One name stands over four cards: a merged cell, or a hand with commas and no quotes.
        merged = not "".join(names[start + 1 : start + HAND_SIZE]).strip()
        return [*names[:start], *"abcd", *names[start + (HAND_SIZE if merged else 1) :]]
    return () if is_title and not card_count(cells[start]) else names


def names_row_numbers(name: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(_bare(name)))


def names_answers(name: str) -> bool:
    return bool(_ANSWER.search(_bare(name))) and not names_key(name)


def names_key(name: str) -> bool:
    return bool(_KEY.search(_bare(name)))


def _bare(name: str) -> str:
    return plain(name).strip().casefold()


def _follow(names: Sequence[str], sequence: Sequence[str]) -> bool:
    """Whether the names differ only by the marks of the sequence."""
    before, mark, after = names[0].rpartition(sequence[0])
    return bool(mark) and all(
        name == before + mark + after for name, mark in zip(names, sequence, strict=True)
    )


def _is_prose(word: str) -> bool:
    return any(map(str.isalpha, word)) and not _CARD_LIKE.fullmatch(word)
