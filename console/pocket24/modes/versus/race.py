"""A hand in play: open to the buzzers, and then held by one seat. Both are the scene `play`."""

import re
from collections.abc import Callable, Sequence

from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import Phrase
from pocket24.game.round import Round
from pocket24.game.stopwatch import Stopwatch
from pocket24.in_game.play import Play
from pocket24.inputs import keypad
from pocket24.inputs.meanings import Meaning, Offers
from pocket24.modes.versus import pictures
from pocket24.modes.versus.rules import BUZZERS, Versus, points_for
from pocket24.scenes.base import Move, Report
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

COUNT_FROM, COUNT_MS = 3, 900
_REMARK_MS = 2500
# After a buzz, the buzzers go on being pressed: by those who lost, and by a winner who hammers.
_LATE_BUZZ_MS, _HAMMERING_MS = 1200, 500
# A holder whose first key was set aside, and who has paused for longer, has seen that it was.
_NEXT_KEY_MS = 1000


class Buzzing(Play):
    """It counts down whenever it comes into sight, except straight after the miss that it tells."""

    game: Versus
    takes_typing = False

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
        miss: Phrase | None = None,
    ) -> None:
        super().__init__(session, game, round_, pause=pause, finish=finish, kept=kept)
        self._buzz, self._miss, self._is_taken = buzz, miss, False
        self._shows_at = 0
        self.unasked = miss is not None

    def enter(self, now: int) -> None:
        self.shown_at = now
        self._shows_at = now if self._miss else now + COUNT_FROM * COUNT_MS
        self.round = self.round.started(self._shows_at)

    def leave(self, now: int) -> None:
        self._miss, self.unasked = None, False
        if not self._is_taken:  # The held hand is saved in its place.
            super().leave(now)

    def tick(self, now: int) -> Move | None:
        if now >= self.shown_at + _REMARK_MS:
            self._miss, self.unasked = None, False
        return super().tick(now)

    @property
    def buzzers(self) -> str:
        return self.game.buzzers

    def takes(self, meaning: Meaning) -> bool:
        return _is_among(meaning, self.buzzers) or meaning.kind in self.kinds

    def sets_aside(self, key: Offers, now: int) -> bool:
        """The seat that missed may end its answer with a # or a typed "=24", which are buzzers."""
        enders = "#2" if self.session.device == "keyboard" else "#"
        is_an_ender = any(_is_among(meaning, enders) for meaning in key)
        return bool(self._miss) and is_an_ender and now < self.shown_at + _HAMMERING_MS

    def count_meant(self, keys: Sequence[Offers], gap_ms: int) -> int:
        return 0

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind != "key":
            return self.pause(now)
        pressed = [seat for seat in self._live(now) if BUZZERS[seat] in meaning.together]
        if not pressed:
            return None
        self._is_taken = True
        return self._buzz(self.session.rng.choice(pressed))

    def wake_at(self, now: int) -> int | None:
        if now < self._shows_at:
            return self._shows_at - (self._count(now) - 1) * COUNT_MS
        return min(filter(None, [super().wake_at(now), self._miss and self.shown_at + _REMARK_MS]))

    def draw(self, canvas: Canvas, now: int) -> None:
        if now < self._shows_at:
            pictures.draw_countdown(canvas, self.game, self._count(now))
            return
        pictures.draw_open_hand(canvas, self.game, self.round, now)
        if self._miss:
            widgets.banner(canvas, self._miss)

    def round_on_show(self, now: int) -> Round | None:
        return None if self._count(now) else self.round

    def report(self, now: int) -> Report:
        report = super().report(now) | {"points": points_for(self.round.hand), "countdown": None}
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


class Answering(Play):
    """The holder's clock runs on through a pause, or they could buzz first and think later."""

    game: Versus
    buzzers_rest_at = 0

    def enter(self, now: int) -> None:
        if (left_at := self.session.unstoppable_clock_left_at) is not None:
            self.round = self.round._replace(
                stopwatch=Stopwatch(self.round.spent_ms + now - left_at)
            )
        super().enter(now)

    def leave(self, now: int) -> None:
        super().leave(now)
        self.session.unstoppable_clock_left_at = None if self.round.ending else now

    def after_a_buzz(self, now: int) -> None:
        self.session.unstoppable_clock_left_at = None
        self.buzzers_rest_at = now + _LATE_BUZZ_MS

    def sets_aside(self, key: Offers, now: int) -> bool:
        """The buzzers are also digits and signs, so only the next key shows which was meant."""
        is_a_buzzer = any(_is_among(meaning, self.game.buzzers) for meaning in key)
        if not (is_a_buzzer and self.round.entry.empty and now < self.buzzers_rest_at):
            return False
        self.buzzers_rest_at = max(self.buzzers_rest_at, now + _HAMMERING_MS)
        self.round = self.game.begun(self.round)
        return True

    def count_meant(self, keys: Sequence[Offers], gap_ms: int) -> int:
        meanings = [self.meaning_of(key) or Meaning("foreign") for key in keys]
        if meanings[-1].kind != "sign" and gap_ms >= _NEXT_KEY_MS:
            return 0
        self._may_have_a_stray_bracket = True
        tapped = "".join(map(keypad.key_for, meanings))
        counts = range(len(keys) - 1, 0, -1)
        return next((n for n in counts if self._begins_an_answer(tapped[-n - 1 :])), 0)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if move := super().act(meaning, now):
            return move
        self.round = self.game.after_key(self.round)
        return self.finish(self.round.paused(now)) if self.round.ending else None

    def report(self, now: int) -> Report:
        return super().report(now) | {"points": points_for(self.round.hand)}

    def _begins_an_answer(self, keys: str) -> bool:
        if self.round.style == "merge":
            return bool(re.fullmatch("[1-4]([A-D][1-4])*[A-D]?", keys))
        card = "(1|{})".format("|".join(map(str, self.round.hand)))  # A 1 may be half of a 10.
        return bool(re.fullmatch(f"#*({card}#*[A-D]#*)*{card}?", keys))


def _is_among(meaning: Meaning, keys: str) -> bool:
    return meaning.kind == "key" and meaning.value in list(keys)
