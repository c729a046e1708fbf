"""`--batch`: a hand a line, from a file of any length, in flat memory."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import dropwhile
from typing import TextIO

from pocket24.arithmetic.cards import HAND_SIZE, Hand, HandError
from pocket24.arithmetic.reading import MAX_TEXT, card_value, hand_words, plain, quoted, read_hand
from pocket24.cli import ERROR_STATUS, report

# The rest of a longer line is dropped. What is kept is enough for a hand or an answer that was
# cut short to be refused for its length.
MAX_LINE = 10 * MAX_TEXT
# A title, a subtitle and a header. More words than that are not a list of hands.
MAX_HEADINGS = 3

_STDIN = 0
_EMPTY_ROW = re.compile(r"""[\s,;|"\ufeff]*""")
# 3388, AJQK, a stray letter, or a card with its suit, such as 10h.
_CARD_LIKE = re.compile("[0-9AJQK]*[A-Z]?", re.IGNORECASE)
# A - or a / between digits proves nothing: a title's date has them too.
_ARITHMETIC = re.compile(r"\d[\s)]*[+*][\s(]*\d|\d\s*[-/]\s*\(")


def run_batch(source: str, respond: Callable[[Hand, str], str]) -> int:
    """Print the response to each line's hand and answer. Returns the exit status."""
    status, headings_left = 0, MAX_HEADINGS
    with _opened(source) as file:
        for number, line in _filled_lines(file):
            try:
                hand, answer = read_row(line)
            except HandError as error:
                if headings_left and _is_heading(line):
                    report(f"line {number}: skipped the heading {quoted(line)}.")
                    headings_left -= 1
                    continue
                report(f"line {number}: {error}")
                status = ERROR_STATUS
            else:
                # Flushed, so that a program can send a line and wait for its response.
                print(respond(hand, answer), flush=True)
            headings_left = 0
    return status


def read_row(line: str) -> tuple[Hand, str]:
    """A line's hand, and the column after it if there is one. Raises HandError."""
    if _is_garbled(line):
        raise HandError("The file is not UTF-8 text. Save it as UTF-8.")
    line = plain(line)
    separators = "\t" if "\t" in line else [sign for sign in ";|," if sign in line]
    errors = []
    for separator in separators or "\t":
        try:
            return _hand_and_answer(_columns(line, separator))
        except HandError as error:
            errors.append(error)
    try:
        return read_hand(line), ""
    except HandError:
        raise errors[0] from None


def _columns(line: str, separator: str) -> list[str]:
    columns = next(csv.reader([line], delimiter=separator, skipinitialspace=separator != "\t"))
    return list(dropwhile(lambda column: not column.strip(), columns))


def _hand_and_answer(columns: list[str]) -> tuple[Hand, str]:
    """The hand is the first column, or has a column for each card."""
    width = 1
    if all(len(hand_words(column)) == 1 for column in columns[:2]):
        width = HAND_SIZE
        # A fifth card is not an answer.
        if columns[width:] and card_value(re.split("[;|,]", columns[width])[0].strip(" )]")):
            width += 1
    hand = " ".join(columns[:width])
    if len(hand) <= MAX_TEXT and _ARITHMETIC.search(hand):
        raise HandError(
            f"{quoted(hand)} is not a hand. Put four cards first, and a tab before any answer."
        )
    return read_hand(hand), columns[width] if columns[width:] else ""


def _opened(source: str) -> TextIO:
    named = source != "-"
    return open(source if named else _STDIN, encoding="utf-8-sig", errors="replace", closefd=named)


def _filled_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), start=1):
        piece = line
        while len(piece) == MAX_LINE and not piece.endswith("\n"):
            piece = file.readline(MAX_LINE)
        if len(line) == MAX_LINE or not _EMPTY_ROW.fullmatch(line):
            yield number, line.removesuffix("\n")


def _is_garbled(line: str) -> bool:
    return "\0" in line or "\ufffd" in line


def _is_heading(line: str) -> bool:
    """Words, as in "24 game" or "hand,answer", rather than a slip such as "3 3 8 eight"."""
    if _is_garbled(line) or len(line) > MAX_TEXT or _ARITHMETIC.search(plain(line)):
        return False
    words = hand_words(line)
    cards = sum(card_value(word) is not None for word in words[:HAND_SIZE])
    return cards < 2 and any(map(_is_prose, words))


def _is_prose(word: str) -> bool:
    return any(map(str.isalpha, word)) and not _CARD_LIKE.fullmatch(word)
