"""The rows of an .xlsx workbook."""

import re
import warnings
from collections.abc import Iterator
from io import BufferedReader, BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from pocket24.tables.row import BadRow, IsData, Row, TableError, text_of

MAX_WORKBOOK = 50_000_000  # Bytes, unpacked.

# A pupil who types =8/(3-8/3) means that sum, and not the 24 that the spreadsheet shows.
_TYPED_SUM = re.compile(r"=[-+*/()0-9\s]+")


def workbook_rows(stream: BufferedReader, is_data: IsData | None) -> Iterator[Row | BadRow]:
    """The first sheet that has data. Any other such sheet is reported."""
    data = stream.read(MAX_WORKBOOK + 1)
    try:
        if len(data) > MAX_WORKBOOK or _unpacked_size(data) > MAX_WORKBOOK:
            raise TableError(f"The workbook is over {MAX_WORKBOOK:,} bytes. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            sheets = dict(_sheets(data))
    except (TableError, ImportError):
        raise
    except Exception:  # A damaged workbook makes openpyxl raise errors of any kind.
        raise TableError("The file is not a readable .xlsx workbook. Save it as CSV.") from None
    with_data = [title for title, rows in sheets.items() if any(map(is_data or bool, rows))]
    for title in (with_data or list(sheets))[:1]:
        yield from sheets[title]
    for title in with_data[1:]:
        message = f"The sheet {title!r} is not read. Save it as a file of its own."
        yield BadRow(sheets[title][0].line, message)


def _unpacked_size(data: bytes) -> int:
    return sum(member.file_size for member in ZipFile(BytesIO(data)).infolist())


def _sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    typed = load_workbook(BytesIO(data), read_only=True)
    shown = load_workbook(BytesIO(data), read_only=True, data_only=True)
    for sheets in zip(typed.worksheets, shown.worksheets, strict=True):
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs state them wrongly.
        pairs = enumerate(zip(sheets[0].values, sheets[1].values, strict=True), 1)
        rows = (Row(number, list(map(_cell, *pair))) for number, pair in pairs)
        yield sheets[0].title, [row for row in rows if any(row.cells)]


def _cell(typed: object, shown: object) -> object:
    if isinstance(typed, str) and _TYPED_SUM.fullmatch(typed):
        return typed[1:]
    # A formula that no spreadsheet has worked out yet shows nothing, but is not a blank.
    return text_of(typed if shown is None else shown)
