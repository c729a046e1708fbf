"""Who sat where in the last match, so that the next one begins with the same seats."""

from dataclasses import dataclass
from typing import ClassVar

from pocket24.game.saves import Saves
from pocket24.modes.versus.rules import BUZZERS, GUEST, Seat

_CONSOLE = 0


@dataclass(frozen=True)
class Seating:
    kind: ClassVar[str] = "versus_seating"

    players: tuple[int, ...] = ()

    def is_valid(self) -> bool:
        known = [player for player in self.players if player != GUEST]
        is_sound = len(set(known)) == len(known) and all(Seat(p).is_valid() for p in known)
        return is_sound and len(self.players) in (0, *range(2, len(BUZZERS) + 1))


def remember(saves: Saves, players: tuple[int, ...]) -> None:
    saves.update_progress(Seating, lambda old: Seating(players), player=_CONSOLE)


def last_seating(saves: Saves) -> tuple[int, ...]:
    return saves.progress(Seating, player=_CONSOLE).players
