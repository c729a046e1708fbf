"""What a mode is: a frozen state that deals a round, and becomes the next state after it.

The fields are what is saved to resume a game, so a new one needs a default.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from pocket24.arithmetic.cards import Hand
from pocket24.game.dealing import with_suits
from pocket24.game.entry import Style
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round, new_round
from pocket24.game.settings import Settings

# From a target and a highest card to the missed hands that wait for another try.
Review = Callable[[int, int], list[Hand]]


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    name: ClassVar[str]
    title: ClassVar[Phrase]
    how_to: ClassVar[Phrase]
    skip_label: ClassVar[Phrase] = _("Skip")
    # None is free. A cost is told before it is paid.
    hint_cost: ClassVar[Phrase | None] = None
    skip_cost: ClassVar[Phrase | None] = None
    lower_is_better: ClassVar[bool] = False
    # With no end to work towards, a new game may replace this one unasked.
    endless: ClassVar[bool] = False

    seed: int
    entry: Style
    rounds: int = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(seed=seed, entry=settings.entry)

    @abstractmethod
    def deal(self, review: Review) -> Round:
        """The next round. The same state deals the same, so a resumed game goes on where it was."""

    @abstractmethod
    def after(self, round_: Round) -> Self: ...

    @abstractmethod
    def badges(self, round_: Round | None = None) -> list[Text]:
        """What the header shows of the game. Without a round, the short form."""

    @property
    def rules(self) -> str:
        """Records are kept apart wherever this differs."""
        return self.entry

    @property
    def over(self) -> bool:
        return False

    @property
    def won(self) -> bool:
        return False

    @property
    def record(self) -> int | None:
        """What this game offers for the record books so far."""
        return None

    @staticmethod
    def record_text(record: int) -> str:
        return str(record)

    def beats(self, best: int | None) -> bool:
        if self.record is None or best is None:
            return self.record is not None
        return self.record < best if self.lower_is_better else self.record > best

    def standing(self) -> dict[str, object]:
        """The figures that a program may read: score, level, lives and so on."""
        return {}

    def stopwatch_ms(self, round_: Round, now: int) -> int | None:
        """The running total, in a mode that is played against a stopwatch."""
        return None

    def outcome(self) -> tuple[Phrase, str, Text]:
        """For the last screen: a heading, a large figure, and a line under it."""
        return _("Game over"), self.record_text(self.record or 0), ""

    def _rng(self, purpose: str = "hand") -> Random:
        """A stream for each purpose, so that the suits, say, tell nothing of the draw."""
        return Random(f"{self.seed}:{self.rounds}:{purpose}")

    def _round(self, hand: Hand) -> Round:
        return new_round(with_suits(self._rng("suits"), hand), self.entry)
