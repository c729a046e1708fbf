"""A round in play. Every mode uses this one scene."""

from collections.abc import Callable, Sequence

from pocket24.game import controls
from pocket24.game.entry import Merging
from pocket24.game.game import Game
from pocket24.game.hints import Hint, hints_for
from pocket24.game.open_hand import OpenHand, open_hand_of
from pocket24.game.phrase import Phrase, _, stopwatch_text
from pocket24.game.round import Round
from pocket24.in_game.finds import Finds
from pocket24.in_game.reports import round_report
from pocket24.inputs.meanings import SUBMIT, Meaning, Offers
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.navigation import go_to
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.table import draw_table

HURRY_SECONDS = 5
_PLUS, _ACE = Meaning("sign", "+"), Meaning("rank", "1")
# Nobody has read four cards and pressed a second key this soon.
_PROGRAMS_GAP_MS = 300


class Play(Scene):
    """`kept` is the open hand that the saves hold for this round, if they hold one."""

    name = "play"
    kinds = ("pause", "back")
    unasked = takes_typing = scans_fast = True

    def __init__(
        self,
        session: Session,
        game: Game,
        round_: Round,
        *,
        pause: Callable[["Play"], Move],
        finish: Callable[[Round], Move],
        kept: OpenHand | None = None,
    ) -> None:
        if not round_.timed:
            round_ = round_._replace(remark=_("Power cut: untimed"))
        self.session, self.game, self.round = session, game, round_
        self._pause, self._finish, self._kept = pause, finish, kept
        self.keeps_awake = round_.limit_ms is not None
        self._last_warning = HURRY_SECONDS + 1
        self._before_key = round_
        self._deletions = 0
        # The last key that reached the line took something away.
        self._was_deleting = False
        self._reminds_of_pausing = False
        # The line's first bracket may have been a doubled key from the screen before.
        self._may_have_a_stray_bracket = False

    def enter(self, now: int) -> None:
        super().enter(now)
        # Before the cards show: the saved time now falls behind, and the saves must say so.
        self._keep(self.round.started(now), now)
        self.round = self.round.started(self.session.now())

    def leave(self, now: int) -> None:
        self._reminds_of_pausing = self._was_deleting = False
        if not self.round.ending:
            # "No solution" is withdrawn, so that a stray key on coming back can't confirm it.
            self.round = self.round.paused(now)._replace(claiming=False)
            self._keep(self.round, now)

    def next_key_redraws_much(self) -> bool:
        entry = self.round.entry
        return isinstance(entry, Merging) and bool(entry.operator)  # A merge changes two cards.

    def takes(self, meaning: Meaning) -> bool:
        if meaning == _ACE and self._offers_finds:
            return False
        brackets = self.game.has_brackets
        return super().takes(meaning) or controls.takes(self.round, meaning, brackets=brackets)

    def count_meant(self, keys: Sequence[Offers], gap_ms: int) -> int:
        """A program begins its answer at once, and perhaps with the key that dealt the hand."""
        self._may_have_a_stray_bracket = gap_ms < _PROGRAMS_GAP_MS
        return len(keys) - 1 if gap_ms < _PROGRAMS_GAP_MS else 0

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "pause":
            if meaning.value:  # The key changed the line when it went down.
                self.round = self.round.with_entry(self._before_key.entry)
            return self.pause(now)
        if meaning.kind == "back":
            # After a deletion, this may be one deletion too many.
            return self.pause(now)._replace(cuts_in=self._was_deleting)
        if meaning == _PLUS and self._offers_finds:
            return go_to(Finds(self, self.round))
        before = self._before_key = self.round
        self.round = controls.after(before, meaning, now)
        if self._may_have_a_stray_bracket and meaning == Meaning("bracket"):
            self.round = controls.submitted_if_only_enclosed(self.round, now)
        if self.round.ending:
            return self.finish(self.round)
        found = self.round.finds != before.finds
        if found:
            self._may_have_a_stray_bracket = False
            self._keep(self.round, now)
        if self.round.remark and (self.round.remark is not before.remark or meaning == SUBMIT):
            self.session.play("right" if found else "wrong")
        # The first deletion may be a try at pausing.
        deleted = self._was_deleting = meaning.kind == "delete" and not before.claiming
        self._deletions += deleted
        self._reminds_of_pausing = deleted and self._deletions == 1
        return None

    def pause(self, now: int) -> Move:
        self.round = self.round.paused(now)
        return self._pause(self)

    def finish(self, ended: Round) -> Move:
        self.round = ended
        return self._finish(ended)

    def hints(self) -> list[Hint]:
        return hints_for(self.round)

    def take_hint(self) -> None:
        """It is saved before it shows, so that a pulled plug can't take its cost back."""
        self.round = self.round.hinted()
        self._keep(self.round, self.session.now())

    def tick(self, now: int) -> Move | None:
        self.round = self.round.at(now)
        if self.round.ending:
            return self.finish(self.round)
        seconds = self._seconds_left(now)
        if seconds is not None and seconds < self._last_warning:
            self._last_warning = seconds
            self.session.play("tick")
        return None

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
            left = str(seconds) if seconds < 100 else stopwatch_text(seconds * 1000)
            widgets.status(canvas, badges, left, urgent=seconds <= HURRY_SECONDS)
            widgets.time_bar(canvas, seconds * 1000, self.round.limit_ms)
        elif total is not None:
            widgets.status(canvas, badges, stopwatch_text(total))
        else:
            widgets.header(canvas, *badges)
        offer = _("[A] My answers") if self._offers_finds else None
        self.draw_table(canvas, offer)
        if self.round.remark:
            widgets.banner(canvas, self.round.remark)
        elif self._reminds_of_pausing and not self.round.entry.empty:
            by_touch = canvas.device == "touch"
            widgets.banner(canvas, _("Touch ‖ to pause") if by_touch else _("Hold [*] to pause"))

    def draw_table(self, canvas: Canvas, offer: Phrase | None = None) -> None:
        game, round_ = self.game, self.round
        draw_table(
            canvas,
            round_,
            operators=game.operators,
            brackets=game.has_brackets,
            miss_cost=game.miss_cost(round_),
            offer=offer,
        )

    def round_on_show(self, now: int) -> Round | None:
        return self.round

    def report(self, now: int) -> Report:
        return round_report(self.game, self.round, now)

    @property
    def _offers_finds(self) -> bool:
        """No answer begins with a sign, so on an empty line its key is free."""
        return bool(self.round.finds) and self.round.entry.empty and not self.round.claiming

    def _keep(self, round_: Round, now: int) -> None:
        if (hand := open_hand_of(round_, now)) != self._kept:
            self._kept = hand
            self.session.saves.save(self.game, open_hand=hand)

    def _seconds_left(self, now: int) -> int | None:
        remaining = self.round.remaining_ms(now)
        return None if remaining is None else -(-remaining // 1000)
