"""A file as rows of cells, whether it is plain text, CSV or JSON."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from pocket24.arithmetic.reading import plain
from pocket24.cli.batch.cells import Cells, Remark, Row
from pocket24.cli.batch.json_rows import json_rows, starts_json
from pocket24.cli.batch.lines import MAX_LINE, Lines

_SEPARATORS = "\t;|,"
# Also Markdown's rule under a header, and its fences.
_EMPTY_ROW = re.compile(r"""[\s,;|"\ufeff]*|\|[-:|\s]*|```[a-z]*\s*""")
_QUOTED_CELL = re.compile(r'(^|[\t;|,]) *"')


def rows_of(lines: Lines) -> Iterator[Row | Remark]:
    while start := lines.take():
        # Files that were joined end to end have a byte order mark in the middle.
        lines.put_back(start := start.removeprefix("\ufeff"))
        yield from json_rows(lines) if starts_json(start) else _text_row(lines)


def _text_row(lines: Lines) -> Iterator[Row]:
    line, text = lines.number, lines.take_line()
    if text.count('"') % 2 and _QUOTED_CELL.search(text):
        text += _rest_of_quoted_cell(text, lines)
    if len(text) == MAX_LINE or not _EMPTY_ROW.fullmatch(text):
        yield Row(line, text, _splits(text) or [Cells("\t", [text])])


def _rest_of_quoted_cell(start: str, lines: Lines) -> str:
    """The lines that close an open quote. There are none if the quote was a stray one."""
    rest, quotes = "", 1
    while quotes % 2 and len(start) + len(rest) < MAX_LINE and (piece := lines.take()):
        rest, quotes = rest + piece, quotes + piece.count('"')
    if len(start) + len(rest) < MAX_LINE:
        for separator in _SEPARATORS:
            with suppress(csv.Error):
                _split(f"{start}\n{rest}", separator, strict=True)
                return "\n" + rest.removesuffix("\n")
    lines.put_back(rest)
    return ""


def _splits(text: str) -> list[Cells]:
    if text.startswith("|"):  # A table in Markdown.
        text = text[1:].rstrip().removesuffix("|")
    splits = []
    # As typed first, so that a full-width comma inside a cell doesn't split it.
    for spelling in dict.fromkeys((text, plain(text))):
        for separator in filter(spelling.__contains__, _SEPARATORS):
            with suppress(csv.Error):
                splits.append(Cells(separator, _split(spelling, separator)))
    return splits


def _split(text: str, separator: str, *, strict: bool = False) -> list[str]:
    skip = separator != "\t"
    return next(csv.reader([text], delimiter=separator, skipinitialspace=skip, strict=strict))
