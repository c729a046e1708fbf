"""Raw scans in, presses and releases out. Pure: the time is an argument."""

from collections.abc import Set

from pocket24_drivers.matrix import Switch

RELEASE_MS = 20


class Debouncer:
    """Reports a press at once, a release after a quiet spell, and never a possible ghost."""

    def __init__(self) -> None:
        self._last_closed: dict[Switch, int] = {}
        self._previous_scan: Set[Switch] = frozenset()

    @property
    def is_holding_back(self) -> bool:
        """Whether the last scan had a closed switch that has not been reported."""
        return not self._previous_scan <= self._last_closed.keys()

    def update(self, closed: Set[Switch], now: int) -> list[tuple[Switch, bool]]:
        previous, self._previous_scan = self._previous_scan, closed
        if not closed and not self._last_closed:
            return []
        changes = []
        for switch, seen in list(self._last_closed.items()):
            # Quiet counts from the first open scan: a late scan may land in a bounce.
            if switch in closed or switch in previous:
                self._last_closed[switch] = now
            elif now - seen >= RELEASE_MS:
                del self._last_closed[switch]
                changes.append((switch, False))
        # A key that closes in the middle of a scan can show its ghost without itself, so a scan
        # with enough keys for a ghost is believed only when the next one agrees.
        if len(closed) < 3 or closed == previous:
            down = closed | self._last_closed.keys()
            for switch in sorted(closed - self._last_closed.keys()):
                if not _completes_rectangle(switch, down):
                    self._last_closed[switch] = now
                    changes.append((switch, True))
        return changes


def _completes_rectangle(switch: Switch, down: Set[Switch]) -> bool:
    """Three corners of a rectangle conduct like the fourth, so no scan can tell which is real."""
    row, column = switch
    return any(y != row and x != column and {(row, x), (y, column)} <= down for y, x in down)
