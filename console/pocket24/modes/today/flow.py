"""The way into Today, and the day's result."""

from collections.abc import Callable
from dataclasses import replace

from pocket24.game.notice import Notice
from pocket24.game.phrase import _, stopwatch_text
from pocket24.game.round import Round
from pocket24.in_game.match import Match
from pocket24.inputs.meanings import Meaning
from pocket24.modes.today.progress import DayPlayed, date_text, played_on, remember
from pocket24.modes.today.rules import HANDS, Today
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.navigation import go_to, start_over
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import outline, rounded

_NO_DATE = Notice(_("Today"), _("This console doesn't\nknow the date."))
_SIGNS = {"right": "✓", "helped": "?", "missed": "✗"}
_BOX, _PITCH = 15, 20


class TodayMatch(Match[Today]):
    def offer_new(self) -> Move:
        return self._open(self.teach)

    def open_link(self) -> Move:
        return self._open(self.start)

    def _open(self, begin: Callable[[], Move]) -> Move:
        """Today's game goes on, and one that is finished shows its result again."""
        if not self.session.today():
            return go_to(Message(_NO_DATE))
        new = self.new_game()
        game, kept = self.saves.saved_game(Today) or (None, None)
        if isinstance(game, Today) and game.day == new.day:
            return self.go_on(game, kept)
        if played_on(self.saves, new.day).streak:
            return start_over(self.over(new))
        return self.ask_first(begin)

    def start(self) -> Move:
        return super().start() if self.session.today() else go_to(Message(_NO_DATE))

    def new_game(self) -> Today:
        game, today = super().new_game(), self.session.today()
        return replace(game, day=today.toordinal()) if today else game

    def record(self, after: Today, round_: Round) -> None:
        is_new = len(played_on(self.saves, after.day).results) < after.rounds
        super().record(after, round_ if is_new else round_.from_memory())
        remember(self.saves, after, round_)

    def over(self, game: Today) -> Scene:
        played = played_on(self.saves, game.day)
        return DayResult(game.day, played, again=lambda: self.ask_first(self.start))


class DayResult(Scene):
    name = "over"
    unasked = True

    def __init__(self, day: int, played: DayPlayed, again: Callable[[], Move]) -> None:
        self._day, self._played, self._again = day, played, again

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return self._again() if meaning.kind == "submit" else start_over()

    def draw(self, canvas: Canvas, now: int) -> None:
        played = self._played
        widgets.header(canvas, date_text(self._day), stopwatch_text(played.total_ms))
        left = widgets.CENTRE - (_PITCH * (HANDS - 1) + _BOX) // 2
        for place, result in enumerate(played.results):
            x = left + place * _PITCH
            canvas.text(x + _BOX // 2, 22, _SIGNS[result], "centre")
            canvas.invert(x, 19, (rounded if result == "right" else outline)(_BOX, _BOX))
        canvas.text(widgets.CENTRE, 38, _("Days in a row: {0}", played.streak), "centre")
        widgets.worded_legend(canvas, _("[*] Menu"), _("[#] Play again"))

    def report(self, now: int) -> Report:
        played = self._played
        share = played.share(self._day)
        return {"mode": Today.name, "score": played.right, "streak": played.streak, "share": share}
