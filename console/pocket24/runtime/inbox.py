"""The one queue from the workers to the main thread."""

from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Lock

from pocket24.core.events import Event
from pocket24_drivers.ports import Clock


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

    def take(self, seconds: float) -> Post | None:
        try:
            return self._queue.get(timeout=seconds)
        except Empty:
            return None
