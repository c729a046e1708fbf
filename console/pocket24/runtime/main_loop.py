"""The main thread: it hands events to the console, and its view to the workers."""

from collections.abc import Callable
from contextlib import ExitStack
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING

from pocket24.core.console import Console
from pocket24.core.events import Event
from pocket24.runtime.gauge_reader import GaugeReader
from pocket24.runtime.inbox import Inbox, Stop, WorkerDiedError
from pocket24.runtime.journal import SystemdNotifier
from pocket24.runtime.panel_updater import PanelUpdater
from pocket24.runtime.signals import LONGEST_WAIT_SECONDS
from pocket24.runtime.workers import Beeper, BusWorker, Scanner, Timer
from pocket24.scenes.base import Report
from pocket24.ui.canvas import Canvas
from pocket24_drivers.ports import Hardware

if TYPE_CHECKING:
    from pocket24.core.description import Description


class MainLoop:
    canvas: Canvas

    def __init__(self, hardware: Hardware, console: Console) -> None:
        clock = self._clock = hardware.clock
        self.console, self._inbox = console, Inbox(clock)
        self._scanner = Scanner(clock, self._inbox, hardware.keypad)
        self._timer = Timer(clock, self._inbox)
        self._panel = PanelUpdater(hardware.display, clock.now())
        self._gauge = hardware.gauges and GaugeReader(hardware.gauges, self._inbox)
        jobs = [job.work for job in (self._panel, self._gauge) if job]
        self._bus = BusWorker(clock, self._inbox, jobs)
        self._beeper = hardware.buzzer and Beeper(clock, self._inbox, hardware.buzzer)
        self._stopping = False
        self._stepping = Lock()
        self._events_handled = 0
        self._publish()

    @property
    def switched_off(self) -> bool:
        return self.console.session.switched_off

    @property
    def caught_up(self) -> bool:
        """Whether `report` takes in every event so far."""
        return self._events_handled == self._inbox.events_stamped

    def report(self) -> Report:
        with self._stepping:
            return self.console.report(self._clock.now())

    def describe(self) -> "Description":
        with self._stepping:
            return self.console.describe(self._clock.now())

    def start_workers(self, running: ExitStack) -> None:
        for worker in self._bus, self._timer, self._beeper, self._scanner:
            if worker:
                worker.start()
                running.callback(worker.stop)

    def run(self, systemd: SystemdNotifier | None = None) -> None:
        """Until it is stopped or switched off. Raises WorkerDiedError."""
        interval = systemd.feed_seconds if systemd else None
        feed_at = 0.0
        while not self._stopping and not self.switched_off:
            if systemd and interval and monotonic() >= feed_at:
                feed_at = monotonic() + interval
                systemd.feed_watchdog()
            self._step(min(interval or LONGEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS))

    def catch_up(self) -> None:
        """Handles what is waiting. On simulated time this stands in for `run`."""
        if not self._inbox.empty:
            self._step(0)

    def before_each_scan(self, action: Callable[[], None]) -> None:
        """Lets the simulator move its keys in step with the scanner, on the scanner's thread."""
        self._scanner.before_scan = action

    def post(self, event_at: Callable[[int], Event]) -> None:
        """Queues the event that `event_at` makes of the present time. Safe from any thread."""
        self._inbox.stamp(event_at)

    def stop(self) -> None:
        """Safe from any thread, and from a signal handler."""
        self._inbox.post(Stop())

    def _step(self, wait_seconds: float) -> None:
        post = self._inbox.take(wait_seconds)
        if post is None:
            return
        with self._stepping:
            # All that waits is handled before anything is drawn, so drawing can't fall behind.
            while isinstance(post, Event) and not self.switched_off:
                self.console.handle(post)
                self._events_handled += 1
                post = None if self._inbox.empty else self._inbox.take(0)
            if isinstance(post, WorkerDiedError):
                raise post
            self._stopping |= isinstance(post, Stop)
            if not self.switched_off:
                self._publish()

    def _publish(self) -> None:
        view = self.console.view(self._clock.now())
        self.canvas = view.canvas
        if self._panel.ask(view.canvas.frame(), view.brightness):
            self._bus.wake()
        battery = self.console.session.battery
        if self._gauge and self._gauge.ask(battery.gauge, search=battery.take_search()):
            self._bus.wake()
        self._scanner.scan_every(view.scan_ms)
        self._timer.wake_at(view.wake_at)
        if (tune := self.console.take_tune()) and self._beeper:
            self._beeper.play(tune)
