"""Each player's best time for each code, and how the console's players rank on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from pocket24.game.phrase import Text, _
from pocket24.game.saves import Saves
from pocket24.game.settings import PLAYERS
from pocket24.in_game.over import Over
from pocket24.inputs.meanings import Meaning
from pocket24.modes.sprint.rules import LONGEST_MS, Sprint, is_code, spaced
from pocket24.scenes.base import Report, step_of
from pocket24.scenes.navigation import Move
from pocket24.scenes.pages import Page
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded

_CODES_LISTED = 12
_ROWS = (17, 29, 41)


@dataclass(frozen=True)
class CodeBest:
    """The key is the code. `run` counts the player's Sprints, up to the latest with this code."""

    kind: ClassVar[str] = "sprint_best"

    total_ms: int | None = None
    run: int = 0

    def is_valid(self) -> bool:
        return self.run >= 0 and (self.total_ms is None or 0 <= self.total_ms <= LONGEST_MS)

    def in_words(self, key: str) -> str:
        if self.total_ms is None or not is_code(key):
            return ""
        return f"Sprint {spaced(key)}: {Sprint.record_text(self.total_ms)}"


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


class SprintOver(Over):
    """Once someone else has a time for the code, the ranking stands in for the large figure."""

    kinds = ("up", "down", "submit", "back")

    def __init__(self, session: Session, game: Sprint, *, again: Callable[[], Move]) -> None:
        self._sprint, self._present = game, session.settings.profile
        self._places = ranking(session.saves, game.code)
        players = [place.player for place in self._places]
        self._titles = [session.title_of(player) for player in players]
        self._has_rivals = bool(set(players) - {self._present})
        self._top = 0
        if self._present in players:
            self._scroll(players.index(self._present) - 1)
        best = dict(self._places).get(self._present)
        super().__init__(game, best, player=session.player_title, again=again)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind not in ("up", "down"):
            return super().act(meaning, now)
        self._scroll(step_of(meaning))
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        if not self._has_rivals:
            super().draw(canvas, now)
            return
        this_time = _("Now {0}", Sprint.record_text(self._sprint.total_ms))
        widgets.header(canvas, f"№{spaced(self._sprint.code)}", this_time)
        for y, index in zip(_ROWS, range(self._top, len(self._places)), strict=False):
            place = self._places[index]
            canvas.text(2, y, f"{index + 1}.")
            canvas.text(14, y, self._titles[index])
            canvas.text(WIDTH - 6, y, Sprint.record_text(place.total_ms), "right")
            if place.player == self._present:
                canvas.invert(0, y - 1, rounded(WIDTH - 4, 13))
        if len(self._places) > len(_ROWS):
            widgets.scroll_bar(canvas, self._top, len(_ROWS), len(self._places), height=35)
        widgets.worded_legend(canvas, _("[*] Menu"), _("[#] Play again"))

    def report(self, now: int) -> Report:
        return super().report(now) | {"ranking": [place._asdict() for place in self._places]}

    def _scroll(self, rows: int) -> None:
        self._top = max(min(self._top + rows, len(self._places) - len(_ROWS)), 0)


def code_pages(session: Session) -> list[Page]:
    """The latest codes, each with the player's time and, among several, their place."""
    bests = session.saves.all_progress(CodeBest)
    rows = []
    for code in sorted(filter(is_code, bests), key=lambda code: -bests[code].run)[:_CODES_LISTED]:
        places = ranking(session.saves, code)
        for number, (player, total_ms) in enumerate(places, 1):
            if player == session.settings.profile:
                place = f"{number}/{len(places)}" if len(places) > 1 else ""
                rows.append((f"№{spaced(code)}", Sprint.record_text(total_ms), place))
    return [partial(_draw_codes, session.player_title, some) for some in widgets.by_the_page(rows)]


def _draw_codes(player: Text, rows: Sequence[tuple[str, str, str]], canvas: Canvas) -> None:
    widgets.header(canvas, _("Best by code"), player)
    for y, (code, time, place) in zip(widgets.BODY_LINES, rows, strict=False):
        widgets.row(canvas, y, code, place)
        canvas.text(WIDTH - 26, y, time, "right")
