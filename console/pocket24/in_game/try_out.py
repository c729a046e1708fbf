"""Trying the keys on one hand, led key by key. Nothing of it is saved or counted."""

from pocket24.arithmetic.solution import Solution
from pocket24.game import controls
from pocket24.game.guide import next_cue
from pocket24.game.phrase import _
from pocket24.game.round import Round
from pocket24.scenes.base import CHOOSE, RETURN, Report, Reporter, Scene, no_report
from pocket24.scenes.events import Press
from pocket24.scenes.navigation import BACK, Action, Move, close_and
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cue import draw_cue
from pocket24.ui.table import draw_entry


class TryOut(Scene):
    """* goes back at any point. `then` follows a finished answer, and by default goes back too."""

    def __init__(
        self,
        name: str,
        round_: Round,
        way: Solution,
        *,
        then: Action | None = None,
        reporter: Reporter = no_report,
    ) -> None:
        self.name, self._round, self._way = name, round_, way
        self._then, self._reporter = then, reporter
        self._nudging = False

    def press(self, press: Press) -> Move | None:
        if press.key == RETURN:
            return BACK
        if self._round.ending:
            if press.key != CHOOSE:
                return None
            return close_and(self._then) if self._then else BACK
        self._nudging = press.key != next_cue(self._round, self._way).key
        if not self._nudging:
            self._round = controls.after_key(self._round, press.key, press.at)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        if self._round.ending:
            widgets.header(canvas, _("✓ You did it!"))
            widgets.worked_solution(canvas, self._way)
        else:
            draw_cue(canvas, next_cue(self._round, self._way), nudging=self._nudging)
            draw_entry(canvas, self._round)
        widgets.legend(canvas, [], [widgets.BACK, *[widgets.NEXT] * bool(self._round.ending)])

    def report(self, now: int) -> Report:
        key = None if self._round.ending else next_cue(self._round, self._way).key
        return self._reporter(now) | {"next_key": key}
