"""Which of a row's cells hold the hand, and which the answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE, Hand, HandError
from pocket24.arithmetic.reading import card_value, hand_words, plain, quoted, read_hand
from pocket24.arithmetic.working import says_no_solution, tidied
from pocket24.cli.batch.cells import card_count, card_text, has_arithmetic, is_hand
from pocket24.cli.batch.headings import named_hands, names_answers, names_key, names_row_numbers

ADD_A_HEADER = "If that is no slip, name the columns in a header, such as: no,a,b,c,d,answer"

_NUMBER = re.compile(r"\s*-?[0-9]+(\.[0-9]+)?\s*")
_SUM = re.compile(r"[0-9AJQK)\]]\s*[-+*/x][\s(\[]*[0-9AJQK]", re.IGNORECASE)


class Layout(NamedTuple):
    """Where a file keeps its hands and its answers. Columns are counted from 0."""

    separator: str
    width: int
    hand: tuple[int, ...]
    # None until a header or a row shows it.
    answer: int | None
    # The columns that are known not to hold cards, even where they hold a small number.
    not_cards: set[int]

    def fits(self, cells: Sequence[str]) -> bool:
        return _holds_hand(cells, self.hand, self.not_cards)

    def with_answer(self, cells: Sequence[str], names: Sequence[str]) -> "Layout":
        """The first row that has an answer settles its column."""
        if self.answer is not None:
            return self
        answer = _answer_column(self.separator, cells, self.hand, names)
        return self._replace(answer=answer, width=len(names or cells))


def find_layout(separator: str, cells: Sequence[str], names: Sequence[str]) -> Layout | None:
    """By the names if they say, or else the first cell or four cells that hold a hand."""
    named = named_hands(names)
    if named:
        not_cards = {i for i, name in enumerate(names) if name.strip() or i < named[0][0]}
        places = [*named, *((i,) for i in range(len(cells)))]
    else:
        not_cards = {i for i, name in enumerate(names) if names_row_numbers(name)}
        places = [place for place in _places(cells) if not_cards.isdisjoint(place)]
    for hand in places:
        if _holds_hand(cells, hand, not_cards):
            numbers = {i for i, cell in enumerate(cells) if _NUMBER.fullmatch(cell)}
            return Layout(separator, 0, hand, None, not_cards | numbers).with_answer(cells, names)
    return None


def hand_in(cells: Sequence[str], columns: Sequence[int]) -> Hand:
    """Raises HandError."""
    return read_hand(card_text(" ".join(cells[i] for i in columns if i < len(cells))))


def doubt_about(layout: Layout, cells: Sequence[str], names: Sequence[str]) -> str | None:
    """Why four cells that look like a hand may be three cards and some other number."""
    if len(layout.hand) != HAND_SIZE or layout.hand in named_hands(names):
        return None
    start, end = layout.hand[0], layout.hand[-1] + 1
    before = [cell.strip() for cell in cells[:start]]
    after = cells[end].strip() if cells[end:] else ""
    # A header may show that the column before is for row numbers, or is a margin.
    is_named = any(names_row_numbers(name) or not name.strip() for name in names[start - 1 : start])
    if is_named or _is_answer(after) or cells[start].lstrip().startswith(("(", "[")):
        return None
    follows_a_blank = before[-1:] in ([""], ["0"]) and before[-2:] != ["", ""]
    if (end - start > HAND_SIZE or follows_a_blank) and _NUMBER.fullmatch(cells[end - 1]):
        return "A card may be blank or 0, which would make the last number no card."
    if after.upper() == "T":
        return "The first number may be a row number, and T a ten, which is written 10."
    return None


def answer_follows(layout: Layout, cells: Sequence[str]) -> bool:
    return any(map(_is_answer, cells[layout.hand[-1] + 1 :][:1]))


def answer_columns(layout: Layout, cells: Sequence[str]) -> list[int]:
    """Steps with commas between them and no quotes around them fill several columns."""
    column = layout.answer
    # Spare tabs push the answer along. In a row of the usual width, a blank answer is just blank.
    if layout.separator == "\t" and (column is None or len(cells) > layout.width):
        later = range(layout.hand[-1] + 1 if column is None else column, len(cells))
        filled = [i for i in later if cells[i].strip()]
        if filled and _is_answer(cells[filled[0]]) and (column is not None or len(filled) == 1):
            column = filled[0]
    if column is None:
        return []
    steps = takewhile(lambda i: _is_step(cells[i]), range(column, len(cells)))
    return list(steps) or ([column] if column < len(cells) else [])


def why_no_hand(cells: Sequence[str], columns: Sequence[int]) -> str:
    """`columns` are where the hand should be, or empty if that is not known."""
    columns = [i for i in columns if i < len(cells)] or _likeliest_columns(cells)
    if is_hand(" ".join(cells[i] for i in columns)):  # Then a card beside them is what is wrong.
        columns = _likeliest_columns(cells)
    text = " ".join(cells[i] for i in columns)
    if has_arithmetic(text):
        return f"{quoted(text)} is not a hand. Put four cards first, and a tab before any answer."
    try:
        hand_in(cells, columns)
    except HandError as error:
        count = card_count(text)
        if count > HAND_SIZE and count % HAND_SIZE == 0:
            return f"{error} Put each hand on a line of its own."
        if count > HAND_SIZE and len(columns) > 1:
            return f"{error} One may be a row number or a score. {ADD_A_HEADER}"
        return str(error)
    return "The hand is not in the same columns as in the other rows."


def _places(cells: Sequence[str]) -> Iterator[tuple[int, ...]]:
    """Where a hand could be, from left to right, up to the first cards that have a cell each."""
    is_card = [card_count(cell) == 1 for cell in cells]
    for i in range(len(cells)):
        if sum(is_card[i : i + HAND_SIZE]) == HAND_SIZE:
            yield tuple(range(i, i + HAND_SIZE))
            yield tuple(range(i + 1, i + 1 + HAND_SIZE))
            return
        yield (i,)
    yield tuple(i for i, cell in enumerate(cells) if cell.strip())


def _likeliest_columns(cells: Sequence[str]) -> list[int]:
    counts = [sum(bool(card_value(word)) for word in hand_words(card_text(c))) for c in cells]
    if max(counts, default=0) >= HAND_SIZE - 1:
        return [counts.index(max(counts))]
    bearing = [i for i, count in enumerate(counts) if count and not has_arithmetic(cells[i])]
    if not bearing:
        return [i for i, cell in enumerate(cells) if cell.strip()][:1]
    span = range(bearing[0], min(max(bearing[-1] + 1, bearing[0] + HAND_SIZE), len(cells)))
    return list(takewhile(lambda i: not has_arithmetic(cells[i]), span))


def _holds_hand(cells: Sequence[str], columns: Sequence[int], not_cards: set[int]) -> bool:
    if not columns or columns[-1] >= len(cells):
        return False
    if len(columns) == HAND_SIZE:
        # A full-width separator in a card's cell means that the row is split wrongly.
        if any(card_count(cells[i]) != 1 or re.search("[，；｜]", cells[i]) for i in columns):
            return False
        # A fifth card makes it unclear which four are meant.
        for i, piece in _neighbours(cells, columns):
            if i not in not_cards and 0 < card_count(piece) < HAND_SIZE:
                return False
    return is_hand(" ".join(cells[i] for i in columns))


def _neighbours(cells: Sequence[str], columns: Sequence[int]) -> Iterator[tuple[int, str]]:
    """What touches the columns on either side, up to a separator of any kind."""
    for i, nearest in (columns[0] - 1, -1), (columns[-1] + 1, 0):
        if 0 <= i < len(cells):
            yield i, re.split("[\t;|,]", plain(cells[i]))[nearest]


def _answer_column(
    separator: str, cells: Sequence[str], hand: Sequence[int], names: Sequence[str]
) -> int | None:
    """The column that is named for it, or else the one after the hand, or else a sum before it."""
    after = hand[-1] + 1
    next_cell = cells[after].strip() if cells[after:] else ""
    next_name = names[after].strip() if names[after:] else ""
    # In "hand,mine,answer" the last column is the key.
    if (has_arithmetic(next_cell) or says_no_solution(next_cell)) and not names_key(next_name):
        return after
    found = [i for i, name in enumerate(names) if names_answers(name) and i not in hand]
    if not separator:  # The JSON of `solve` and `sheet` can be checked as it is.
        found += [i for i, name in enumerate(names) if name in ("solution", "solutions")]
    if not (next_name or _is_answer(next_cell)):
        found += [i for i in range(hand[0]) if has_arithmetic(cells[i])]
    if next_cell or next_name:
        found.append(after)
    return found[0] if found else None


def _is_answer(cell: str) -> bool:
    is_date = re.search("[0-9]{4}", cell)
    return bool(_SUM.search(tidied(cell)) and not is_date) or says_no_solution(cell)


def _is_step(cell: str) -> bool:
    """A sum with its result, and with too few numbers to be a whole answer."""
    if "=" not in (text := plain(cell)):
        return False
    counts = [len(re.findall(r"[0-9.]+|[AJQK]", side)) for side in text.split("=")]
    return 1 < max(counts) < HAND_SIZE
