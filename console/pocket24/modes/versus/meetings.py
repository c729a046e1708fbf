"""Who beat whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import ClassVar

from pocket24.game.game import MAX_COUNT
from pocket24.game.phrase import Text, _
from pocket24.game.saves import Saves
from pocket24.game.settings import PLAYERS
from pocket24.modes.versus.rules import GUEST, Versus
from pocket24.scenes.pages import Page
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


@dataclass(frozen=True)
class Meetings:
    """One player's matches against another. The key is the other's number, or 0 for any guest."""

    kind: ClassVar[str] = "versus_meetings"

    won: int = 0
    lost: int = 0

    def is_valid(self) -> bool:
        return 0 <= self.won <= MAX_COUNT and 0 <= self.lost <= MAX_COUNT

    def in_words(self, key: str) -> str:
        other = ({str(GUEST): "guests"} | {str(p): f"Player {p}" for p in PLAYERS}).get(key)
        if not other or self == Meetings():
            return ""
        return f"Versus against {other}: won {self.won}, lost {self.lost}"

    def after(self, lead: int) -> "Meetings":
        return Meetings(self.won + (lead > 0), self.lost + (lead < 0))


def record_meetings(saves: Saves, game: Versus) -> None:
    """Each player has beaten all those who ended with fewer points."""
    for seat, other in permutations(game.seats, 2):
        if seat.player != GUEST:
            counted = partial(Meetings.after, lead=seat.score - other.score)
            saves.update_progress(Meetings, counted, str(other.player), seat.player)


def forget_meetings_with(saves: Saves, erased: int) -> None:
    for player in PLAYERS:
        if player != erased and saves.progress(Meetings, str(erased), player) != Meetings():
            saves.update_progress(Meetings, lambda old: Meetings(), str(erased), player)


def meeting_pages(session: Session) -> list[Page]:
    stored = session.saves.all_progress(Meetings)
    rows = [
        (session.title_of(other) if other else _("Guests"), meetings)
        for other in (*PLAYERS, GUEST)
        if (meetings := stored.get(str(other), Meetings())) != Meetings()
    ]
    return [partial(_draw, session.player_title, some) for some in widgets.by_the_page(rows)]


def _draw(player: Text, rows: Sequence[tuple[Text, Meetings]], canvas: Canvas) -> None:
    widgets.header(canvas, _("{0} against…", player))
    for y, (other, meetings) in zip(widgets.BODY_LINES, rows, strict=False):
        widgets.row(canvas, y, other, _("won {0}, lost {1}", meetings.won, meetings.lost))
