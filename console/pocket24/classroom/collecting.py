"""Taking in a class's work: receipts among any text, a table of answers, or a saved class."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice

from pocket24.assignment.choices import SheetError
from pocket24.assignment.code import code_of, read_code, spaced
from pocket24.assignment.receipt import BadReceipt, Receipt, receipts_in
from pocket24.assignment.versions import deal_versions
from pocket24.classroom.answer_table import is_table_of_answers, take_table
from pocket24.classroom.class_file import is_class_file, read_class
from pocket24.classroom.marks import MAX_PUPILS, Gradebook, Mark, Pupil, Refusal, Taken, check_size
from pocket24.game.phrase import _
from pocket24.tables import BadRow, Row, TableError, read_rows

MAX_BYTES = 20_000_000


def take_receipts(book: Gradebook, text: str) -> Taken:
    """A class with no code takes that of the receipts. Raises SheetError."""
    _check_length(len(text))
    known = {pupil.receipt for pupil in book.pupils}
    receipts: dict[str, Receipt] = {}
    refused: dict[Refusal, None] = {}
    repeats = 0
    for found in receipts_in(text):
        if isinstance(found, BadReceipt):
            refused[Refusal(*found)] = None
        elif book.code and (code := code_of(found.assignment)) != book.code:
            other = _("This receipt is for another set: {0}.", spaced(code))
            refused[Refusal(found.text[:44], other)] = None
        elif (line := found.text) in known or line in receipts:
            repeats += 1
        else:
            receipts[line] = found
        check_size(max(len(receipts), len(refused)))
    codes = sorted({code_of(receipt.assignment) for receipt in receipts.values()})
    if len(codes) > 1:
        raise SheetError(
            _("These receipts are for several sets: {0}. Give the code of one.", ", ".join(codes))
        )
    if codes:
        book = book._replace(code=codes[0]).with_pupils(list(_pupils(codes[0], receipts)))
    return Taken(book, len(receipts), repeats, tuple(refused))


def take_file(book: Gradebook, data: bytes, encoding: str | None = None) -> Taken:
    """Raises SheetError. If the file is not text or a workbook, its cause is a TableError."""
    _check_length(len(data))
    if is_class_file(data):
        return _merge(book, read_class(data))
    rows: list[Row | BadRow] = []
    try:
        # Room for titles and totals: a longer table is refused for its count of pupils.
        rows += islice(read_rows(BytesIO(data), encoding), 2 * MAX_PUPILS)
    except TableError as error:
        # Receipts are ASCII, so the rest of a chat need not be readable.
        if taken := _any_receipts(book, data.decode("ascii", "replace")):
            return taken
        raise SheetError(
            _(
                "This file can't be read. Open it in your spreadsheet program, choose Save As, "
                "and pick the type .xlsx. Then add the new file."
            )
        ) from error
    if not is_table_of_answers(rows) and (taken := _any_receipts(book, _text(data, encoding))):
        return taken
    return take_table(book, rows)


def _text(data: bytes, encoding: str | None) -> str:
    if not data.startswith(b"PK\x03\x04"):
        return data.decode(encoding or "utf-8", "replace")
    rows = (row for row in read_rows(BytesIO(data)) if isinstance(row, Row))
    return "\n".join(", ".join(row.texts) + "," for row in rows)


def _any_receipts(book: Gradebook, text: str) -> Taken | None:
    taken = take_receipts(book, text)
    return taken if taken.added or taken.repeats or taken.refused else None


def _pupils(code: str, receipts: dict[str, Receipt]) -> Iterator[Pupil]:
    last = max(receipt.version for receipt in receipts.values())
    versions = list(islice(deal_versions(read_code(code)), last))
    for text, receipt in receipts.items():
        problems = zip(versions[receipt.version - 1], receipt.hands, strict=True)
        marks = tuple(Mark(problem.puzzle, *result) for problem, result in problems)
        yield Pupil(receipt.name, marks, receipt.version, text, receipt.replayed)


def _merge(book: Gradebook, saved: Gradebook) -> Taken:
    if book.code and saved.code and book.code != saved.code:
        raise SheetError(_("This file is for another set: {0}.", spaced(saved.code)))
    known = {pupil.receipt or pupil for pupil in book.pupils}
    new = [pupil for pupil in saved.pupils if (pupil.receipt or pupil) not in known]
    book = book._replace(code=book.code or saved.code, title=book.title or saved.title)
    return Taken(book.with_pupils(new), len(new), len(saved.pupils) - len(new))


def _check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise SheetError(_("A class's file can be at most {0} MB.", MAX_BYTES // 10**6))
