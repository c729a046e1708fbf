"""A lesson's hand in play: led key by key, or alone with help at hand."""

from collections.abc import Callable
from dataclasses import replace

from pocket24.arithmetic.solution import Solution
from pocket24.game.guide import Cue, led, next_cue
from pocket24.game.hints import Hint, hints_for
from pocket24.game.open_hand import OpenHand
from pocket24.game.round import Round
from pocket24.in_game.play import Play
from pocket24.inputs.meanings import BACK, Meaning
from pocket24.modes.learn.hands import own_way
from pocket24.modes.learn.rules import MISSES_BEFORE_HELP, Learn
from pocket24.scenes.base import Move, Report
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cue import OOPS, draw_cue

# A wrong answer's remark shows for this long, and then how to mend the answer.
REMARK_MS = 2500
_DOUBLED_MS = 600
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
        self._is_example = game.stage == "example"
        self._pause_is_due = self._is_example and game.lesson.drill == "pause" and not kept
        self._misses, self._missed_at = game.misses, 0
        self._nudging = self._is_covered = False
        self._mend_at: int | None = None

    def lead(self) -> None:
        """Shows the keys from here on. That gives the whole answer away, as every hint would."""
        self.game = replace(self.game, led=True)
        self.round = self.round._replace(hints=len(self.hints()) - 1, remark=None)
        self._kept = None  # The game has changed, so it is saved even if the hand has not.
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
        if self.round.wrong_tries > before.wrong_tries or self._is_sent_again(meaning, now):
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
        lesson = self.game.lesson
        # A lesson with fewer cards or signs comes before the techniques.
        is_early = lesson.operators != "+-*/" or len(self.round.cards) < 4
        shows_idea = is_early and own_way(lesson, self.round.hand, self.round.target)
        idea = Hint(lesson.title, lesson.idea) if shows_idea else None
        return hints_for(self.round, self._way, idea)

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
        if self._is_example or self.game.led:
            return next_cue(self.round, self._way, any_way=self.game.led)
        return None

    def _leaves_the_way(self, meaning: Meaning, now: int) -> bool:
        if not self._cue or meaning.kind in self.kinds:
            return False
        return self._pause_is_due or not led(
            self.round, self._way, meaning, now, any_way=self.game.led
        )

    def _is_sent_again(self, meaning: Meaning, now: int) -> bool:
        """Someone who sends the same wrong answer again needs help, unless the key was doubled."""
        is_refused = meaning.kind == "submit" and self._mend_at is not None and self.round.remark
        return bool(is_refused) and now - self._missed_at >= _DOUBLED_MS

    def _after_a_wrong_answer(self, now: int) -> Move | None:
        self._missed_at, self._mend_at = now, now + REMARK_MS
        self._misses += 1
        if self.game.testing or self._misses < MISSES_BEFORE_HELP:
            return None
        self._misses, self._is_covered = 0, True
        return self._offer_help(self)
