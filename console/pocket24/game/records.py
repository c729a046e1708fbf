"""What is remembered of past play."""

from typing import NamedTuple

from pocket24.arithmetic.cards import Hand
from pocket24.game.game import Game
from pocket24.game.names import player_title
from pocket24.game.phrase import Text
from pocket24.game.rating import ROUNDS_TO_RANK, Knack, Rating
from pocket24.game.round import Round

# Of four playing cards, to make 24.
SOLVABLE_HANDS = 1362


class Tally(NamedTuple):
    """One player's totals for one mode under one set of rules.

    Hinted rounds are not `right`. The fastest time and the mean are both of the `timed` rounds:
    the right ones that were solved, with a clock that can be trusted.
    """

    mode: str
    rules: str
    rounds: int = 0
    right: int = 0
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
    whole: bool = False
    subset: bool = False


class Day(NamedTuple):
    """One date's play. `points` is the rating at its end, if any of its rounds was rated."""

    # Such as "2026-03-09".
    day: str
    rounds: int = 0
    right: int = 0
    wrong_tries: int = 0
    spent_ms: int = 0
    points: int | None = None

    def with_round(self, round_: Round) -> "Day":
        return self._replace(
            rounds=self.rounds + 1,
            right=self.right + round_.earned,
            wrong_tries=self.wrong_tries + round_.wrong_tries,
            spent_ms=self.spent_ms + round_.spent_ms,
        )


class LessonRecord(NamedTuple):
    number: int
    title: Text
    stars: int
    rounds: int = 0
    right: int = 0
    wrong_tries: int = 0


class Rival(NamedTuple):
    """The Versus matches against another player. Player 0 stands for all guests."""

    player: int
    name: str
    won: int
    lost: int


class SprintCode(NamedTuple):
    """A best time, and its `place` among the `ranked` players who have a time for this code."""

    code: str
    total_ms: int
    place: int
    ranked: int
    # How many Sprints the player had finished, when they last played this code.
    run: int


class PlayerRecords(NamedTuple):
    """All that Records, `pocket24 stats` and the parent's report show of one player."""

    player: int
    name: str
    tallies: list[Tally]
    rating: Rating
    # Every lesson, played or not.
    lessons: list[LessonRecord]
    next_lesson: int
    # The oldest first. Rounds with no date are in none of them.
    days: list[Day]
    # The latest first, as are the codes.
    missed: list[Miss]
    codes: list[SprintCode]
    rivals: list[Rival]
    # Of the `SOLVABLE_HANDS`.
    hands_solved: int

    @property
    def title(self) -> Text:
        return player_title(self.player, self.name)

    @property
    def rounds(self) -> int:
        return sum(tally.rounds for tally in self.tallies)

    @property
    def right(self) -> int:
        return sum(tally.right for tally in self.tallies)

    @property
    def undated_rounds(self) -> int:
        return max(self.rounds - sum(day.rounds for day in self.days), 0)

    @property
    def stars(self) -> int:
        return sum(lesson.stars for lesson in self.lessons)

    @property
    def techniques(self) -> list[Knack]:
        """Those that have come up often enough to be judged, the strongest first."""
        judged = (knack for knack in self.rating.knacks if knack.rounds >= ROUNDS_TO_RANK)
        return sorted(judged, key=lambda knack: (knack.lag, knack.technique))

    @property
    def is_empty(self) -> bool:
        return not (self.tallies or self.rating.rounds or self.stars or self.codes or self.rivals)
