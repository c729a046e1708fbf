"""The rows of a file: CSV and its like, JSON, JSON Lines or an .xlsx workbook."""

import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from typing import Any

from pocket24.tables.json_rows import MAX_JSON, json_rows, starts_json
from pocket24.tables.row import BadRow, IsData, Row, TableError, text_of
from pocket24.tables.text_rows import MAX_LINE, text_rows

__all__ = ["BadRow", "Row", "TableError", "read_rows", "text_of"]

_ZIP_SIGNATURE = b"PK\x03\x04"
# Blank lines, comments and a Markdown fence say nothing of the format.
_PREAMBLE = re.compile(r"\s*|(```[a-z]*|//.*|# [^\t;|,\n]*)\n")


def read_rows(
    stream: Any, encoding: str | None = None, is_data: IsData | None = None
) -> Iterator[Row | BadRow]:
    """The rows of a binary stream, without the empty ones. Closes it, and raises TableError.

    With `is_data`, the first row of data settles the separator, so that no later line is waited
    for, and a workbook's sheets without data are passed over.
    """
    buffered, encoding = BufferedReader(stream), encoding or "UTF-8"
    if buffered.peek().startswith(_ZIP_SIGNATURE):
        from pocket24.tables.workbook import workbook_rows

        yield from workbook_rows(buffered, is_data)
        return
    try:
        text = TextIOWrapper(buffered, encoding)
    except LookupError:
        raise TableError(
            f"--encoding {encoding} is not known. Try utf-8, gbk, big5, utf-16 or cp1252."
        ) from None
    try:
        number, first = 1, _line(text, MAX_JSON)
        while first and _PREAMBLE.fullmatch(first[:MAX_LINE]):
            number, first = number + 1, _line(text, MAX_JSON)
        if starts_json(first):
            yield from json_rows(_lines(text, number, first, MAX_JSON))
        else:
            yield from text_rows(_lines(text, number, first, MAX_LINE), is_data)
    except UnicodeError:
        raise TableError(
            f"The file is not {encoding} text or an .xlsx workbook. Save it as one of those, or, "
            "if it is text, name its encoding with --encoding (gbk, big5, utf-16 or cp1252)."
        ) from None


def _lines(text: TextIOWrapper, number: int, line: str, longest: int) -> Iterator[tuple[int, str]]:
    """Each line with its number, from `line` on. A long one is cut just past `longest`."""
    while line:
        yield number, "\n" if line.rstrip() == "```" else line
        while line and not line.endswith("\n"):
            line = _line(text, longest)
        number, line = number + 1, _line(text, longest)


def _line(text: TextIOWrapper, longest: int) -> str:
    line = text.readline(longest + 2)
    if "\0" in line:
        raise UnicodeError
    # Not only in the first line: files that were joined end to end have several byte order marks.
    return line.removeprefix("\ufeff")
