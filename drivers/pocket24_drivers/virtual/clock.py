"""Simulated time for real threads.

Workers run one at a time, and only when the clock hands over to them. It steps from deadline to
deadline and waits until each is asleep again, so every run is the same.
"""

from collections.abc import Callable
from queue import SimpleQueue
from threading import current_thread, get_ident


class ManualAlarm:
    def __init__(self, clock: "ManualClock") -> None:
        self._clock = clock
        self._deadline: int | None = None
        self._asleep = self._rung = self._cancelled = False
        self._go: SimpleQueue[None] = SimpleQueue()

    @property
    def due(self) -> int | None:
        if not self._asleep:  # Its thread is held up elsewhere.
            return None
        return self._clock.now() if self._rung else self._deadline

    def wait_until(self, deadline: int | None) -> bool:
        if not self._cancelled:
            self._deadline, self._asleep = deadline, True
            self._clock.parked.put(None)
            self._go.get()
        return not self._cancelled

    def ring(self) -> None:
        self._rung = True

    def cancel(self) -> None:
        if not self._cancelled:
            self._cancelled = True
            self._clock.forget(self)
            self._go.put(None)

    def wake(self) -> None:
        self._asleep = self._rung = False
        self._go.put(None)


class ManualClock:
    """The thread that makes the clock is the one that advances it."""

    def __init__(self) -> None:
        self.parked: SimpleQueue[None] = SimpleQueue()
        self._now = 0
        self._alarms: list[ManualAlarm] = []
        self._starting = 0
        self._owner = get_ident()
        self._naps: dict[str, ManualAlarm] = {}
        self._stopped = False

    def now(self) -> int:
        return self._now

    def alarm(self) -> ManualAlarm:
        self._starting += 1
        self._alarms.append(ManualAlarm(self))
        return self._alarms[-1]

    def advance(self, milliseconds: int, after_each: Callable[[], object] = lambda: None) -> None:
        """`after_each` stands for the main thread: it runs whenever a worker has had its turn."""
        end = self._now + milliseconds
        for _ in range(self._starting):
            self.parked.get()
        self._starting = 0
        after_each()
        while True:
            soonest, when = None, end + 1
            for alarm in self._alarms:
                if (due := alarm.due) is not None and due < when:
                    soonest, when = alarm, due
            if soonest is None:
                break
            self._now = max(self._now, when)
            soonest.wake()
            self.parked.get()
            after_each()
        self._now = max(self._now, end)

    def sleep(self, milliseconds: int) -> None:
        """Holds up the calling thread, as slow hardware would, while the others go on."""
        if get_ident() == self._owner:
            self.advance(milliseconds)
        elif not self._stopped:
            self._nap(milliseconds)

    def stop(self) -> None:
        """Ends every sleep for good, so that the workers can be joined."""
        self._stopped = True
        for nap in list(self._naps.values()):
            nap.cancel()

    def forget(self, alarm: ManualAlarm) -> None:
        self._alarms.remove(alarm)
        if get_ident() != self._owner:
            self.parked.put(None)  # A worker that ends will never park again.

    def _nap(self, milliseconds: int) -> None:
        name = current_thread().name
        if name not in self._naps:
            self._naps[name] = ManualAlarm(self)
            self._alarms.append(self._naps[name])
        self._naps[name].wait_until(self._now + milliseconds)
