"""The screens of Sprint times: the ranking after a game, and the codes in Records."""

from collections.abc import Callable, Sequence
from functools import partial

from pocket24.game.phrase import Text, _
from pocket24.game.records import PlayerRecords, SprintCode
from pocket24.in_game.over import Over
from pocket24.inputs.meanings import Meaning
from pocket24.modes.sprint.ranking import ranking
from pocket24.modes.sprint.rules import Sprint, spaced
from pocket24.scenes.base import Move, Report, step_of
from pocket24.scenes.pages import Page
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded

_CODES_LISTED = 12
_ROWS = (17, 29, 41)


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
        this_time = this_time if self._sprint.timed else _("Untimed")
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


def code_pages(records: PlayerRecords) -> list[Page]:
    """The latest codes, each with the player's time and, among several, their place."""
    pages = widgets.by_the_page(records.codes[:_CODES_LISTED])
    return [partial(_draw_codes, records.title, some) for some in pages]


def _draw_codes(player: Text, codes: Sequence[SprintCode], canvas: Canvas) -> None:
    widgets.header(canvas, _("Best by code"), player)
    for y, code in zip(widgets.BODY_LINES, codes, strict=False):
        place = f"{code.place}/{code.ranked}" if code.ranked > 1 else ""
        widgets.row(canvas, y, f"№{spaced(code.code)}", place)
        canvas.text(WIDTH - 26, y, Sprint.record_text(code.total_ms), "right")
