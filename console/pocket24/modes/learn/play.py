"""A lesson's hand in play: led key by key, or alone with help at hand."""

from collections.abc import Callable

from pocket24.arithmetic.solution import Solution
from pocket24.game import controls
from pocket24.game.guide import Cue, next_cue
from pocket24.game.hints import Hint, hints_for
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import _
from pocket24.game.round import Round
from pocket24.in_game.play import Play
from pocket24.modes.learn.rules import MISSES_BEFORE_HELP, Learn
from pocket24.scenes.base import Report
from pocket24.scenes.events import Press
from pocket24.scenes.navigation import Move
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cue import draw_cue
from pocket24.ui.table import draw_table

# A wrong answer's remark shows for this long, and then how to mend the answer.
REMARK_MS = 2500


class LessonPlay(Play):
    """`way` is the lesson's solution, if the hand has one."""

    game: Learn

    def __init__(
        self,
        session: Session,
        game: Learn,
        round_: Round,
        way: Solution | None,
        *,
        pause: Callable[[Play], Move],
        finish: Callable[[Round], Move],
        offer_help: Callable[["LessonPlay"], Move],
        kept: OpenHand | None,
    ) -> None:
        super().__init__(session, game, round_, pause=pause, finish=finish, kept=kept)
        self._way, self._offer_help = way, offer_help
        self._is_led = game.stage == "example"
        self._pause_is_due = self._is_led and game.lesson.drill == "pause" and not kept
        self._misses = game.misses
        self._nudging = self._is_covered = False
        self._mend_at: int | None = None

    def lead(self) -> None:
        """Shows the keys from here on. That gives the whole answer away, as every hint would."""
        self._is_led = True
        self.round = self.round._replace(hints=len(self.hints()) - 1, remark=None)
        self.take_hint()

    def enter(self, now: int) -> None:
        super().enter(now)
        self._nudging = self._is_covered = False

    def press(self, press: Press) -> Move | None:
        cue = self._cue
        self._nudging = cue is not None and press.key not in (cue.key, controls.DELETE)
        if self._nudging:
            self.session.play("tick")
            return None
        before = self.round.entry
        # Cleared for the moment, to tell a new verdict from the last one.
        last_verdict, self.round = self.round.verdict, self.round._replace(verdict=None)
        move = super().press(press)
        if self.round.entry != before:
            self._mend_at = None
        elif self._mend_at:  # A key that did nothing calls for the advice at once.
            self._mend_at = press.at
        if self.round.verdict is None:
            self.round = self.round._replace(verdict=last_verdict)
            return move
        return move or self._after_a_wrong_answer(press)

    def pause(self, now: int) -> Move:
        self._pause_is_due, self._is_covered = False, True
        return super().pause(now)

    def hints(self) -> list[Hint]:
        lesson, hints = self.game.lesson, hints_for(self.round, self._way)
        if lesson.operators == "+-*/" and len(self.round.cards) == 4:
            return hints
        # A technique's words are for four cards and all four signs.
        return [Hint(lesson.title, lesson.idea), *hints[1:]]

    def wake_at(self, now: int) -> int | None:
        return self._mend_at if self._mend_at and now < self._mend_at else None

    def draw(self, canvas: Canvas, now: int) -> None:
        if cue := self._cue:
            draw_cue(canvas, cue, nudging=self._nudging)
            draw_table(canvas, self.round, operators=self.game.operators)
            return
        super().draw(canvas, now)
        if self._has_a_stray_bracket or (self._mend_at and now >= self._mend_at):
            widgets.banner(canvas, _("Oops! [*] takes it back"))

    def report(self, now: int) -> Report:
        cue = None if self._is_covered else self._cue
        return super().report(now) | {"next_key": cue and cue.key}

    @property
    def _cue(self) -> Cue | None:
        if self._pause_is_due:
            return Cue(controls.DELETE, _("Need a break? Press [*]"))
        return next_cue(self.round, self._way) if self._is_led else None

    @property
    def _has_a_stray_bracket(self) -> bool:
        """A beginner who presses # too early has no idea what the bracket is."""
        text = self.round.entry.text
        return bool(text) and not text.strip("(") and "/" not in self.game.operators

    def _after_a_wrong_answer(self, press: Press) -> Move | None:
        self._mend_at = press.at + REMARK_MS
        self._misses += not press.doubled
        if self.game.testing or self._misses < MISSES_BEFORE_HELP:
            return None
        self._misses, self._is_covered = 0, True
        return self._offer_help(self)
