"""Each player's best time for each code, and how the console's players rank on it."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pocket24.game.saves import Saves
from pocket24.game.settings import PLAYERS
from pocket24.modes.sprint.rules import LONGEST_MS, Sprint


@dataclass(frozen=True)
class CodeBest:
    """The key is the code. `run` counts the player's Sprints, up to the latest with this code."""

    kind: ClassVar[str] = "sprint_best"

    total_ms: int | None = None
    run: int = 0

    def is_valid(self) -> bool:
        return self.run >= 0 and (self.total_ms is None or 0 <= self.total_ms <= LONGEST_MS)


class Place(NamedTuple):
    player: int
    total_ms: int


def record_time(saves: Saves, game: Sprint) -> None:
    if game.record is None:
        return
    run = sum(tally.games for tally in saves.tallies() if tally.mode == Sprint.name)

    def bettered(best: CodeBest) -> CodeBest:
        return CodeBest(game.record if game.beats(best.total_ms) else best.total_ms, run)

    saves.update_progress(CodeBest, bettered, game.code)


def ranking(saves: Saves, code: str) -> list[Place]:
    """The quickest first."""
    bests = {player: saves.progress(CodeBest, code, player).total_ms for player in PLAYERS}
    places = [Place(player, ms) for player, ms in bests.items() if ms is not None]
    return sorted(places, key=lambda place: place.total_ms)
