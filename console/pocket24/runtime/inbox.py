"""The one queue from the workers to the main thread."""

from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from threading import Lock
from typing import NamedTuple

from pocket24.scenes.events import Battery, Tick
from pocket24_drivers.ports import Clock, KeyChange


class KeyScan(NamedTuple):
    """The keys that went down or up in one scan of the keypad."""

    changes: Sequence[KeyChange]
    at: int
    # More keys are down, which can't be told from their ghosts.
    is_jammed: bool = False


class PauseRequest(NamedTuple):
    at: int


class GaugeFound(NamedTuple):
    name: str
    at: int


Event = KeyScan | Tick | Battery | GaugeFound | PauseRequest


class WorkerDiedError(Exception):
    """The process must end, so that systemd starts a whole one."""


class Stop:
    """The main loop is asked to return."""


Post = Event | WorkerDiedError | Stop


class Inbox:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue: SimpleQueue[Post] = SimpleQueue()
        self._stamping = Lock()
        self.events_stamped = 0

    @property
    def empty(self) -> bool:
        return self._queue.empty()

    def stamp(self, event_at: Callable[[int], Event]) -> None:
        """Queues the event that `event_at` makes of the present time."""
        # One lock for both, so that a deadline never overtakes a key that came before it.
        with self._stamping:
            self.events_stamped += 1
            self._queue.put(event_at(self._clock.now()))

    def post(self, news: WorkerDiedError | Stop) -> None:
        """Takes no lock, so a signal handler may call it."""
        self._queue.put(news)

    def take(self, seconds: float | None) -> Post | None:
        try:
            return self._queue.get(timeout=seconds)
        except Empty:
            return None
