"""Who beat whom."""

from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import ClassVar

from pocket24.game.game import MAX_COUNT
from pocket24.game.saves import Saves
from pocket24.modes.versus.rules import GUEST, Versus


@dataclass(frozen=True)
class Meetings:
    """One player's matches against another. The key is the other's number, or 0 for any guest."""

    kind: ClassVar[str] = "versus_meetings"

    won: int = 0
    lost: int = 0

    def is_valid(self) -> bool:
        return 0 <= self.won <= MAX_COUNT and 0 <= self.lost <= MAX_COUNT

    def after(self, lead: int) -> "Meetings":
        return Meetings(self.won + (lead > 0), self.lost + (lead < 0))


def record_meetings(saves: Saves, game: Versus) -> None:
    """Each player has beaten all those who ended with fewer points."""
    for seat, other in permutations(game.seats, 2):
        if seat.player != GUEST:
            counted = partial(Meetings.after, lead=seat.score - other.score)
            saves.update_progress(Meetings, counted, str(other.player), seat.player)
