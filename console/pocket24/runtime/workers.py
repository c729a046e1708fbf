"""The threads beside the main one. They post events or take the newest value, and own no game."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread

from pocket24.core.events import KeyScan, Tick
from pocket24.core.view import Note
from pocket24.runtime.inbox import Inbox, WorkerDiedError
from pocket24_drivers.ports import TONE_DELAY_MS, Buzzer, Clock, Keypad

BusJob = Callable[[int], int | None]

_SLOW_SCANNERS_REST_MS = 2
_JOIN_SECONDS = 5


class Worker(ABC):
    def __init__(self, clock: Clock, inbox: Inbox) -> None:
        self._clock, self._inbox, self._alarm = clock, inbox, clock.alarm()
        self._thread = Thread(target=self._run, name=type(self).__name__, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._alarm.cancel()
        self._thread.join(_JOIN_SECONDS)

    @abstractmethod
    def _work(self, now: int) -> int | None:
        """Returns when to work next. A ring of the alarm brings that forward."""

    def _run(self) -> None:
        deadline: int | None = self._clock.now()
        try:
            while self._alarm.wait_until(deadline):
                deadline = self._work(self._clock.now())
        except BaseException as error:
            death = WorkerDiedError(f"The {self._thread.name} thread died: {error!r}")
            death.__cause__ = error
            self._inbox.post(death)
            self._alarm.cancel()


class Scanner(Worker):
    def __init__(self, clock: Clock, inbox: Inbox, keypad: Keypad) -> None:
        super().__init__(clock, inbox)
        self._keypad = keypad
        self._interval_ms = 10
        self._was_jammed = False
        self.before_scan: Callable[[], None] | None = None

    def scan_every(self, interval_ms: int) -> None:
        faster, self._interval_ms = interval_ms < self._interval_ms, interval_ms
        if faster:
            self._alarm.ring()

    def _work(self, now: int) -> int:
        if self.before_scan:
            self.before_scan()
        changes, is_jammed = self._keypad.poll(now), self._keypad.is_jammed
        if changes or is_jammed != self._was_jammed:
            self._was_jammed = is_jammed
            self._inbox.stamp(partial(KeyScan, changes, is_jammed=is_jammed))
        # A Pi that is slow to scan must leave the interpreter to the other threads.
        end = self._clock.now()
        return end + max(self._interval_ms, _SLOW_SCANNERS_REST_MS if end > now else 0)


class Timer(Worker):
    """Its events are mere wake-ups, so a late or a spare one does no harm."""

    _deadline: int | None = None
    _posted: int | None = None

    def wake_at(self, deadline: int | None) -> None:
        if deadline != self._deadline:
            self._deadline = deadline
            self._alarm.ring()

    def _work(self, now: int) -> int | None:
        deadline = self._deadline
        if deadline is None or now < deadline:
            return deadline
        if deadline != self._posted:
            self._posted = deadline
            self._inbox.stamp(Tick)
        return None


class BusWorker(Worker):
    """The only thread that touches the bus. Each job takes the time, and says when to run next."""

    def __init__(self, clock: Clock, inbox: Inbox, jobs: Sequence[BusJob]) -> None:
        super().__init__(clock, inbox)
        self._jobs = jobs

    def wake(self) -> None:
        self._alarm.ring()

    def _work(self, now: int) -> int | None:
        times = [job(now) for job in self._jobs]
        return min((time for time in times if time is not None), default=None)


class Beeper(Worker):
    def __init__(self, clock: Clock, inbox: Inbox, buzzer: Buzzer) -> None:
        super().__init__(clock, inbox)
        self._buzzer = buzzer
        self._notes: deque[Note] = deque()

    def play(self, tune: Sequence[Note]) -> None:
        """Cuts short whatever is playing. The first note is held longer, as it may start late."""
        (hertz, milliseconds), *rest = tune
        self._notes = deque([(hertz, milliseconds + TONE_DELAY_MS), *rest])
        self._alarm.ring()

    def _work(self, now: int) -> int | None:
        notes = self._notes
        hertz, milliseconds = notes.popleft() if notes else (0, 0)
        self._buzzer.sound(hertz)
        return now + milliseconds if milliseconds else None
