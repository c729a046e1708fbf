"""A round in mid-play, as the plain fields that are saved."""

import re
from typing import NamedTuple

from pocket24.arithmetic.cards import (
    FEWEST_CARDS,
    HIGHEST_CARD,
    HIGHEST_TARGET,
    MOST_CARDS,
    SUITS,
    Card,
)
from pocket24.arithmetic.expression import AnswerError
from pocket24.arithmetic.judge import accept_sum
from pocket24.game.entry import LONGEST_LINE, Entry, Merging, Style, Typed
from pocket24.game.round import Round, new_round
from pocket24.game.stopwatch import Stopwatch

_LONGEST_MS = 100 * 60 * 60 * 1000
_MOST_FINDS = _MOST_HINTS = 99


class OpenHand(NamedTuple):
    """The fields are those of `Round`. `line` is the typed text, or a merge's moves."""

    values: tuple[int, ...]
    suits: str
    style: Style
    target: int
    limit_ms: int | None
    wanted: int
    surely_solvable: bool
    line: str
    spent_ms: int
    timed: bool
    finds: tuple[str, ...]
    hints: int
    helped: bool
    wrong_tries: int = 0
    whole: bool = False
    subset: bool = False
    takes_near: bool = False

    @property
    def has_progress(self) -> bool:
        return bool(self.line.strip("(") or self.finds)

    def is_valid(self) -> bool:
        """Whether one that was read from the saves can be played on."""
        characters = "[-+*/()0-9 =?]" if self.style == "type" else "[-+*/0-9]"
        in_range = (
            FEWEST_CARDS <= len(self.values) == len(self.suits) <= MOST_CARDS
            and all(1 <= value <= HIGHEST_CARD for value in self.values)
            and all(suit in SUITS for suit in self.suits)
            and 1 <= self.target <= HIGHEST_TARGET
            and (self.limit_ms is None or 1 <= self.limit_ms <= _LONGEST_MS)
            and 0 <= self.spent_ms <= _LONGEST_MS
            and len(self.finds) < self.wanted <= _MOST_FINDS
            and 0 <= self.hints <= _MOST_HINTS
            and self.wrong_tries >= 0
            and re.fullmatch(f"{characters}{{0,{LONGEST_LINE}}}", self.line)
        )
        try:
            return bool(in_range and self.as_round())
        except (AnswerError, IndexError):
            return False

    def as_round(self) -> Round:
        round_ = new_round(tuple(map(Card, self.values, self.suits)), self.style)._replace(
            target=self.target,
            whole=self.whole,
            subset=self.subset,
            takes_near=self.takes_near,
            limit_ms=self.limit_ms,
            wanted=self.wanted,
            surely_solvable=self.surely_solvable,
            stopwatch=Stopwatch(self.spent_ms),
            timed=self.timed,
            helped=self.helped,
            wrong_tries=self.wrong_tries,
        )
        for answer in self.finds:
            round_ = round_.with_answer(accept_sum(round_.puzzle, answer))
        entry = _with_line(round_.entry, self.line)
        return round_._replace(entry=entry, hints=self.hints, verdict=None, remark=None)


def open_hand_of(round_: Round, now: int) -> OpenHand:
    """With the stopwatch still running, the time that is saved will fall short of the truth."""
    entry = round_.entry
    return OpenHand(
        values=round_.hand,
        suits="".join(card.suit for card in round_.cards),
        style=round_.style,
        target=round_.target,
        whole=round_.whole,
        subset=round_.subset,
        takes_near=round_.takes_near,
        limit_ms=round_.limit_ms,
        wanted=round_.wanted,
        surely_solvable=round_.surely_solvable,
        line=entry.moves if isinstance(entry, Merging) else entry.text,
        spent_ms=round_.stopwatch.read(now),
        timed=round_.timed and round_.stopwatch.running_since is None,
        finds=tuple(find.answer.text for find in round_.finds),
        hints=round_.hints,
        helped=round_.helped,
        wrong_tries=round_.wrong_tries,
    )


def _with_line(entry: Entry, line: str) -> Entry:
    if isinstance(entry, Typed):
        return Typed(tuple(line))
    for move in line:
        entry = entry.picked(int(move)) if move.isdigit() else entry.with_operator(move)
    return entry
