"""Time spent, as a value. Nothing counts ticks, so a late one can't make it drift."""

from typing import NamedTuple


class Stopwatch(NamedTuple):
    banked_ms: int = 0
    running_since: int | None = None

    def read(self, now: int) -> int:
        if self.running_since is None:
            return self.banked_ms
        # A key can be stamped before the screen that it lands on was shown.
        return self.banked_ms + max(now - self.running_since, 0)

    def started(self, now: int) -> "Stopwatch":
        return Stopwatch(self.read(now), now)

    def stopped(self, now: int) -> "Stopwatch":
        return Stopwatch(self.read(now))

    def when_it_reads(self, milliseconds: int) -> int | None:
        if self.running_since is None:
            return None
        return self.running_since + milliseconds - self.banked_ms
