"""A lesson's hand in play: led key by key, or alone with help at hand."""

from collections.abc import Callable

from pocket24.arithmetic.solution import Solution
from pocket24.game.guide import Cue, led, next_cue
from pocket24.game.hints import Hint, hints_for
from pocket24.game.open_hand import OpenHand
from pocket24.game.round import Round
from pocket24.in_game.play import Play
from pocket24.inputs.meanings import BACK, Meaning
from pocket24.modes.learn.rules import MISSES_BEFORE_HELP, Learn
from pocket24.scenes.base import Report
from pocket24.scenes.navigation import Move
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cue import OOPS, draw_cue

# A wrong answer's remark shows for this long, and then how to mend the answer.
REMARK_MS = 2500
_TIMES = Meaning("sign", "*")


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

    def takes(self, meaning: Meaning) -> bool:
        # Where the keypad's * is asked for, a typed * is that key, and does not multiply.
        return super().takes(meaning) and not (meaning == _TIMES and self.next_key == "*")

    def act(self, meaning: Meaning, now: int) -> Move | None:
        self._nudging = self._leaves_the_way(meaning, now)
        if self._nudging:
            self.session.play("tick")
            return None
        before = self.round
        if move := super().act(meaning, now):
            return move
        if self.round.wrong_tries > before.wrong_tries:
            return self._after_a_wrong_answer(now)
        if self.round.entry.text != before.entry.text:
            self._mend_at = None
        elif self._mend_at and meaning.kind != "digit":  # It did nothing, so advise at once.
            self._mend_at = now
        return None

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
            self.draw_table(canvas)
            return
        super().draw(canvas, now)
        if self._mend_at and now >= self._mend_at:
            widgets.banner(canvas, OOPS)

    @property
    def next_key(self) -> str:
        cue = None if self._is_covered else self._cue
        return cue.key if cue else ""

    def report(self, now: int) -> Report:
        return super().report(now) | {"next_key": self.next_key or None}

    @property
    def _cue(self) -> Cue | None:
        if self._pause_is_due:
            return Cue(BACK)
        return next_cue(self.round, self._way) if self._is_led else None

    def _leaves_the_way(self, meaning: Meaning, now: int) -> bool:
        if not self._cue or meaning.kind in self.kinds:
            return False
        return self._pause_is_due or not led(self.round, self._way, meaning, now)

    def _after_a_wrong_answer(self, now: int) -> Move | None:
        self._mend_at = now + REMARK_MS
        self._misses += 1
        if self.game.testing or self._misses < MISSES_BEFORE_HELP:
            return None
        self._misses, self._is_covered = 0, True
        return self._offer_help(self)
