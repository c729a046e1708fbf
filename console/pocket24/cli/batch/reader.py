"""Rows to entries. Where the hand is kept is settled once, by the header or the first sure row."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.arithmetic.reading import quoted
from pocket24.cli.batch import columns
from pocket24.cli.batch.cells import Cells, Remark, Row, card_count, is_hand, text_of
from pocket24.cli.batch.columns import Layout
from pocket24.cli.batch.headings import is_heading, is_total, named_hands, names_over

# A title, a subtitle and a header. More words than that are not a list of hands.
MAX_HEADINGS = 3


class Entry(NamedTuple):
    line: int
    hand: Hand
    answer: str
    other: list[object]


class _Reading(NamedTuple):
    """A row, split in one way, and where its hand then is."""

    line: int
    cells: Cells
    layout: Layout


class Reader:
    """Without `with_answers`, an answer is one of the other cells."""

    def __init__(self, *, with_answers: bool, wrong_encoding: str) -> None:
        self._with_answers, self._wrong_encoding = with_answers, wrong_encoding
        self._headings_left = MAX_HEADINGS
        self._header: list[Cells] = []
        self._layout: Layout | None = None
        self._field_names: Sequence[str] = ()
        # A row that is in doubt waits for the next, which may show that the whole file is so.
        self._waiting: tuple[_Reading, str] | None = None
        # If the last row was refused for a fifth number, the row number that would follow it.
        self._next_number: str | None = None

    def read(self, rows: Iterable[Row | Remark]) -> Iterator[Entry | Remark]:
        for row in rows:
            yield from self._resolve_doubt(row)
            if isinstance(row, Remark):
                yield row
            elif "\0" in row.text or "\ufffd" in row.text:
                yield Remark(row.line, self._wrong_encoding)
            elif self._layout and len(self._layout.hand) == HAND_SIZE and is_total(row):
                yield Remark(row.line, f"skipped the totals {quoted(row.text)}.", is_error=False)
            else:
                yield from self._read_row(row)
        yield from self._resolve_doubt(None)

    def _read_row(self, row: Row) -> Iterator[Entry | Remark]:
        splits = [self._with_names(cells) for cells in row.splits]
        headings_left, self._headings_left = self._headings_left, 0
        expected_number, self._next_number = self._next_number, None
        if reading := _fitted(row.line, splits, self._layout):
            self._layout = reading.layout
            yield from self._entry(reading)
        elif reading := self._on_its_own(row.line, splits):
            if doubt := self._doubt_about(reading, expected_number):
                self._waiting = reading, doubt
            else:
                if not self._layout:
                    self._settle(reading)
                yield from self._entry(reading)
        elif (headings_left and is_heading(row)) or (self._layout and row.splits == self._header):
            self._headings_left, self._header = max(headings_left - 1, 0), row.splits
            yield Remark(row.line, f"skipped the heading {quoted(row.text)}.", is_error=False)
        else:
            yield Remark(row.line, self._refusal(splits))

    def _with_names(self, cells: Cells) -> Cells:
        if cells.names:  # An object's fields take the order of the first object's.
            fields = dict.fromkeys(self._field_names)
            fields.update(zip(cells.names, cells.values, strict=True))
            return Cells("", list(fields.values()), list(fields))
        header = next((h for h in self._header if h.separator == cells.separator), None)
        return cells._replace(names=names_over(_texts(cells), _texts(header))) if header else cells

    def _on_its_own(self, line: int, splits: list[Cells]) -> _Reading | None:
        for cells in splits:
            if layout := columns.find_layout(cells.separator, _texts(cells), cells.names):
                return None if self._is_shifted(layout, cells) else _Reading(line, cells, layout)
        return None

    def _doubt_about(self, reading: _Reading, expected_number: str | None) -> str | None:
        texts, start = _texts(reading.cells), reading.layout.hand[0]
        if len(reading.layout.hand) == HAND_SIZE and (start, texts[0]) == (0, expected_number):
            return "The first number may be a row number, and not a card."
        if self._layout and self._layout.hand[0] == start > 0:
            return None
        return columns.doubt_about(reading.layout, texts, reading.cells.names)

    def _is_shifted(self, own: Layout, cells: Cells) -> bool:
        """Whether the row has the file's shape, so that a hand elsewhere in it is an accident."""
        usual = self._layout
        if not usual or usual.separator != own.separator or own.hand in named_hands(cells.names):
            return False
        if len(usual.hand) == len(own.hand) == HAND_SIZE:
            # A margin may come and go. A column of row numbers or scores never holds a card.
            takes_a_number = not usual.not_cards.isdisjoint({*own.hand} - {*usual.hand})
            return takes_a_number or not columns.answer_follows(own, _texts(cells))
        leading = _texts(cells)[: max(usual.hand[0], own.hand[0])]
        return usual.width == own.width and own.hand != (0,) and any(map(str.strip, leading))

    def _settle(self, reading: _Reading) -> None:
        self._layout = reading.layout
        self._field_names = () if reading.cells.separator else reading.cells.names

    def _resolve_doubt(self, next_row: Row | Remark | None) -> Iterator[Entry | Remark]:
        if not self._waiting:
            return
        (reading, doubt), self._waiting = self._waiting, None
        splits = next_row.splits if isinstance(next_row, Row) else []
        alike = _fitted(0, splits, reading.layout)
        counts_on = alike and _texts(alike.cells)[0] == _number_after(reading.cells)
        if alike and not (counts_on and reading.layout.hand[0] == 0):
            self._settle(reading)
            yield from self._entry(reading)
        else:
            self._next_number = _number_after(reading.cells)
            yield Remark(reading.line, f"{doubt} {columns.ADD_A_HEADER}")

    def _entry(self, reading: _Reading) -> Iterator[Entry | Remark]:
        line, cells, layout = reading
        texts, names = _texts(cells), cells.names
        answer = columns.answer_columns(layout, texts) if self._with_answers else []
        named = {i for i, name in enumerate(names) if name.strip()}
        if self._with_answers and layout.answer is not None:
            named.discard(layout.answer)
        rest = [i for i in range(len(texts)) if i not in (*layout.hand, *answer)]
        other = [cells.values[i] for i in rest if texts[i].strip() or i in named]
        hand = columns.hand_in(texts, layout.hand)
        yield Entry(line, hand, ", ".join(texts[i] for i in answer), other)
        more = [sorted(columns.hand_in(texts, [i])) for i in rest if is_hand(texts[i])]
        if not named_hands(names) and any(cards != sorted(hand) for cards in more):
            yield Remark(line, "only the first hand of this row is used.", is_error=False)

    def _refusal(self, splits: list[Cells]) -> str:
        usual = self._layout
        cells = next((c for c in splits if usual and c.separator == usual.separator), splits[0])
        texts = _texts(cells)
        if all(card_count(text) == 1 for text in texts[: HAND_SIZE + 1]):
            self._next_number = _number_after(cells)
        expected = named_hands(cells.names)
        if usual and (usual.separator, usual.width) == (cells.separator, len(texts)):
            expected = [usual.hand]
        return columns.why_no_hand(texts, expected[0] if expected else ())


def _fitted(line: int, splits: list[Cells], layout: Layout | None) -> _Reading | None:
    for cells in splits:
        if layout and cells.separator == layout.separator and layout.fits(texts := _texts(cells)):
            return _Reading(line, cells, layout.with_answer(texts, cells.names))
    return None


def _texts(cells: Cells) -> list[str]:
    return list(map(text_of, cells.values))


def _number_after(cells: Cells) -> str | None:
    first = text_of(cells.values[0]).strip() if cells.values else ""
    return str(int(first) + 1) if first.isdecimal() and len(first) < 10 else None
