"""The rows of JSON Lines, which stream, or of a JSON document, which is read whole."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from math import isfinite

from pocket24.tables.row import BadRow, Row, TableError

# Characters in a document, or in one line of JSON Lines.
MAX_JSON = 20_000_000

# Not [3, 3, 8, 8], nor a list with a tab and more cells after it: those are rows of text.
_START = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[{\]]|$|"(?!.*\]\t+\S)))""")
_GAP = re.compile(r"[\s,]*")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated name gets a number, or else all but its last value would be lost."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        fields[f"{name} ({len(fields) + 1})" if name in fields else name] = value
    return fields


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    # JSON has no NaN or infinity, so these are carried as text.
    parse_constant=str,
    parse_float=lambda text: float(text) if isfinite(float(text)) else text,
)


def starts_json(line: str) -> bool:
    return bool(_START.match(line))


def json_rows(lines: Iterator[tuple[int, str]]) -> Iterator[Row | BadRow]:
    number, first = next(lines)
    try:
        yield from _rows(first, number)
    except TableError:
        pieces, size = [], 0
        for _, line in chain([(number, first)], lines):
            pieces.append(line)
            if (size := size + len(line)) > MAX_JSON:
                break
        yield from _rows("".join(pieces), number)
        return
    for number, line in lines:
        try:
            yield from _rows(line, number)
        except TableError as error:
            yield BadRow(number, str(error))


def row_of(line: int, value: object) -> Row:
    if isinstance(value, dict):
        return Row(line, list(value.values()), tuple(value))
    return Row(line, value if isinstance(value, list) else [value], ())


def _rows(text: str, line: int) -> list[Row]:
    """A row for each value in the text, or for each item of a list of lists or objects."""
    if len(text) > MAX_JSON:
        raise TableError(f"The JSON is over {MAX_JSON:,} characters long. Save it as JSON Lines.")
    rows, counted = [], 0
    try:
        for start, value in _values(text, 0):
            is_table = isinstance(value, list) and all(isinstance(v, list | dict) for v in value)
            for position, item in _values(text, start + 1, "]") if is_table else [(start, value)]:
                line, counted = line + text.count("\n", counted, position), position
                rows.append(row_of(line, item))
    except json.JSONDecodeError as error:
        line += text.rstrip().count("\n", counted, error.pos)
        raise TableError(f"The JSON can't be read at line {line}: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise TableError("The JSON has a number too long, or lists too deep, to read.") from None
    return rows


def _values(text: str, position: int, end: str = "") -> Iterator[tuple[int, object]]:
    """Each value and where it begins, up to the sign `end` or the end of the text."""
    while (gap := _GAP.match(text, position)) and text[gap.end() : gap.end() + 1] != end:
        value, position = _DECODER.raw_decode(text, gap.end())
        yield gap.end(), value
