"""Stage 2: which columns hold the hand, the target and the answer. It is settled once a file."""

import re
from argparse import Namespace
from itertools import zip_longest
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE, TARGET
from pocket24.arithmetic.reading import card_value, quoted
from pocket24.arithmetic.working import says_no_solution
from pocket24.cli.batch.cells import (
    are_alike,
    bare,
    holds_cards,
    is_header,
    is_named,
    is_sum,
    number_count,
    with_steps_joined,
)
from pocket24.cli.errors import CommandError
from pocket24.tables import Row, text_of

MOST_COLUMNS = 1000

_TITLE_TARGET = re.compile(r"(?:\btarget|\bmake|目[标標][数數]?)[ :=]{0,3}([0-9]{1,3})(?![0-9])")


class Layout(NamedTuple):
    """Columns are counted from 0."""

    names: list[str]  # One for each column; "" where it has none.
    hand: list[int]
    target: int | None
    answer: int | None
    # The columns next to the hand's in which a card would be one too many.
    margins: list[int]

    def summary(self, args: Namespace) -> str:
        target = f"the target {args.target or TARGET}"
        if args.target_last:
            target = "the target from its last number"
        elif self.target is not None:
            target = f"the target from {_listed(self.names, [self.target])}"
        taken = f"Took the hand from {_listed(self.names, self.hand)}; {target}"
        if self.answer is not None:
            taken += f"; the answer from {_listed(self.names, [self.answer])}"
        return taken


def settle(headings: list[Row], sample: list[Row], args: Namespace) -> Layout:
    """Raises CommandError if the layout is in doubt."""
    table = _Table(headings, [row for row in sample if holds_cards(row)] or sample)
    target = table.one("target", table.flagged(args.target_column) or table.named("target"), args)
    hand = table.flagged(args.hand_column) or table.hand(target, args)
    answer = None
    if args.command == "check":
        found = table.flagged(args.answer_column) or table.answers(hand, target)
        if (answer := table.one("answer", found, args)) is None:
            raise CommandError("No column holds answers. Name one with --answer-column.")
    if target is None and not (args.target or args.target_last):
        _require_the_usual_target(headings)
    beside = [] if len(hand) == 1 or args.hand_column else [hand[0] - 1, hand[-1] + 1]
    margins = [i for i in beside if i >= 0 and i != target and not table.has_other_use(i, hand)]
    return Layout(table.names, hand, target, answer, margins)


def _require_the_usual_target(headings: list[Row]) -> None:
    for row in headings:
        if (named := _TITLE_TARGET.search(bare(" ".join(row.texts)))) and int(named[1]) != TARGET:
            raise CommandError(f"Line {row.line} may name the target. Give it with --target.")


def cells_under(names: list[str], row: Row) -> tuple[list[str], list[object]]:
    """The row's names and cells in the layout's order. An object may bring fields of its own."""
    if row.names:
        fields = dict.fromkeys(names, "") | dict(zip(row.names, row.cells, strict=True))
        return list(fields), list(fields.values())
    if row.names is None and (len(row.cells) > len(names) or not any(names)):
        row = with_steps_joined(row)
    pairs = list(zip_longest(names, row.cells, fillvalue=""))
    return [name for name, _ in pairs], [cell for _, cell in pairs]


class _Table:
    """A file's first rows, by column."""

    def __init__(self, headings: list[Row], rows: list[Row]) -> None:
        fields = dict.fromkeys(name for row in rows for name in row.names or ())
        names = list(fields)[:MOST_COLUMNS] or _header(headings, with_steps_joined(rows[0]).texts)
        cells = [cells_under(names, row)[1][: len(fields or range(MOST_COLUMNS))] for row in rows]
        self.cells = list(zip_longest(*cells, fillvalue=""))[:MOST_COLUMNS]
        self.texts = [list(map(text_of, column)) for column in self.cells]
        self.names = names + [""] * (len(self.cells) - len(names))
        self.columns = range(len(self.cells))
        self.is_text = not fields

    def named(self, role: str) -> list[int]:
        return [i for i in self.columns if is_named(self.names[i], role)]

    def flagged(self, flag: str | None) -> list[int]:
        """The columns that a flag gives, as in "cards", "2", "2-5" or "a,b,c,d"."""
        found: list[int] = []
        names = list(map(bare, self.names))
        for part in [] if flag is None else [flag] if bare(flag) in names else flag.split(","):
            span = re.fullmatch(r"([1-9]\d{0,2})(?:-(\d{1,3}))?", bare(part))
            if span and int(span[1]) <= int(span[2] or span[1]) <= len(names):
                found += range(int(span[1]) - 1, int(span[2] or span[1]))
            elif names.count(bare(part)) == 1:
                found.append(names.index(bare(part)))
            else:
                known = _listed(self.names, list(self.columns))
                raise CommandError(f"{quoted(part)} is not one column of this file's {known}.")
        return found

    def one(self, role: str, found: list[int], args: Namespace) -> int | None:
        if role == "target" and (args.target or args.target_last):
            return None
        if len(found) > 1:
            raise self._doubt(role, found)
        return found[0] if found else None

    def hand(self, target: int | None, args: Namespace) -> list[int]:
        others = {target, *self.named("target"), *self.named("row number")}
        sizes = {i: self._size(i) for i in self.columns if i not in others}
        places = [[i] for i, size in sizes.items() if size > 1]
        places += self._runs([i for i, size in sizes.items() if size == 1], args.target_last)
        named = [place for place in places if place[0] in self.named("hand")]
        # Two numbers may be scores, unless they touch another run, as large1 and large2 do small1.
        starts, ends = {p[0] for p in places if p[1:]}, {p[-1] for p in places if p[1:]}
        joined = [p for p in places if p[1:] and (p[0] - 1 in ends or p[-1] + 1 in starts)]
        large = [p for p in places if len(p) * sizes[p[0]] > 2 or p in joined]
        places = named or large or places or [[i] for i in self.named("hand")]
        if not places:
            raise CommandError("No column holds hands. Name it, or them, with --hand-column.")
        if len(places) > 1:
            raise self._doubt("hand", [i for place in places for i in place])
        [hand] = places
        if len(hand) > HAND_SIZE + args.target_last and not self.names[hand[0]]:
            first = [card_value(text) or 0 for text in self.texts[hand[0]]]
            counts_up = len(first) > 1 and first == list(range(first[0], first[0] + len(first)))
            has_target = args.target or args.target_last or target is not None
            if counts_up or not has_target:
                raise CommandError(
                    f"The numbers in {_listed(self.names, hand)} may include a row number, a score "
                    "or a target. Give the cards' columns, as in --hand-column 2-5, and any target."
                )
        return hand

    def answers(self, hand: list[int], target: int | None) -> list[int]:
        """The columns that may hold the answer. The key is one only if there is nothing else."""
        free = [i for i in self.columns if i not in (*hand, target, *self.named("target"))]
        keys = self.named("key")
        if named := [i for i in self.named("answer") if i in free and i not in keys]:
            return [i for i in named if self._size(i) != 1] or named
        free = [i for i in free if all(isinstance(c, str | list | None) for c in self.cells[i])]
        sums = [i for i in free if any(map(_is_an_answer, self.texts[i]))]
        solutions = [i for i in free if bare(self.names[i]) in ("solution", "solutions")]
        found = [i for i in sums if i not in keys] or sums or solutions
        after = [i for i in free if i > hand[-1]][:1]
        if self.is_text and found and found[0] in keys:
            # Blanks or words beside the key may be the answers, unless they are named as notes.
            notes = self.named("aside")
            return found + [i for i in free if i > hand[-1] and self._has_words(i, notes + keys)]
        if not found:
            return after or ([] if any(self.names) else [len(self.names)])
        # Sums further along may be the key to answers that are blank, or are words.
        return [i for i in after if i < found[0] and i not in keys] + found

    def has_other_use(self, column: int, hand: list[int]) -> bool:
        if column not in self.columns:
            return False
        name = self.names[column]
        return not are_alike(self.names[hand[-1]], name) if name else self._size(column) == 1

    def _size(self, column: int) -> int:
        """How many numbers the column's cells hold, by the middle one of them."""
        # Under a name such as n5, the shorter hands leave blanks.
        texts = [text for text in self.texts[column] if text or not self.names[column]] or [""]
        return sorted(map(number_count, texts))[len(texts) // 2]

    def _runs(self, columns: list[int], ends_in_target: bool) -> list[list[int]]:
        """Neighbouring columns with a number each. A hand never spans unlike names."""
        runs: list[list[int]] = []
        for i in columns:
            before, name = self.names[i - 1], self.names[i]
            if i - 1 in columns and (are_alike(before, name) or (not name and self._heads(i - 1))):
                runs[-1].append(i)
            else:
                runs.append([i])
        for run in runs:
            for end in (0,) if ends_in_target else (0, -1):
                # A column that has 0 or 134 in it is one of row numbers or scores.
                texts = filter(number_count, self.texts[run[end]])
                is_other = any(text.isdecimal() and not card_value(text) for text in texts)
                if len(run) > HAND_SIZE and is_other and not self.names[run[end]]:
                    del run[end]
        return [run for run in runs if len(run) > 1]

    def _has_words(self, column: int, others: list[int]) -> bool:
        is_numeric = any(re.fullmatch("[0-9.%]+", text) for text in self.texts[column])
        return bool(self.names[column]) and column not in others and not is_numeric

    def _heads(self, column: int) -> bool:
        return is_named(self.names[column], "hand")

    def _doubt(self, role: str, columns: list[int]) -> CommandError:
        choice = _listed(self.names, columns)
        return CommandError(f"The {role} may be in any of {choice}. Choose with --{role}-column.")


def _is_an_answer(text: str) -> bool:
    return is_sum(text) or (len(text) < 100 and says_no_solution(text))


def _header(headings: list[Row], first: list[str]) -> list[str]:
    """The columns' names. A title is no header, unless it is as wide as the first row."""
    wide = [
        row for row in headings if sum(map(bool, row.texts)) >= max(sum(map(bool, first)) - 1, 2)
    ]
    names = ([row for row in headings if row in wide or is_header(row)] or [Row(0, [])])[-1].texts
    for i, name in enumerate(names):
        if is_named(name, "hand") and len(first) > len(names):
            # One name stands over a hand that has commas in it and no quotes around it.
            cards = "".join(str(number_count(text)) for text in first[i:])
            spare = min(len(cards) - len(cards.lstrip("1")) - 1, len(first) - len(names))
            return names[: i + 1] + [""] * spare + names[i + 1 :]
    return names


def _listed(names: list[str], columns: list[int]) -> str:
    shown = [
        f"{i + 1} {quoted(names[i])}" if any(names[i : i + 1]) else f"{i + 1}" for i in columns
    ]
    return f"column{'s' * (len(shown) > 1)} {', '.join(shown[:12])}{', …' * (len(shown) > 12)}"
