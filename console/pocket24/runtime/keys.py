"""From the keypad's ups and downs to presses, holds and stuck keys."""

from collections.abc import Iterator

from pocket24.game.phrase import Phrase, _
from pocket24.runtime.inbox import KeyScan
from pocket24.scenes.events import HOLD_MS, Hold, Press

STUCK_MS = 5000
# While the keypad's wiring is being learnt, every key goes by this name.
UNKNOWN_KEY = "?"
_DOUBLED_MS = 600


class KeyWatch:
    def __init__(self) -> None:
        self._down_since: dict[str, int] = {}
        self._jammed_since: int | None = None
        self._last: Press | None = None
        # The press that becomes a hold if its key stays down.
        self._held: Press | None = None

    @property
    def hold_at(self) -> int | None:
        return self._held.at + HOLD_MS if self._held else None

    @property
    def stuck_at(self) -> int | None:
        times = [t for t in (*self._down_since.values(), self._jammed_since) if t is not None]
        return min(times) + STUCK_MS if times else None

    @property
    def stuck_notice(self) -> Phrase:
        if self._jammed_since is not None:
            return _("Several keys are stuck")
        key = next(iter(self._down_since))
        return _("A key is stuck") if key == UNKNOWN_KEY else _("Key [{0}] is stuck", key)

    def presses(self, scan: KeyScan) -> Iterator[Press]:
        if not scan.is_jammed:
            self._jammed_since = None
        elif self._jammed_since is None:
            self._jammed_since = scan.at
        together = "".join(change.key for change in scan.changes if change.down)
        for change in scan.changes:
            key, last = change.key, self._last
            self._down_since.pop(key, None)
            if change.down or (self._held and self._held.key == key):
                self._held = None
            if change.down:
                self._down_since[key] = scan.at
                doubled = last is not None and last.key == key and scan.at - last.at < _DOUBLED_MS
                self._last = Press(key, scan.at, doubled, together)
                yield self._last

    def watch_for_hold(self, press: Press) -> None:
        self._held = press

    def forget_hold(self) -> None:
        self._held = None

    def take_hold(self, now: int) -> Hold | None:
        if self._held is None or now < self._held.at + HOLD_MS:
            return None
        key, self._held = self._held.key, None
        return Hold(key, now)
