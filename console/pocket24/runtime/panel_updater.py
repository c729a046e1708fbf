"""Keeps the panel showing the newest picture, on the thread that owns the bus."""

from pocket24.runtime.journal import log
from pocket24_drivers.ports import Display, DisplayError

_RETRY_MS, _REPAIR_MS = 250, 1000
# A loose wire comes and goes. It is one outage in the log until the panel has held this long.
_STEADY_MS = 5000


class PanelUpdater:
    """It skips any frame that a newer one has overtaken."""

    def __init__(self, display: Display, now: int) -> None:
        self._display = display
        self._wanted: tuple[bytes, int] | None = None
        self._shown: tuple[bytes, int] | None = None
        self._repair_at = now + _REPAIR_MS
        self._failed_at: int | None = None

    def ask(self, frame: bytes, brightness: int) -> bool:
        """For the main thread: what to show. True if that is new."""
        is_new, self._wanted = (frame, brightness) != self._wanted, (frame, brightness)
        return is_new

    def work(self, now: int) -> int | None:
        """Returns when to work next."""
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
