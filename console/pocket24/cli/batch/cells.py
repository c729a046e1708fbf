"""A row, its cells, and what a cell looks like."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE
from pocket24.arithmetic.reading import MAX_TEXT, card_value, hand_words, plain

# A - or a / between digits proves nothing: a date has them too.
_ARITHMETIC = re.compile(r"\d[\s)]*[+*][\s(]*\d|\d\s*[-/]\s*\(")
# A column of cards with one blank in it is often saved as 3.0, 8.0 and so on.
_ZERO_DECIMALS = re.compile(r"(?<=[0-9])\.0+(?![0-9])")


class Cells(NamedTuple):
    """One way to split a row. For JSON, `separator` is empty, and an object's keys are `names`."""

    separator: str
    values: Sequence[object]
    names: Sequence[str] = ()


class Row(NamedTuple):
    line: int
    text: str
    splits: list[Cells]  # The likeliest first.


class Remark(NamedTuple):
    """What there is to say about a line. An error means that a hand may have been lost."""

    line: int
    message: str
    is_error: bool = True


def text_of(value: object) -> str:
    """A cell as text, whichever of JSON's types it has."""
    if isinstance(value, list):
        return ", ".join(str(item) for item in value if item is not None)
    return "" if value is None else str(value)


def card_text(text: str) -> str:
    return _ZERO_DECIMALS.sub("", text)


# Each cell is asked about several times, and most are one of a few cards.
@lru_cache(maxsize=64)
def card_count(text: str) -> int:
    """How many cards the text holds, or 0 if it holds anything else."""
    words = hand_words(card_text(text)) if len(text) <= MAX_TEXT else []
    return len(words) if all(map(card_value, words)) else 0


def is_hand(text: str) -> bool:
    return card_count(text) == HAND_SIZE


def has_arithmetic(text: str) -> bool:
    return bool(_ARITHMETIC.search(plain(text[:MAX_TEXT])))
