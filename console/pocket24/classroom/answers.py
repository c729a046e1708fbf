"""The verdict on what a cell of a table holds."""

import re
from collections import Counter
from itertools import permutations, product

from pocket24.arithmetic.judge import judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import plain

_BLANKS = {"", "-", "?", "(空)", "(跳过)"}
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})( 0?0:00(:00)?)?"
    r"|(\d{4}年)?\d\d?月(\d\d?日)?"
    rf"|(\d\d?[- ])?({'|'.join(_MONTHS)})([- ]\d\d?)?"
)
_SUM = re.compile(r"(?=.*\d[ )]*[+*×÷][ (]*\d)[-+*/×÷()=\d ]+")


def is_blank(cell: str) -> bool:
    return plain(cell).strip() in _BLANKS


def is_sum(cell: str) -> bool:
    return bool(_SUM.fullmatch(plain(cell[:100])))


def verdict_on(puzzle: Puzzle, cell: str) -> str:
    if is_blank(cell):
        return "unanswered"
    return "correct" if is_right_as_a_date(puzzle, cell) else judge_answer(puzzle, cell).verdict


def is_right_as_a_date(puzzle: Puzzle, cell: str) -> bool:
    """A spreadsheet turns 12/2 and 12-2 into one date, so either may be what was typed."""
    if not _DATE.fullmatch(cell := cell.lower()):
        return False
    parts = [int(number) % 100 for number in re.findall(r"\d+", cell)]
    parts += [number for number, month in enumerate(_MONTHS, 1) if month in cell]
    if not Counter(puzzle.hand) <= Counter(parts):
        return False
    sums = (
        str(first) + "".join(f"{sign}{card}" for sign, card in zip(signs, rest, strict=True))
        for first, *rest in permutations(puzzle.hand)
        for signs in product("-/", repeat=len(rest))
    )
    return any(judge_answer(puzzle, each).verdict == "correct" for each in sums)
