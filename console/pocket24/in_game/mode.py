"""All that the console knows of a mode. Its folder in `modes` exports one of these as `MODE`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from pocket24.game.phrase import Text, _
from pocket24.game.records import PlayerRecords, Tally
from pocket24.in_game.match import G, Match
from pocket24.scenes.base import Scene
from pocket24.scenes.pages import Page
from pocket24.scenes.session import Session


@dataclass(frozen=True)
class Mode(Generic[G]):
    # The rules.
    game: type[G]
    # The choices before the first hand. The scene ends them by calling the match's `begin`.
    set_up: Callable[[Match[G]], Scene] | None = None
    # The order of the screens, for a mode that has some of its own.
    flow: type[Match[G]] = Match
    # A few words for a tally in Records and in `stats`, if not the best score.
    record_summary: Callable[[Tally], Text] | None = None
    # Pages of the mode's own, which follow its tallies in Records.
    record_pages: Callable[[PlayerRecords], Sequence[Page]] | None = None
    # The menu offers the mode only where the date is known.
    needs_date: bool = False

    def match(self, session: Session) -> Match[G]:
        return self.flow(session, self.game, self.set_up)

    def summary(self, tally: Tally) -> Text:
        if self.record_summary:
            return self.record_summary(tally)
        return "" if tally.best is None else _("Best {0}", self.game.record_text(tally.best))
