"""Stage 3: one row, read by the file's layout."""

from argparse import Namespace
from typing import NamedTuple

from pocket24.arithmetic.cards import HandError
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import hand_words, plain, quoted, read_puzzle
from pocket24.cli.batch.cells import (
    are_alike,
    bare,
    has_gap,
    is_named,
    is_sum,
    number_count,
    without_zero_decimals,
)
from pocket24.cli.batch.layout import Layout, cells_under
from pocket24.tables import Row, text_of

_RULES = "whole", "subset"


class Entry(NamedTuple):
    line: int
    puzzle: Puzzle
    answer: str
    other: list[object]

    @property
    def origin_fields(self) -> dict[str, object]:
        return {"line": self.line, "other": self.other}

    @property
    def origin_text(self) -> str:
        """Such as "line 2: Ann, 3B". It is one cell, which no spreadsheet takes for a formula."""
        other = ", ".join(filter(None, map(text_of, self.other)))
        shown = "".join(sign if sign.isprintable() else " " for sign in other)
        return f"line {self.line}: {shown}" if shown else f"line {self.line}"


def entry_of(row: Row, layout: Layout, args: Namespace) -> Entry:
    """Raises HandError if the row has no puzzle, or does not fit the layout."""
    if row.names and len(set(layout.names)) < len(layout.names):
        raise HandError("An object does not fit the layout of the first rows.")
    names, cells = cells_under(layout.names, row)
    names, cells = [*names, ""], [*cells, ""]  # An answer that is missing is blank.
    texts = list(map(text_of, cells))
    late = range(len(layout.names), len(cells))  # Columns that the first rows did not have.
    for i in [*layout.margins, *late]:
        is_margin = (
            are_alike(names[layout.hand[-1]], names[i]) if row.names else i in layout.margins
        )
        is_card = is_margin and number_count(texts[i]) == 1
        is_answer = is_named(names[i], "answer") or (not names[i] and is_sum(texts[i]))
        if is_card or (is_answer and layout.answer not in (None, i)):
            raise HandError(f"{quoted(texts[i])} does not fit the layout of the first rows.")

    cards = [texts[i] for i in layout.hand]
    first = cells[layout.hand[0]]
    if has_gap(first if isinstance(first, list) else cards):
        raise HandError("A card is blank.")
    hand = without_zero_decimals(" ".join(cards))
    if is_sum(hand):
        raise HandError(f"{quoted(hand)} is not a hand. Put a tab or a comma before any answer.")
    targets = [i for i in late if is_named(names[i], "target") and not args.target]
    targets = targets if layout.target is None else [layout.target]
    target = without_zero_decimals(plain(texts[targets[0]])) if targets else ""
    if args.target_last:
        *cards, target = hand_words(hand) or [""]
        hand = " ".join(cards)
    rules = {bare(name): i for i, name in enumerate(names) if bare(name) in _RULES}
    holding = {rule for rule, i in rules.items() if bare(texts[i]) in ("true", "yes", "1")}
    whole, subset = args.whole or "whole" in holding, args.subset or "subset" in holding
    puzzle = read_puzzle(hand, args.target or _target_in(target), whole, subset)

    used = {*layout.hand, *targets, *rules.values(), layout.answer}
    for i, text in enumerate(texts):
        if i not in used and not names[i] and number_count(text) > 2 and not args.hand_column:
            raise HandError(f"{quoted(text)} may be a second hand. Give each its own row.")
    other = [cell for i, cell in enumerate(cells) if i not in used and (texts[i] or names[i])]
    answer = "" if layout.answer is None else _answer(names[layout.answer], cells[layout.answer])
    return Entry(row.line, puzzle, answer, other)


def _target_in(text: str) -> int | None:
    if text and not (text.isdecimal() and len(text) < 10):
        raise HandError(f"{quoted(text)} is not a target.")
    return int(text) if text else None


def _answer(name: str, cell: object) -> str:
    """`sheet` and `solve` write null or [] for no solution, and `solve` lists the best first."""
    if name in ("solution", "solutions") and cell in (None, []):
        return "no solution"
    if any(isinstance(part, dict) for part in (cell if isinstance(cell, list) else [cell])):
        raise HandError(f"{quoted(name)} holds objects, and not one answer.")
    return text_of(cell[0] if name == "solutions" and isinstance(cell, list) else cell)
