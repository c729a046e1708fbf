"""`--batch`: a file's rows (`pocket24.tables`), their layout (settled once), and their entries."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import chain

from pocket24.arithmetic.cards import HandError
from pocket24.cli.batch.cells import (
    has_gap,
    holds_cards,
    is_header,
    is_heading,
    is_named,
    is_sum,
)
from pocket24.cli.batch.entries import Entry, entry_of
from pocket24.cli.batch.layout import Layout, settle
from pocket24.cli.batch.nesting import flattened
from pocket24.cli.errors import ERROR_STATUS, CommandError, report
from pocket24.tables import BadRow, Row, TableError, read_rows

MOST_HEADINGS = 10
SAMPLE_ROWS = 200

_STDIN = 0


class Batch:
    """A file's entries. A row that can't be read is reported, and counted in `unread`."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        self.unread = 0

    @property
    def status(self) -> int:
        return ERROR_STATUS if self.unread else 0

    def __iter__(self) -> Iterator[Entry]:
        named = self._args.batch != "-"
        with open(self._args.batch if named else _STDIN, "rb", buffering=0, closefd=named) as file:
            try:
                rows = self._readable(read_rows(file, self._args.encoding, holds_cards))
                yield from self._entries(rows, is_pipe=not file.seekable())
            except TableError as error:
                raise CommandError(str(error)) from None
            except RecursionError:
                raise CommandError("The JSON has lists too deep to read.") from None

    def _readable(self, rows: Iterator[Row | BadRow]) -> Iterator[Row]:
        for row in rows:
            if isinstance(row, Row):
                yield from flattened(row)
            else:
                self._refuse(*row)

    def _entries(self, rows: Iterator[Row], *, is_pipe: bool) -> Iterator[Entry]:
        headings, sample = self._first_rows(rows, is_pipe)
        if not sample:
            if headings and not any(map(is_header, headings)):
                raise CommandError("The file has no hands in it, such as: 3 3 8 8")
            return
        layout = settle(headings, sample, self._args)
        self._require_a_puzzle(sample, layout)
        skipped = f"; skipped the heading up to line {headings[-1].line}" if headings else ""
        report(f"{layout.summary(self._args)}{skipped}.")
        for row in chain(sample, rows):
            if _is_total(row) and (len(layout.hand) > 1 or not holds_cards(row)):
                report(f"line {row.line}: skipped the totals.")
            elif all(row.cells != heading.cells for heading in headings):
                try:
                    yield entry_of(row, layout, self._args)
                except HandError as error:
                    _require_the_same_table(row, layout)
                    self._refuse(row.line, str(error))

    def _first_rows(self, rows: Iterator[Row], is_pipe: bool) -> tuple[list[Row], list[Row]]:
        """The titles and the header, and then enough rows to settle the layout."""
        headings: list[Row] = []
        sample: list[Row] = []
        has_header = False
        for row in rows:
            sample.append(row)
            is_at_top = len(headings + sample) <= MOST_HEADINGS and is_heading(row)
            # Whatever stands above the header is a title, even if it has a date or a sum in it.
            is_new = not has_header and all(row.cells != above.cells for above in headings)
            follows_titles = sample == [row] or (is_new and not any(map(holds_cards, sample)))
            if is_at_top and is_header(row) and follows_titles:
                headings, sample = headings + sample, []
                has_header = has_header or (len(row.cells) > 1 and all(row.cells[:2]))
            elif is_at_top and sample == [row] and not has_header:
                headings.append(sample.pop())
            # A program may be waiting for this row's result before it sends the next.
            elif len(sample) == SAMPLE_ROWS or (is_pipe and self._settles(row, has_header)):
                break
        return headings, sample

    def _settles(self, row: Row, has_header: bool) -> bool:
        """Whether the row shows the whole layout: no cell is blank, nor the answer left out."""
        if row.names and self._args.command == "check" and not self._args.answer_column:
            is_ours = "seed" in row.names or "solvable" in row.names
            fields = zip(row.names, row.texts, strict=True)
            answers = [n for n, text in fields if is_named(n, "answer") or is_sum(text)]
            return is_ours or not all(is_named(name, "key") for name in answers)
        return holds_cards(row) and bool(has_header or row.names or not has_gap(row.cells))

    def _require_a_puzzle(self, sample: list[Row], layout: Layout) -> None:
        """If not one of the first rows can be read, it is the layout that is at fault."""
        causes = []
        for row in sample:
            try:
                entry_of(row, layout, self._args)
            except HandError as error:
                causes.append(f"line {row.line}: {error}")
            else:
                return
        flags = "--target, --target-column, --target-last, --hand-column and --answer-column"
        raise CommandError(f"{layout.summary(self._args)}. But {causes[0]} See {flags}.")

    def _refuse(self, line: int, message: str) -> None:
        report(f"line {line}: {message}")
        self.unread += 1


def _require_the_same_table(row: Row, layout: Layout) -> None:
    """The rows under a second header would be misread, if it moves the target or the answer."""
    if is_heading(row) and any(is_named(text, "hand") for text in row.texts):
        roles = ["target"] if layout.answer is None else ["target", "answer"]
        named = {i for i, text in enumerate(row.texts) if is_named(text, *roles)}
        if named - {layout.target, layout.answer}:
            raise CommandError(f"line {row.line}: Another table begins. Give it its own file.")


def _is_total(row: Row) -> bool:
    """A spreadsheet's closing row, whose sums of the columns of cards would pass for a hand."""
    first, *rest = [text for text in row.texts if text] or [""]
    return is_named(first, "total") and not any(map(is_sum, rest))
