"""Reads the battery's gauge every few seconds, on the thread that owns the bus."""

from functools import partial

from pocket24.core.events import Battery, GaugeFound
from pocket24.runtime.inbox import Inbox
from pocket24.runtime.journal import log
from pocket24_drivers.ports import GaugeError, Gauges

READ_EVERY_MS = 2000
# A bad contact comes and goes. It is one outage in the log until this many readings in a row.
_STEADY_READINGS = 30


class GaugeReader:
    def __init__(self, gauges: Gauges, inbox: Inbox) -> None:
        self._gauges, self._inbox = gauges, inbox
        self._name: str | None = None
        self._searching = False
        self._read_at = 0
        self._until_steady = 0

    def ask(self, name: str | None, *, search: bool) -> bool:
        """For the main thread: which gauge to read, and whether to look for one. True if new."""
        is_new = search or name != self._name
        self._name = name
        if search:
            self._searching = True
        return is_new

    def work(self, now: int) -> int | None:
        """Returns when to work next."""
        if self._searching:
            self._searching = False
            if found := self._gauges.find():
                self._inbox.stamp(partial(GaugeFound, found))
        if (name := self._name) is None:
            return None
        if now >= self._read_at:
            self._read_at = now + READ_EVERY_MS
            self._inbox.stamp(partial(Battery, *self._read(name)))
        return self._read_at

    def _read(self, name: str) -> tuple[float | None, bool | None]:
        try:
            charge = self._gauges.read(name)
        except GaugeError as error:
            if not self._until_steady:
                log(str(error))
            self._until_steady = _STEADY_READINGS
            return None, None
        if self._until_steady == 1:
            log("The battery's gauge works again.")
        self._until_steady = max(self._until_steady - 1, 0)
        return charge
