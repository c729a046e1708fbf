"""What is remembered of past play."""

from typing import NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.game.game import Game
from pocket24.game.round import Round


class Tally(NamedTuple):
    """One player's totals for one mode under one set of rules.

    Hinted rounds are not `right`. The fastest time and the mean are both of the `timed` rounds:
    the right ones that were solved, with a clock that can be trusted.
    """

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
    timed: int = 0
    timed_ms: int = 0

    @property
    def average_ms(self) -> int | None:
        return self.timed_ms // self.timed if self.timed else None

    def with_round(self, round_: Round) -> "Tally":
        if not round_.earned:
            return self._replace(rounds=self.rounds + 1, streak=0)
        spent = round_.spent_ms
        counted = self._replace(
            rounds=self.rounds + 1,
            right=self.right + 1,
            right_ms=self.right_ms + spent,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
        )
        # "No solution" takes two presses, so it would hold the speed record for ever.
        if round_.ending != "solved" or not round_.timed:
            return counted
        fastest = spent if self.fastest_ms is None else min(self.fastest_ms, spent)
        return counted._replace(
            fastest_ms=fastest, timed=self.timed + 1, timed_ms=self.timed_ms + spent
        )

    def with_game(self, game: Game) -> "Tally":
        best = game.record if game.beats(self.best) else self.best
        return self._replace(best=best, games=self.games + game.over, wins=self.wins + game.won)


class Miss(NamedTuple):
    hand: Hand
    target: int
    times: int
