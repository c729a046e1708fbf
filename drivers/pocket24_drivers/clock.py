"""The real clock. It is monotonic: a Pi's wall clock jumps when the network time arrives."""

from contextlib import suppress
from threading import Lock
from time import monotonic_ns

_NS_PER_MS = 1_000_000


class MonotonicAlarm:
    def __init__(self) -> None:
        # A bare lock, open when rung: this wait runs hundreds of times a second, and
        # threading.Event would build a new lock for each.
        self._rung = Lock()
        self._rung.acquire()
        self._cancelled = False

    def wait_until(self, deadline: int | None) -> bool:
        if self._cancelled:
            return False
        seconds = -1 if deadline is None else max(deadline * _NS_PER_MS - monotonic_ns(), 0) / 1e9
        self._rung.acquire(timeout=seconds)
        return not self._cancelled

    def ring(self) -> None:
        with suppress(RuntimeError):  # Rung already.
            self._rung.release()

    def cancel(self) -> None:
        self._cancelled = True
        self.ring()


class MonotonicClock:
    def now(self) -> int:
        return monotonic_ns() // _NS_PER_MS

    def alarm(self) -> MonotonicAlarm:
        return MonotonicAlarm()
