"""The threads beside the main one. They post events or take the newest value, and own no game."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread

from pocket24.core.events import KeyScan, Tick
from pocket24.core.view import Note
from pocket24.runtime.gauge_reader import GaugeReader
from pocket24.runtime.inbox import Inbox, WorkerDiedError
from pocket24.runtime.journal import log
from pocket24_drivers.ports import (
    TONE_DELAY_MS,
    Buzzer,
    Clock,
    Display,
    DisplayError,
    Gauges,
    Keypad,
)

_RETRY_MS, _REPAIR_MS = 250, 1000
# A loose wire comes and goes. It is one outage in the log until the panel has held this long.
_STEADY_MS = 5000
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
        # From the end of the scan: on a slow Pi it must leave the interpreter to the others.
        return self._clock.now() + self._interval_ms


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


class Painter(Worker):
    """The only thread that touches the bus. It skips any frame that a newer one has overtaken."""

    def __init__(self, clock: Clock, inbox: Inbox, display: Display, gauges: Gauges | None) -> None:
        super().__init__(clock, inbox)
        self._gauge = gauges and GaugeReader(gauges, inbox)
        self._display = display
        self._wanted: tuple[bytes, int] | None = None
        self._shown: tuple[bytes, int] | None = None
        self._repair_at = clock.now() + _REPAIR_MS
        self._failed_at: int | None = None

    def show(self, frame: bytes, brightness: int) -> None:
        if (frame, brightness) != self._wanted:
            self._wanted = frame, brightness
            self._alarm.ring()

    def read_gauge(self, name: str | None, *, search: bool) -> None:
        if self._gauge and self._gauge.ask(name, search=search):
            self._alarm.ring()

    def _work(self, now: int) -> int | None:
        times = self._paint(now), self._gauge.work(now) if self._gauge else None
        return min((time for time in times if time is not None), default=None)

    def _paint(self, now: int) -> int | None:
        wanted = self._wanted
        if wanted is None:
            return None
        try:
            if wanted != self._shown:
                self._display.show(*wanted)
                self._shown = wanted
            elif now >= self._repair_at:
                self._repair_at = now + _REPAIR_MS
                self._display.repair()
        except DisplayError as error:
            if self._failed_at is None:
                log(str(error))
            self._shown, self._failed_at = None, now
            return now + _RETRY_MS
        if self._failed_at is not None and now >= self._failed_at + _STEADY_MS:
            self._failed_at = None
            log("The panel works again.")
        _frame, lit = wanted
        return self._repair_at if lit else None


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
