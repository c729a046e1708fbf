"""What is remembered of past play, and what a game needs from whatever remembers it."""

from typing import NamedTuple, Protocol

from pocket24.arithmetic.cards import Hand
from pocket24.game.modes.base import Game
from pocket24.game.phrase import Phrase
from pocket24.game.round import Round
from pocket24.game.settings import Settings


class Tally(NamedTuple):
    """One profile's totals for one mode under one set of rules. Hinted rounds are not `right`."""

    mode: str
    rules: str
    rounds: int = 0
    right: int = 0
    right_ms: int = 0
    fastest_ms: int | None = None
    streak: int = 0
    best_streak: int = 0
    games: int = 0
    wins: int = 0
    best: int | None = None

    @property
    def average_ms(self) -> int | None:
        return self.right_ms // self.right if self.right else None

    def with_round(self, round_: Round) -> "Tally":
        if not round_.earned:
            return self._replace(rounds=self.rounds + 1, streak=0)
        # "No solution" takes two presses, so it would hold the speed record for ever.
        times = [self.fastest_ms, round_.spent_ms if round_.ending == "solved" else None]
        return self._replace(
            rounds=self.rounds + 1,
            right=self.right + 1,
            right_ms=self.right_ms + round_.spent_ms,
            fastest_ms=min((time for time in times if time is not None), default=None),
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
        )

    def with_game(self, game: Game) -> "Tally":
        best = game.record if game.beats(self.best) else self.best
        return self._replace(best=best, games=self.games + game.over, wins=self.wins + game.won)


class Miss(NamedTuple):
    hand: Hand
    target: int
    times: int


class Notice(NamedTuple):
    """Something amiss: in a few words for a banner, and in full for a screen of its own."""

    title: Phrase
    text: Phrase


class Saves(Protocol):
    """All of it is about the present profile. Nothing raises: trouble comes as a notice."""

    @property
    def settings(self) -> Settings: ...

    @property
    def game(self) -> Game | None:
        """The game to resume."""

    def change(self, name: str, value: object) -> None: ...

    def save(self, game: Game, finished: Round | None = None) -> None:
        """Keeps the game as it stands after the round, and the round, in one write."""

    def erase_profile(self) -> None: ...

    def tallies(self) -> list[Tally]: ...

    def most_missed(self) -> list[Miss]: ...

    def due_for_review(self, target: int, highest: int) -> list[Hand]:
        """A few missed hands that were not solved since, the longest untried first."""

    def take_notice(self) -> Notice | None: ...
