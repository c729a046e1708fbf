"""Trying the keys on one hand, led key by key. Nothing of it is saved or counted."""

from pocket24.arithmetic.solution import Solution
from pocket24.game import controls
from pocket24.game.guide import led, next_cue
from pocket24.game.phrase import _
from pocket24.game.round import Round
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Reporter, Scene, no_report
from pocket24.scenes.navigation import BACK, Action, close_and
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cue import draw_cue
from pocket24.ui.table import draw_table
from pocket24.ui.working import worked_solution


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

    def takes(self, meaning: Meaning) -> bool:
        if self._round.ending or meaning.kind in ("delete", "back"):
            return super().takes(meaning)
        return controls.takes(self._round, meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "back":
            return BACK
        if self._round.ending:
            return close_and(self._then) if self._then else BACK
        after = led(self._round, self._way, meaning, now)
        self._round, self._nudging = after or self._round, after is None
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        if self._round.ending:
            widgets.header(canvas, _("✓ You did it!"))
            worked_solution(canvas, self._way)
            widgets.legend(canvas, [], [widgets.BACK, widgets.NEXT])
        else:
            draw_cue(canvas, next_cue(self._round, self._way), nudging=self._nudging)
            draw_table(canvas, self._round, leaves=widgets.BACK)

    @property
    def next_key(self) -> str:
        return "" if self._round.ending else next_cue(self._round, self._way).key

    def round_on_show(self, now: int) -> Round | None:
        return None if self._round.ending else self._round

    def report(self, now: int) -> Report:
        return self._reporter(now) | {"next_key": self.next_key or None}
