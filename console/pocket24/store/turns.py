"""Who had the console before the present player."""

from dataclasses import dataclass
from typing import ClassVar

from pocket24.game.settings import PLAYERS


@dataclass(frozen=True)
class Turns:
    """The console's own progress. The latest player comes first."""

    kind: ClassVar[str] = "turns"
    players: tuple[int, ...] = ()

    def is_valid(self) -> bool:
        return all(player in PLAYERS for player in self.players)

    def after(self, player: int) -> "Turns":
        return Turns(tuple(dict.fromkeys((player, *self.players))))
