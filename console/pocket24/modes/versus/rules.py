"""Versus: two to four people race to buzz, and whoever does must answer."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.game import dealing
from pocket24.game.game import MAX_COUNT, Game, Review
from pocket24.game.names import is_name, player_title
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round, new_round
from pocket24.game.settings import PLAYERS, SETTINGS, Settings

HANDS = 12
HIGHEST = 10
# Left, right, top and bottom. No two share a row or a column, so all at once make no ghost key.
BUZZERS = "7B2#"
GUEST = 0
# No head start takes more of the time for which a hand is open.
_LONGEST_WAIT_SHARE = 0.75
# A hand is worth one point, and one more for each of these predicted times that it reaches.
_POINT_SECONDS = (7.0, 10.0)


class Seat(NamedTuple):
    player: int = GUEST
    name: str = ""
    # The others' head start: for so many seconds of each hand, this seat can't buzz.
    wait: int = 0
    score: int = 0

    def is_valid(self) -> bool:
        known = self.player == GUEST or self.player in PLAYERS
        in_range = self.wait >= 0 and abs(self.score) <= MAX_COUNT
        return known and in_range and is_name(self.name)


@lru_cache(maxsize=1)
def points_for(hand: Hand) -> int:
    predicted = difficulty(hand) or 0
    return 1 + sum(predicted >= seconds for seconds in _POINT_SECONDS)


@dataclass(frozen=True, kw_only=True)
class Versus(Game):
    """A seat is named by its index. A round is one stretch of a hand: open to all, or held."""

    name = "versus"
    title = _("Versus")
    how_to = _("See a way? Press your own key first, then enter it. A miss costs a point.")
    reviewed = False
    shared = True

    seats: tuple[Seat, ...]
    start_seconds: int
    finish_seconds: int
    # With no buzz for this long, the solution is shown.
    open_seconds: int = SETTINGS["versus_open"].default
    # Of the hand in play: who holds it, and who has missed it.
    turn: int | None = None
    missed: tuple[int, ...] = ()
    seen: dealing.Seen = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(
            seed=seed,
            entry=settings.entry,
            seats=(Seat(),) * settings.seats,
            start_seconds=settings.versus_start,
            finish_seconds=settings.versus_finish,
            open_seconds=settings.versus_open,
        )

    def is_valid(self) -> bool:
        players = [seat.player for seat in self.seats if seat.player != GUEST]
        return (
            SETTINGS["seats"].accepts(len(self.seats))
            and all(seat.is_valid() for seat in self.seats)
            and len(set(players)) == len(players)
            and SETTINGS["versus_start"].accepts(self.start_seconds)
            and SETTINGS["versus_finish"].accepts(self.finish_seconds)
            and SETTINGS["versus_open"].accepts(self.open_seconds)
            and all(seat.wait <= self.longest_wait for seat in self.seats)
            and set(self.missed) <= set(range(len(self.seats)))
            and super().is_valid()
            and bool(self.may_buzz)
            and self.turn in (None, *self.may_buzz)
            and self.seen >= 0
        )

    @property
    def buzzers(self) -> str:
        return BUZZERS[: len(self.seats)]

    @property
    def longest_wait(self) -> int:
        return int(self.open_seconds * _LONGEST_WAIT_SHARE)

    @property
    def scores(self) -> list[int]:
        return [seat.score for seat in self.seats]

    @property
    def leaders(self) -> list[int]:
        """As the scores stood before the hand in play."""
        scores = [score + (seat in self.missed) for seat, score in enumerate(self.scores)]
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    @property
    def in_tie_break(self) -> bool:
        return self.rounds >= HANDS

    @property
    def over(self) -> bool:
        return self.in_tie_break and len(self.leaders) == 1

    @property
    def has_progress(self) -> bool:
        return self.rounds > 0 or self.turn is not None or bool(self.missed)

    @property
    def may_buzz(self) -> list[int]:
        playing = self.leaders if self.in_tie_break else range(len(self.seats))
        return [seat for seat in playing if seat not in self.missed]

    def seats_player(self, player: int) -> bool:
        return any(seat.player == player for seat in self.seats)

    def wait_ms(self, seat: int) -> int:
        """From the showing of the hand. Someone can always buzz, and after a miss all can."""
        least = min(self.seats[other].wait for other in self.may_buzz)
        return 0 if self.missed else (self.seats[seat].wait - least) * 1000

    def title_of(self, seat: int) -> Text:
        player, name = self.seats[seat].player, self.seats[seat].name
        return _("Guest {0}", seat + 1) if player == GUEST else player_title(player, name)

    def deal(self, review: Review) -> Round:
        # The grades take turns, so that every match has easy hands and hard ones.
        grade = self.rounds % dealing.GRADES + 1
        hand = dealing.solvable_hand(self._rng(), HIGHEST, self.seen, grade)
        assert hand
        return self.afresh(self._round(Puzzle(hand)))

    def afresh(self, round_: Round) -> Round:
        """The same cards, with an empty line and the clock of the next stretch."""
        seconds = self.open_seconds if self.turn is None else self.start_seconds
        return new_round(round_.cards, self.entry)._replace(limit_ms=seconds * 1000)

    def buzzed(self, seat: int) -> Self:
        return replace(self, turn=seat)

    def after_key(self, round_: Round) -> Round:
        """The holder's round. A wrong value ends it, but a slip of the fingers can be mended."""
        if round_.verdict == "wrong_value":
            return round_._replace(ending="wrong")
        return self.begun(round_) if round_.claiming or not round_.entry.empty else round_

    def begun(self, round_: Round) -> Round:
        return round_._replace(limit_ms=self.finish_seconds * 1000)

    def after_miss(self) -> Self:
        """The holder loses a point, and the hand is open to whoever is left."""
        assert self.turn is not None
        return replace(self._with_points(-1), turn=None, missed=(*self.missed, self.turn))

    def scored(self, round_: Round) -> Self:
        game = self._with_points(points_for(round_.hand) if round_.right else -1)
        return replace(game, turn=None, missed=(), seen=dealing.with_seen(self.seen, round_.hand))

    def rematch(self, seed: int) -> Self:
        seats = tuple(seat._replace(score=0) for seat in self.seats)
        return replace(self, seed=seed, seats=seats, rounds=0, turn=None, missed=(), seen=0)

    def miss_cost(self, round_: Round) -> Phrase:
        return _("a point")

    @property
    def stage(self) -> Text:
        return _("Tie-break") if self.in_tie_break else f"{self.rounds + 1}/{HANDS}"

    def badges(self, round_: Round | None = None) -> list[Text]:
        if round_ is None:
            # More than two scores in a row would read as a time of day.
            return [":".join(map(score_text, self.scores)) if len(self.seats) == 2 else self.stage]
        whose = self.stage if self.turn is None else _("{0}, go!", self.title_of(self.turn))
        return [whose, "★" * points_for(round_.hand)]

    def facts(self) -> dict[str, object]:
        return {
            "buzzers": list(self.buzzers),
            "turn": self.turn,
            "scores": self.scores,
            "seats": [seat.player or None for seat in self.seats],
            "waits": [seat.wait for seat in self.seats],
        }

    def _with_points(self, points: int) -> Self:
        """For the holder, if there is one."""
        seats = (
            seat._replace(score=seat.score + points * (index == self.turn))
            for index, seat in enumerate(self.seats)
        )
        return replace(self, seats=tuple(seats))


def score_text(score: int) -> str:
    return str(score).replace("-", "−")
