"""What is remembered of each day. A hand's first result stands, however often it is replayed."""

from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Literal

from pocket24.game.game import MAX_COUNT
from pocket24.game.phrase import stopwatch_text
from pocket24.game.round import Round
from pocket24.game.saves import Saves
from pocket24.modes.today.rules import HANDS, Today

Result = Literal["right", "helped", "missed"]

_SQUARES = {"right": "🟩", "helped": "🟨", "missed": "⬛"}


@dataclass(frozen=True)
class DayPlayed:
    """It is saved under the date, such as 2026-03-14."""

    kind: ClassVar[str] = "today"
    results: tuple[Result, ...] = ()
    total_ms: int = 0
    # The days in a row up to this one. It is 0 until the last hand has ended.
    streak: int = 0

    def is_valid(self) -> bool:
        return len(self.results) <= HANDS and self.total_ms >= 0 and 0 <= self.streak <= MAX_COUNT

    @property
    def right(self) -> int:
        return self.results.count("right")

    def share(self, day: int) -> str:
        """It reads the same in every language, and names no card."""
        squares = "".join(_SQUARES[result] for result in self.results)
        figures = f"{self.right}/{HANDS} ⏱{stopwatch_text(self.total_ms)} 🔥{self.streak}"
        return f"pocket24 {date_text(day)}\n{squares} {figures}"


def date_text(day: int) -> str:
    return date.fromordinal(day).isoformat()


def played_on(saves: Saves, day: int) -> DayPlayed:
    return saves.progress(DayPlayed, date_text(day)) if day > 0 else DayPlayed()


def remember(saves: Saves, after: Today, round_: Round) -> None:
    result: Result = "right" if round_.earned else "helped" if round_.right else "missed"
    streak = played_on(saves, after.day - 1).streak + 1 if after.over else 0

    def change(played: DayPlayed) -> DayPlayed:
        if len(played.results) >= after.rounds:
            return played
        total = played.total_ms + round_.spent_ms
        return replace(played, results=(*played.results, result), total_ms=total, streak=streak)

    saves.update_progress(DayPlayed, change, date_text(after.day))
