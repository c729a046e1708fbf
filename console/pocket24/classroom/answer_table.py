"""A table as forms and teachers make it: a row a pupil, and a column a question."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE, HIGHEST_TARGET, TARGET, sorted_hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import quoted
from pocket24.assignment.choices import CARD_COUNTS, MAX_HANDS, SheetError
from pocket24.assignment.code import code_of, read_code, spaced
from pocket24.assignment.versions import Version, deal_versions
from pocket24.classroom.answers import is_blank, is_right_as_a_date, is_sum, verdict_on
from pocket24.classroom.headings import Heading, Role, read_heading
from pocket24.classroom.marks import (
    Gradebook,
    Mark,
    Pupil,
    Refusal,
    Taken,
    check_size,
    identity,
    tidy_name,
)
from pocket24.game.phrase import _
from pocket24.tables import BadRow, Row, text_of

_ROWS_ABOVE_THE_HEADER = 20
# A form has a few columns for each question.
_MAX_COLUMNS = 5 * MAX_HANDS
_TOTALS = {"total", "totals", "average", "合计", "合計", "总计", "總計", "平均"}
_NAMING: tuple[Role, ...] = ("name", "pupil", "first_name", "last_name", "address")


class _Table(NamedTuple):
    headings: list[Heading]
    rows: list[Row]

    @property
    def questions(self) -> dict[int, Heading]:
        found = {column: each for column, each in enumerate(self.headings) if each.is_question}
        sure = {column: each for column, each in found.items() if not each.is_vague}
        form_numbers_all = any(each.role and each.number for each in self.headings)
        return sure if sure or form_numbers_all else found

    def filled(self, role: Role | None) -> list[int]:
        """A form may have a column for names that it leaves empty, beside the teacher's own."""
        questions = self.questions
        return [
            column
            for column, heading in enumerate(self.headings)
            if heading.role == role
            and column not in questions
            and any(_cell(row, column) for row in self.rows)
        ]


def is_table_of_answers(rows: Sequence[Row | BadRow]) -> bool:
    """Whether there is a header beyond doubt: with a name, and several questions."""
    table = _table_in(rows)
    return bool(table and len(table.questions) > 1 and _has_names(table.headings))


def take_table(book: Gradebook, rows: Sequence[Row | BadRow]) -> Taken:
    """Raises SheetError if the layout is in doubt."""
    if not (table := _table_in(rows)):
        raise SheetError(
            _(
                "No receipts or questions were found. A table has a row a pupil, and a column a "
                "question, headed by its hand, such as 3 3 8 8, or by its number, such as Q1."
            )
        )
    check_size(len(table.rows))
    code = _code_of(table, book.code)
    versions = list(deal_versions(read_code(code))) if code else []
    sheets = _puzzles_by_version(table, versions)
    version_column, naming = _version_column(table, len(sheets)), _name_columns(table)
    verdict, pupils, dates = cache(verdict_on), [], 0
    refused = [
        Refusal(_("Table row {0}", r.line), r.message) for r in rows if isinstance(r, BadRow)
    ]
    refused += _unmarked_answers(table)
    if len(sheets) == len(versions):
        refused += _missing_questions(versions[0], sheets[0].values())
    for row in table.rows:
        name = tidy_name(" ".join(_cell(row, column) for column in naming))
        if name.lower().rstrip(":") in _TOTALS:
            continue
        where = _("Table row {0}, {1}", row.line, name) if name else _("Table row {0}", row.line)
        version = 1 if version_column is None else _first_number(_cell(row, version_column))
        is_absent = all(is_blank(_cell(row, column)) for column in sheets[0])
        if not version and (is_absent or len(sheets) == 1):
            version = 1
        if any(row.texts[len(table.headings) :]):
            refused.append(Refusal(where, _("It has more cells than there are headings.")))
        elif version > len(sheets) == 1:
            refused.append(Refusal(where, _("This code has no version {0}.", version)))
        elif not 1 <= version <= len(sheets):
            refused.append(Refusal(where, _("The version must be from 1 to {0}.", len(sheets))))
        else:
            asked = sheets[version - 1].items()
            marks = tuple(Mark(each, verdict(each, _cell(row, column))) for column, each in asked)
            dates += sum(is_right_as_a_date(each, _cell(row, column)) for column, each in asked)
            pupils.append(Pupil(name, marks, version if len(sheets) > 1 else None))
    titles = [table.headings[column].text for column in sheets[0]]
    layout = _(
        "Names are from {0}. Questions: {1}, from {2} to {3}.",
        " + ".join(quoted(table.headings[column].text) for column in naming) or "-",
        len(titles),
        quoted(titles[0]),
        quoted(titles[-1]),
    )
    if dates:
        layout = _(
            "{0} Answers that the spreadsheet turned into dates, and that count as right: {1}.",
            layout,
            dates,
        )
    new = _not_yet_in(book, pupils)
    book = book._replace(code=code).with_pupils(new)
    return Taken(book, len(new), len(pupils) - len(new), tuple(refused), layout)


def _table_in(rows: Sequence[Row | BadRow]) -> _Table | None:
    """The header is the first row with a name and a question, or else that with most questions."""
    good = [row for row in rows if isinstance(row, Row)]
    if good and good[0].names:
        good = _under_one_header(good)
    tables = (
        _Table(
            list(map(read_heading, header.texts)),
            [row for row in good[place + 1 :] if row.cells != header.cells],
        )
        for place, header in enumerate(good[:_ROWS_ABOVE_THE_HEADER])
        if len(header.cells) <= _MAX_COLUMNS
    )
    unnamed = []
    for table in filter(lambda table: table.questions, tables):
        if _has_names(table.headings):
            return table
        # With no heading for names, this may be a line of prose, or a row of a list of hands.
        below = (_cell(row, column) for row in table.rows[:1] for column in table.questions)
        sums = (re.search(r"\d\s*[+*×÷]", heading.text) for heading in table.headings)
        if len(table.headings) > 1 and not any(sums) and not any(map(_is_hand, below)):
            unnamed.append(table)
    return max(unnamed, key=lambda table: len(table.questions), default=None)


def _is_hand(cell: str) -> bool:
    return not set("-/") & set(cell) and len(read_heading(cell).hand) >= HAND_SIZE


def _under_one_header(objects: list[Row]) -> list[Row]:
    """JSON's objects as rows of text."""
    names = list(dict.fromkeys(name for row in objects for name in row.names or ()))
    names = names[: _MAX_COLUMNS + 1]
    fields = ((row.line, dict(zip(row.names or (), row.cells, strict=False))) for row in objects)
    return [Row(0, list(names)), *(Row(line, list(map(each.get, names))) for line, each in fields)]


def _has_names(headings: list[Heading]) -> bool:
    return any(heading.role in _NAMING for heading in headings)


def _name_columns(table: _Table) -> list[int]:
    parts = sorted(table.filled("first_name")[:1] + table.filled("last_name")[:1])
    # Of several, the fullest. If they are alike, the last: the teacher's, and not the form's own.
    names = sorted(table.filled("name"), key=lambda c: sum(bool(_cell(r, c)) for r in table.rows))
    if parts:
        return parts if len(parts) == 2 else sorted(names[-1:] + parts)
    worded = [c for c in table.filled(None) if any(_cell(r, c)[:1].isalpha() for r in table.rows)]
    return (names[-1:] or table.filled("pupil") or table.filled("address") or worded)[:1]


def _code_of(table: _Table, known: str) -> str:
    cells = {_cell(row, column) for column in table.filled("code") for row in table.rows}
    codes = {code_of(read_code(cell)) for cell in cells if cell} | ({known} - {""})
    if len(codes) > 1:
        several = ", ".join(map(spaced, sorted(codes)))
        raise SheetError(_("These answers are for several sets: {0}. Mark them apart.", several))
    return next(iter(codes), "")


def _puzzles_by_version(table: _Table, versions: list[Version]) -> list[dict[int, Puzzle]]:
    """For each version, the puzzle of each column. Headings that are hands make one version."""
    questions = table.questions
    if with_hands := {column: each for column, each in questions.items() if each.hand}:
        if bare := [q for q in questions.values() if not q.hand and len(q.text) <= len("Q200.")]:
            raise SheetError(_("The heading {0} names no hand.", quoted(bare[0].text)))
        _check_questions([(q.number, sorted_hand(q.hand), q.target) for q in with_hands.values()])
        on_sheet = {sorted_hand(p.puzzle.hand): p.puzzle for each in versions for p in each}
        return [{column: _puzzle(each, on_sheet) for column, each in with_hands.items()}]
    if not versions:
        raise SheetError(_("The questions are numbered, so the sheet's code is needed."))
    _check_questions([question.number for question in questions.values()])
    numbers = sorted((each.number or 0, column) for column, each in questions.items())
    if numbers[-1][0] > len(versions[0]):
        heading = quoted(questions[numbers[-1][1]].text)
        raise SheetError(
            _("There is a column {0}, but this code has {1} hands.", heading, len(versions[0]))
        )
    return [{column: each[number - 1].puzzle for number, column in numbers} for each in versions]


def _check_questions(questions: Sequence[object]) -> None:
    if len(questions) > MAX_HANDS:
        raise SheetError(_("The number of hands must be from 1 to {0}.", MAX_HANDS))
    if max(Counter(questions).values()) > 1:
        raise SheetError(
            _("Two columns are headed by the same question. Keep the pupils' answers.")
        )


def _puzzle(heading: Heading, on_sheet: dict[tuple[int, ...], Puzzle]) -> Puzzle:
    hand, target = heading.hand, heading.target
    if (known := on_sheet.get(sorted_hand(hand))) and target in (None, known.target):
        return known._replace(hand=hand)
    if target is None and len(hand) == HAND_SIZE:
        return Puzzle(hand, TARGET)
    if not target or target > HIGHEST_TARGET or len(hand) > max(CARD_COUNTS):
        raise SheetError(
            _(
                "The heading {0} needs four cards, or two to six and a target, as in 2 3 4 = 14.",
                quoted(heading.text, 40),
            )
        )
    six = len(hand) == max(CARD_COUNTS)
    return Puzzle(hand, target, whole=six, subset=six)


def _version_column(table: _Table, versions: int) -> int | None:
    """Headings that are hands need no version, so a column of them is then passed over."""
    if any(each.hand for each in table.questions.values()):
        return None
    if len(columns := table.filled("version")) == 1:
        return columns[0]
    if versions > 1:
        raise SheetError(
            _("This sheet has {0} versions, so it needs one column headed “version”.", versions)
        )
    return None


def _missing_questions(sheet: Version, asked: Iterable[Puzzle]) -> Iterator[Refusal]:
    """A score out of fewer hands than were set must not pass for the whole."""
    found = set(map(identity, asked))
    numbers = [number for number, each in enumerate(sheet, 1) if identity(each.puzzle) not in found]
    if numbers:
        yield Refusal(
            _("No column for question {0}", ", ".join(map(str, numbers))),
            _("The scores are out of the other questions only."),
        )


def _unmarked_answers(table: _Table) -> Iterator[Refusal]:
    """A column of sums must not be passed over in silence because of its heading."""
    for column in table.filled(None):
        cells = [cell for row in table.rows if not is_blank(cell := _cell(row, column))]
        if 2 * sum(map(is_sum, cells)) > len(cells):
            reason = _("The heading {0} names no hand.", quoted(table.headings[column].text))
            yield Refusal(_("Table column {0}", column + 1), reason)


def _not_yet_in(book: Gradebook, pupils: list[Pupil]) -> list[Pupil]:
    """A form that is exported again repeats most rows. Another class's shares one by chance."""
    known = Counter(pupil for pupil in book.pupils if not pupil.receipt)
    comparable, new = min(known.total(), len(pupils)), []
    for pupil in pupils:
        known[pupil] -= 1
        if known[pupil] < 0:
            new.append(pupil)
    return new if 2 * (len(pupils) - len(new)) > comparable else pupils


def _first_number(cell: str) -> int:
    return int(found[0]) if (found := re.search(r"\d{1,9}", cell)) else 0


def _cell(row: Row, column: int) -> str:
    return text_of(row.cells[column]) if column < len(row.cells) else ""
