"""A hand in play: open to the buzzers, and then held by one seat. Both are the scene `play`."""

from collections.abc import Callable
from typing import NamedTuple

from pocket24.game import controls
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round
from pocket24.in_game.play import Play
from pocket24.modes.versus import pictures
from pocket24.modes.versus.rules import BUZZERS, Versus, points_for
from pocket24.scenes.base import GUARD_MS, QUIET_MS, Report
from pocket24.scenes.events import Hold, Press
from pocket24.scenes.navigation import Move
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

COUNT_FROM, COUNT_MS = 3, 900
_REMARK_MS = 2500


class Missed(NamedTuple):
    """The miss that has just opened a hand again, with the last key of the seat that missed."""

    remark: Phrase
    timed_out: bool
    last_press: Press | None


class Buzzing(Play):
    """It counts down whenever it comes into sight, except straight after a miss."""

    game: Versus

    def __init__(
        self,
        session: Session,
        game: Versus,
        round_: Round,
        *,
        pause: Callable[[Play], Move],
        finish: Callable[[Round], Move],
        buzz: Callable[[int], Move],
        kept: OpenHand | None,
        missed: Missed | None = None,
    ) -> None:
        super().__init__(session, game, round_, pause=pause, finish=finish, kept=kept)
        self._buzz, self._missed, self._is_taken = buzz, missed, False
        self._shows_at = self._quiet_at = 0

    def enter(self, now: int) -> None:
        self.shown_at = now
        self._shows_at = now if self._missed else now + COUNT_FROM * COUNT_MS
        self.round = self.round.started(self._shows_at)
        if self._missed and self._missed.timed_out and self._missed.last_press:
            self._quiet_at = self._missed.last_press.at + QUIET_MS

    def leave(self, now: int) -> None:
        self._missed = None
        if not self._is_taken:  # A buzz must not wait for the disk.
            super().leave(now)

    def press(self, press: Press) -> Move | None:
        if self._is_left_over(press):
            return None
        if press.key == controls.DELETE:
            return self.pause(press.at)
        pressed = [seat for seat in self._live(press.at) if BUZZERS[seat] in press.together]
        if not pressed:
            return None
        self._is_taken = True
        return self._buzz(self.session.rng.choice(pressed))

    def hold(self, hold: Hold) -> Move | None:
        return self.pause(hold.at) if hold.key == controls.DELETE else None

    def wake_at(self, now: int) -> int | None:
        if now < self._shows_at:
            return self._shows_at - (self._count(now) - 1) * COUNT_MS
        later = [at for at in (self._quiet_at, self.shown_at + _REMARK_MS) if at > now]
        return min(filter(None, [super().wake_at(now), *later]))

    def draw(self, canvas: Canvas, now: int) -> None:
        if now < self._shows_at:
            pictures.draw_countdown(canvas, self.game, self._count(now))
            return
        pictures.draw_open_hand(canvas, self.game, self.round, now)
        if now < self._quiet_at:
            widgets.banner(canvas, _("Stop! Hands off"))
        elif self._missed and now < self.shown_at + _REMARK_MS:
            widgets.banner(canvas, self._missed.remark)

    def report(self, now: int) -> Report:
        report = super().report(now) | {"points": points_for(self.round.hand), "countdown": None}
        # `cards` is what lies on the table, and a screen reader speaks it.
        return (
            report | {"countdown": count, "cards": None} if (count := self._count(now)) else report
        )

    def _count(self, now: int) -> int:
        return max(-((now - self._shows_at) // COUNT_MS), 0)

    def _live(self, now: int) -> list[int]:
        if now < self._shows_at:
            return []
        seen_ms = self.round.stopwatch.read(now)
        return [seat for seat in self.game.may_buzz if seen_ms >= self.game.wait_ms(seat)]

    def _is_left_over(self, press: Press) -> bool:
        """Whether the key may be the rest of the answer that missed. It must buzz for nobody."""
        if not self._missed:
            return False
        if not self._missed.timed_out:
            last = self._missed.last_press
            ends_an_answer = press.key == controls.ENTER or (last and last.key == press.key)
            return bool(ends_an_answer) and press.at < self.shown_at + GUARD_MS
        # A key that is nobody's buzzer shows that the seat which ran out of time is typing on.
        is_typing = press.key not in BUZZERS[: len(self.game.seats)] + controls.DELETE
        if press.at < self._quiet_at or (is_typing and press.at < self.shown_at + _REMARK_MS):
            self._quiet_at = press.at + QUIET_MS
            return True
        return False


class Answering(Play):
    """Keys count from `ready_at`, so that the buzzes that came too late don't land in the line."""

    game: Versus
    buzzed_at: int | None = None
    last_press: Press | None = None

    @property
    def ready_at(self) -> int:
        return 0 if self.buzzed_at is None else self.buzzed_at + GUARD_MS

    def press(self, press: Press) -> Move | None:
        self.last_press = press
        if move := super().press(press):
            return move
        self.round = self.game.after_key(self.round)
        return self.finish(self.round.paused(press.at)) if self.round.ending else None

    def report(self, now: int) -> Report:
        return super().report(now) | {"points": points_for(self.round.hand)}
