"""The rows of CSV, TSV, a Markdown table or plain lines, with one separator for the whole file."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from pocket24.tables.row import BadRow, IsData, Row

MAX_LINE = 100_000
SAMPLE_LINES = 20

# Each separator with its full-width form. Of two that split a file equally well, the first wins.
_SEPARATORS = {"\t": "\t", ";": "；", "|": "｜", ",": "，"}
# Also Markdown's rule under a header, its fences, and Excel's "sep=;".
_EMPTY = re.compile(r"""[\s,;|"，；]*|(?=.*\|)[-:|\s]*+|```[a-z]*\s*|sep=.\s*""")


def text_rows(lines: Iterator[tuple[int, str]], is_data: IsData | None) -> Iterator[Row | BadRow]:
    ahead: deque[tuple[int, str]] = deque()
    separator = _separator(lines, ahead, is_data)

    def lines_of_row(taken: list[tuple[int, str]]) -> Iterator[str]:
        yield _unframed(taken[0][1], separator)
        while following := ahead.popleft() if ahead else next(lines, None):
            taken.append(following)
            yield following[1]
            if len(following[1]) > MAX_LINE:
                raise csv.Error

    while first := ahead.popleft() if ahead else next(lines, None):
        (number, line), taken = first, [first]
        if len(line) > MAX_LINE:
            yield BadRow(number, f"The row is over {MAX_LINE:,} characters long.")
        elif not _is_empty(line):
            try:
                yield Row(number, _cells(lines_of_row(taken), separator, strict=True))
            except csv.Error:  # A stray quote must not swallow the rows after it.
                ahead.extendleft(reversed(taken[1:]))
                yield Row(number, _split(line, separator))


def _separator(
    lines: Iterator[tuple[int, str]], sample: deque[tuple[int, str]], is_data: IsData | None
) -> str:
    """The one that splits the most of the first lines alike. Those lines are put in `sample`."""
    candidates = list(_SEPARATORS)
    for number, line in islice(lines, SAMPLE_LINES):
        sample.append((number, line))
        rows = {sign: Row(number, _split(line, sign)) for sign in _SEPARATORS}
        if fitting := [sign for sign, row in rows.items() if is_data and is_data(row)]:
            splitting = [sign for sign, row in rows.items() if len(row.cells) > 1]
            # A first row may lack its last cells, so if nothing splits it the header decides.
            candidates = [sign for sign in splitting if sign in fitting] or splitting or fitting
            break

    def lines_alike(sign: str) -> int:
        widths = Counter(len(_split(line, sign)) for _, line in sample if not _is_empty(line))
        return max((count for width, count in widths.items() if width > 1), default=0)

    return max(candidates, key=lines_alike)


def _is_empty(line: str) -> bool:
    return bool(_EMPTY.fullmatch(line))


def _split(line: str, separator: str) -> list[object]:
    return _cells([_unframed(line[:MAX_LINE], separator)], separator, strict=False)


def _unframed(line: str, separator: str) -> str:
    """The line with an ASCII separator, and without the bars at the ends of a Markdown row."""
    if separator not in line:
        line = line.replace(_SEPARATORS[separator], separator)
    return line.strip()[1:].removesuffix("|") if separator == line[:1] == "|" else line


def _cells(lines: Iterable[str], separator: str, *, strict: bool) -> list[object]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    return [cell.strip() for cell in next(reader)]
