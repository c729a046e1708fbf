"""A mode's rules: a frozen state that deals a round, and becomes the next state after it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple, Self, final

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.game.dealing import with_suits
from pocket24.game.entry import Style
from pocket24.game.phrase import Phrase, Text, _, stopwatch_text
from pocket24.game.rating import Rating
from pocket24.game.record_key import RecordKey
from pocket24.game.round import Round, new_round
from pocket24.game.settings import Settings

# From a target and a highest card to the missed hands that wait for another try.
Review = Callable[[int, int], list[Hand]]

# No count in a real game comes near this, and every screen has room for it.
MAX_COUNT = 99_999


class Standing(NamedTuple):
    """How a game stands. A mode leaves out the figures that it doesn't have."""

    score: int | None = None
    level: int | None = None
    lives: int | None = None


class Outcome(NamedTuple):
    """A game's last screen. The large font has only digits, colons and full stops."""

    heading: Phrase
    figure: str
    line: Text = ""


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """The fields are what is saved to resume a game, so one that is added later needs a default."""

    # The name of the mode's folder. It is stored in the saves, and `--start` takes it.
    name: ClassVar[str]
    title: ClassVar[Phrase]
    # One page, shown before a player's first game and in the help.
    how_to: ClassVar[Phrase]
    skip_label: ClassVar[Phrase] = _("Skip")
    # The titles of the words that the mode puts in `RecordKey.variant`.
    variants: ClassVar[Mapping[str, Phrase]] = {}
    # The record is a time, and not a score.
    lower_is_better: ClassVar[bool] = False
    # There is no score to lose, so a new game may replace this one unasked.
    endless: ClassVar[bool] = False
    # Missed hands are listed in Records, and come back in Practice.
    reviewed: ClassVar[bool] = True
    # Each round's time is one player's time to find one solution, and goes into their rating.
    rated: ClassVar[bool] = False
    # The game belongs to the console, and replaces no player's.
    shared: ClassVar[bool] = False
    # The aim is not one fixed target with every card, so the help leaves it to `how_to`.
    has_own_aim: ClassVar[bool] = False
    # No default choice leads here once the player has finished it, or has played another mode.
    for_beginners: ClassVar[bool] = False

    seed: int
    entry: Style
    # How many rounds have ended. `after` counts them.
    rounds: int = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        """A game before its first hand, with a copy of each setting that it needs."""
        return cls(seed=seed, entry=settings.entry)

    def fitted_to(self, rating: Rating) -> Self:
        """Comes before each deal, for a mode that adapts to the player."""
        return self

    @abstractmethod
    def deal(self, review: Review) -> Round:
        """The next round. The same state must deal the same hand: `_rng` sees to that."""

    @abstractmethod
    def scored(self, round_: Round) -> Self:
        """The game with the points, lives or time of a round that has just ended."""

    @abstractmethod
    def badges(self, round_: Round | None = None) -> list[Text]:
        """What the header shows of the game. Without a round, the short form."""

    @final
    def after(self, round_: Round) -> Self:
        return replace(self.scored(round_), rounds=self.rounds + 1)

    def is_valid(self) -> bool:
        """Whether a game read from the saves can be played on. Its fields' types are checked."""
        return 0 <= self.rounds <= MAX_COUNT and not self.over

    @property
    def rules(self) -> RecordKey:
        """Records are kept apart wherever this differs."""
        return RecordKey(self.entry)

    @property
    def operators(self) -> str:
        """The signs that the legend shows. An answer with others counts all the same."""
        return "+-*/"

    @property
    def has_brackets(self) -> bool:
        """Until they are taught, the keypad's # opens no bracket."""
        return True

    @property
    def lesson_number(self) -> int | None:
        """The lesson that the hand in play belongs to. It is recorded with the round."""
        return None

    @property
    def standing(self) -> Standing:
        return Standing()

    @property
    def over(self) -> bool:
        return False

    @property
    def won(self) -> bool:
        return False

    @property
    def has_progress(self) -> bool:
        """Whether a new game would lose the player something."""
        return self.rounds > 0 and not self.endless

    def seats_player(self, player: int) -> bool:
        """Whether a saved game is this player's to go on with. Only a shared one may not be."""
        return True

    def given_up(self) -> Self | None:
        """The game, over, if putting it aside for a new one counts as a result."""
        return None

    def during(self, round_: Round) -> Self:
        """The game as it is shown in mid-hand, with any points that the hand has won so far."""
        return self

    def hint_cost(self) -> Phrase | None:
        """What a hand's first hint costs, in a sentence that the player must accept."""
        return None

    def miss_cost(self, round_: Round) -> Phrase | None:
        """What a skip or a false "no solution" would cost: two words to follow "you lose"."""
        return None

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

    def facts(self) -> dict[str, object]:
        """The mode's own fields in the headless protocol."""
        return {}

    def stopwatch_ms(self, round_: Round, now: int) -> int | None:
        """The running total, in a mode that is played against a stopwatch."""
        return None

    def badges_when_paused(self, round_: Round | None) -> list[Text]:
        """They include the time and the points of the open hand, if there is one."""
        if not round_:
            return self.badges()
        total = self.stopwatch_ms(round_, 0)
        return self.during(round_).badges() if total is None else [stopwatch_text(total)]

    def outcome(self) -> Outcome:
        return Outcome(_("Game over"), self.record_text(self.record or 0))

    def _rng(self, purpose: str = "hand") -> Random:
        """A stream for each purpose, so that the suits, say, tell nothing of the draw."""
        return Random(f"{self.seed}:{self.rounds}:{purpose}")

    def _round(self, puzzle: Puzzle) -> Round:
        return new_round(with_suits(self._rng("suits"), puzzle.hand), self.entry).asking(puzzle)
