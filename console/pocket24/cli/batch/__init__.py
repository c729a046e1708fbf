"""`--batch`: a hand a row, from a file of any length, in flat memory."""

from collections.abc import Iterator
from typing import TextIO

from pocket24.cli import ERROR_STATUS, CommandError, report
from pocket24.cli.batch.cells import text_of
from pocket24.cli.batch.lines import Lines
from pocket24.cli.batch.reader import Entry, Reader
from pocket24.cli.batch.rows import rows_of

_STDIN = 0


class Batch:
    """A file's entries. What can't be read is reported on the way, and counted in `unread`."""

    def __init__(self, source: str, encoding: str | None, *, with_answers: bool) -> None:
        self._source, self._encoding, self._with_answers = source, encoding or "UTF-8", with_answers
        self.unread = 0

    @property
    def status(self) -> int:
        return ERROR_STATUS if self.unread else 0

    def __iter__(self) -> Iterator[Entry]:
        wrong_encoding = (
            f"The file is not {self._encoding} text. Name its encoding, as in --encoding gbk, "
            "big5, utf-16 or cp1252, or save it as UTF-8."
        )
        reader = Reader(with_answers=self._with_answers, wrong_encoding=wrong_encoding)
        with self._opened() as file:
            try:
                for item in reader.read(rows_of(Lines(file))):
                    if isinstance(item, Entry):
                        yield item
                    else:
                        report(f"line {item.line}: {item.message}")
                        self.unread += item.is_error
            except UnicodeError:
                raise CommandError(wrong_encoding) from None

    def _opened(self) -> TextIO:
        named = self._source != "-"
        source = self._source if named else _STDIN
        try:
            return open(source, encoding=self._encoding, errors="replace", closefd=named)
        except LookupError:
            raise CommandError(
                f"--encoding {self._encoding} is not known. Try utf-8, gbk, big5, utf-16 or cp1252."
            ) from None


def origin_fields(entry: Entry) -> dict[str, object]:
    return {"line": entry.line, "other": entry.other}


def origin_text(entry: Entry) -> str:
    """Such as "line 2: Ann, 3B". It is one cell, which no spreadsheet takes for a formula."""
    other = ", ".join(filter(None, map(text_of, entry.other)))
    shown = "".join(sign if sign.isprintable() else " " for sign in other)
    return f"line {entry.line}: {shown}" if shown else f"line {entry.line}"
