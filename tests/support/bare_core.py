"""The core with no board and no threads, behind the same hands as the simulation."""

from contextlib import ExitStack

from pocket24.app import open_as_configured
from pocket24.core.events import KeyScan, Tick
from pocket24.sim.simulation import Hands


class BareCore(Hands):
    def __init__(self, config, options):
        self._now, self._moved, self._state = 0, [], None
        self._power = ExitStack()
        self.console = self._power.enter_context(open_as_configured(self.now, config, options))
        self.view = self.console.view(0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._power.close()

    def now(self):
        return self._now

    def wait(self, milliseconds):
        until = self._now + milliseconds
        if moved := self._moved:
            self._moved = []
            self.post(lambda at: KeyScan(moved, at))
        while not self._is_off and self.view.wake_at is not None and self.view.wake_at <= until:
            self._now = max(self._now, self.view.wake_at)
            self.post(Tick)
        self._now, self._state = until, None

    def move_key(self, key, *, down):
        self._moved.append((key, down))

    def post(self, event_at):
        if self._is_off:
            return
        self.console.handle(event_at(self._now))
        self.view, self._state = self.console.view(self._now), None
        if self._is_off:
            self._power.close()

    def state(self):
        self._state = self._state or self.console.report(self._now)
        return self._state

    @property
    def _is_off(self):
        return self.console.session.switched_off
