"""The rows in JSON: an object or a list on each line, or one list of them all."""

import json
import re
from collections.abc import Iterator
from math import isfinite

from pocket24.cli.batch.cells import Cells, Remark, Row, is_hand, text_of
from pocket24.cli.batch.lines import Lines

# For one value. The list around a whole file has no limit, as it is read item by item.
MAX_JSON = 1_000_000

_OBJECT = re.compile(r"""\s*\{\s*(["']|$)""")
# Not [3, 3, 8, 8], which is a hand as plain text too.
_LIST = re.compile(r"""\s*\[\s*([\[{"\]]|$)""")
# JSON has no NaN or infinity, so these are carried as text.
_DECODER = json.JSONDecoder(
    parse_constant=str, parse_float=lambda text: float(text) if isfinite(float(text)) else text
)


def starts_json(line: str) -> bool:
    if not _LIST.match(line):
        return bool(_OBJECT.match(line))
    # A list of cards with a tab and an answer after it is a row of text.
    try:
        end = _DECODER.raw_decode(line.lstrip())[1]
    except (ValueError, RecursionError):
        return True
    return line.lstrip()[end:].strip(", \t\n")[:1] in "[{]"


def json_rows(lines: Lines) -> Iterator[Row | Remark]:
    """The rows of the value that comes next."""
    line = lines.number
    try:
        if _is_list_of_rows(lines.peek()):
            _take_sign(lines, "[")
            while not _take_sign(lines, "]"):
                line = lines.number
                yield from _rows_in(line, _take_value(lines), {})
                _take_sign(lines, ",")
        else:
            yield from _rows_in(line, _take_value(lines), {})
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "It is too large"
        yield Remark(line, f"The JSON here can't be read, and is skipped: {cause}.")
        lines.take_line()
    else:
        if lines.peek().lstrip().startswith(","):
            _take_sign(lines, ",")


def _is_list_of_rows(line: str) -> bool:
    """Unlike ["Ann", "1 2 3 4"], which is one row. A list that outgrows its line holds rows."""
    try:
        return _are_rows(_DECODER.raw_decode(line.lstrip())[0])
    except json.JSONDecodeError:
        return line.lstrip().startswith("[")


def _are_rows(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(item, list | dict) or is_hand(text_of(item)) for item in value[:2]
    )


def _rows_in(line: int, value: object, shared: dict[str, object]) -> Iterator[Row]:
    """An object such as {"name": "Ann", "hands": [...]} shares its other fields with its rows."""
    if isinstance(value, dict):
        lists = [name for name, field in value.items() if field and _are_rows(field)]
        rest = shared | {name: value[name] for name in value if name not in lists}
        if lists and not any(is_hand(text_of(field)) for field in rest.values()):
            for name in lists:
                for item in value[name]:
                    yield from _rows_in(line, item, rest)
            return
        fields = shared | value
        cells = Cells("", list(fields.values()), list(fields))
    else:
        cells = Cells("", [*(value if isinstance(value, list) else [value])])
    yield Row(line, json.dumps(value, ensure_ascii=False), [cells])


def _take_value(lines: Lines) -> object:
    """The next JSON value, however many lines it fills. On an error, its line is put back."""
    pieces: list[str] = []
    while True:
        # A long value is decoded less and less often, or it would take quadratic time.
        pieces += [lines.take() for _ in range(1 + len(pieces) // 20)]
        text = "".join(pieces)
        try:
            value, end = _DECODER.raw_decode(text, len(text) - len(text.lstrip()))
        except (ValueError, RecursionError) as error:
            goes_on = isinstance(error, json.JSONDecodeError) and (
                error.pos >= len(text.rstrip()) or not text.endswith("\n")
            )
            if goes_on and pieces[-1] and len(text) <= MAX_JSON:
                continue
            # Brackets nested too deep are not put back, or each of their lines would start anew.
            lines.put_back(pieces[-1] if isinstance(error, RecursionError) else text)
            if len(text) > MAX_JSON:
                raise json.JSONDecodeError(f"It is over {MAX_JSON:,} characters", "", 0) from None
            raise
        lines.put_back(text[end:])
        return value


def _take_sign(lines: Lines, sign: str) -> bool:
    """Skips white space, and then the sign if it is next."""
    piece = lines.take()
    while piece.isspace():
        piece = lines.take()
    lines.put_back(piece.lstrip().removeprefix(sign))
    return piece.lstrip().startswith(sign)
