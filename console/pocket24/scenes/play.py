"""A round in play. Every mode uses this one scene."""

from collections.abc import Callable

from pocket24.game.modes.base import Game
from pocket24.game.phrase import stopwatch_text
from pocket24.game.round import Round
from pocket24.scenes.base import Report, Scene
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.table import draw_table

HURRY_SECONDS = 5


class Play(Scene):
    name = "play"
    quick = True

    def __init__(
        self,
        session: Session,
        game: Game,
        round_: Round,
        *,
        pause: Callable[["Play"], Scene],
        finish: Callable[[Round], Scene],
    ) -> None:
        self._session, self.game, self.round = session, game, round_
        self._pause, self.finish = pause, finish
        self.keeps_awake = round_.limit_ms is not None
        self._last_warning = HURRY_SECONDS + 1

    def enter(self, now: int) -> None:
        self.round = self.round.started(now)

    def leave(self, now: int) -> None:
        self.round = self.round.paused(now)

    def press(self, key: str, now: int) -> Scene:
        if self.round.pauses_on(key):
            self.leave(now)
            return self._pause(self)
        before, self.round = self.round, self.round.pressed(key, now)
        if self.round.ending:
            return self.finish(self.round)
        if self.round.remark:
            self._session.play("wrong" if self.round.finds == before.finds else "right")
        return self

    def tick(self, now: int) -> Scene:
        self.round = self.round.at(now)
        if self.round.ending:
            return self.finish(self.round)
        seconds = self._seconds_left(now)
        if seconds is not None and seconds < self._last_warning:
            self._last_warning = seconds
            self._session.play("tick")
        return self

    def wake_at(self, now: int) -> int | None:
        spent = self.round.stopwatch.read(now)
        if self.round.limit_ms is not None:
            next_second = spent + 1000 - spent % 1000
            return self.round.stopwatch.when_it_reads(min(next_second, self.round.limit_ms))
        total = self.game.stopwatch_ms(self.round, now)
        return None if total is None else now + 1000 - total % 1000

    def draw(self, canvas: Canvas, now: int) -> None:
        seconds, total = self._seconds_left(now), self.game.stopwatch_ms(self.round, now)
        badges = self.game.badges(self.round)
        if seconds is not None and self.round.limit_ms:
            widgets.status(canvas, badges, str(seconds), urgent=seconds <= HURRY_SECONDS)
            widgets.time_bar(canvas, seconds * 1000, self.round.limit_ms)
        elif total is not None:
            widgets.status(canvas, badges, stopwatch_text(total))
        else:
            widgets.header(canvas, *badges)
        draw_table(canvas, self.round)
        if self.round.remark:
            widgets.banner(canvas, self.round.remark)

    def report(self, now: int) -> Report:
        return round_report(self.game, self.round, now)

    def _seconds_left(self, now: int) -> int | None:
        remaining = self.round.remaining_ms(now)
        return None if remaining is None else -(-remaining // 1000)


def game_report(game: Game) -> Report:
    return {"mode": game.name, **game.standing()}


def round_report(game: Game, round_: Round, now: int) -> Report:
    return game_report(game) | {
        "hand": list(round_.hand),
        "cards": round_.entry.on_the_table(round_.hand),
        "target": round_.target,
        "entry": round_.entry.text,
        "remaining_ms": round_.remaining_ms(now),
        "verdict": round_.verdict,
        "found": len(round_.finds),
        "wanted": round_.wanted,
    }
