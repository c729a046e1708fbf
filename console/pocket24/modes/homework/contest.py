"""A hand of a set with a time limit. Its clock runs for as long as the console is on."""

from pocket24.game.open_hand import open_hand_of
from pocket24.game.round import Round
from pocket24.in_game.play import Play
from pocket24.scenes.base import Move

# The saves are kept up to this far ahead of the clock, so that a power cut never wins time.
_SAVED_AHEAD_MS = 5000


class ContestPlay(Play):
    _saved_until = 0

    def enter(self, now: int) -> None:
        self._run_on()
        super().enter(now)
        self.session.running_clocks[self._hand_id] = self.round.stopwatch
        self._saved_until = 0

    def leave(self, now: int) -> None:
        super().leave(now)
        self._run_on()

    def tick(self, now: int) -> Move | None:
        move = super().tick(now)
        if not self.round.ending and now >= self._saved_until:
            self._saved_until = now + _SAVED_AHEAD_MS
            ahead = open_hand_of(self.round, self._saved_until)
            self.session.saves.save(self.game, open_hand=ahead)
        return move

    def finish(self, ended: Round) -> Move:
        del self.session.running_clocks[self._hand_id]
        now = self.session.now()
        # A skip comes from the pause menu, and perhaps after the time has run out.
        if ended.ending == "skipped" and (late := self.round.at(now)).ending:
            ended = late
        return super().finish(ended.paused(now))

    @property
    def _hand_id(self) -> tuple[int, ...]:
        return self.session.settings.profile, self.game.seed, self.game.rounds

    def _run_on(self) -> None:
        if running := self.session.running_clocks.get(self._hand_id):
            self.round = self.round._replace(stopwatch=running)
