"""What to make of the gauge's readings. Times are milliseconds.

A wrong switch-off interrupts a child, while a late one costs little, as the saves survive a power
cut. So each doubt is settled in favour of staying on.
"""

from collections import deque

LOW_PERCENT, EMPTY_PERCENT = 15, 5
LOW_AFTER_MS, EMPTY_AFTER_MS = 15_000, 30_000
# Well above LOW_PERCENT, so that a reading that wavers there warns only once.
_WARN_AGAIN_PERCENT = 25
# After this long a silence, the readings from before it no longer count.
_STALE_MS = 10_000
# A gauge that can't see the charger counts as on charge until it falls, or stays level this long.
_RISE_COUNTS_FOR_MS = 60_000
# A charger adds between these many points in half a minute. Less is the gauge's own wavering, and
# more is the end of a sag.
_LEAST_RISE, _STEEPEST_RISE, _RISE_WITHIN_MS = 0.02, 5, 30_000
# Wider wavering is told from a charger by its lowest reading, which does not rise in this time.
_TREND_MS = 120_000


class BatteryWatch:
    """`percent` is from 0 to 100, or None while there is no gauge or it does not answer."""

    def __init__(self, gauge: str = "none") -> None:
        self.gauge = None if gauge == "none" else gauge
        # The hardware test asks for a search, and is told of a gauge that answers.
        self.wants_search = False
        self.found: str | None = None
        self.percent: int | None = None
        self.charging = False
        # The time and the value of each reading, as far back as a trend needs.
        self._readings: deque[tuple[int, float]] = deque()
        self._read_at = 0
        self._rose_at: int | None = None
        self._low_since: int | None = None
        self._empty_since: int | None = None
        self._warned = False

    @property
    def cuts_its_power(self) -> bool:
        """Whether the battery can be told to cut its output, so nobody has to switch it off."""
        return self.gauge == "pisugar3" and self.percent is not None

    @property
    def low(self) -> bool:
        return self.percent is not None and self.percent <= LOW_PERCENT

    @property
    def empty(self) -> bool:
        """Whether it is time to switch off."""
        return self._lasted(self._empty_since, EMPTY_AFTER_MS)

    def take_search(self) -> bool:
        wanted, self.wants_search = self.wants_search, False
        return wanted

    def take_warning(self) -> bool:
        """True once for each time that the battery runs low."""
        if self._warned or self.empty or not self._lasted(self._low_since, LOW_AFTER_MS):
            return False
        self._warned = True
        return True

    def add_reading(self, now: int, reading: float | None, plugged_in: bool | None) -> None:
        """`reading` is None if the gauge did not answer, and `plugged_in` if it can't tell."""
        if now - self._read_at > _STALE_MS:
            self.percent, self.charging = None, False
            self._rose_at = self._low_since = self._empty_since = None
            self._readings.clear()
        if reading is None:
            return
        self.charging = self._is_rising(now, reading) if plugged_in is None else plugged_in
        self.percent, self._read_at = min(int(reading), 100), now
        self._readings.append((now, reading))
        while len(self._readings) > 1 and now - self._readings[1][0] >= _TREND_MS:
            self._readings.popleft()
        self._low_since = self._draining_since(self._low_since, self.percent <= LOW_PERCENT)
        self._empty_since = self._draining_since(self._empty_since, self.percent <= EMPTY_PERCENT)
        self._warned &= self.percent < _WARN_AGAIN_PERCENT

    def _is_rising(self, now: int, reading: float) -> bool:
        recent = [value for at, value in self._readings if now - at <= _RISE_WITHIN_MS]
        if recent and reading != recent[-1]:
            rise = reading - min(recent)
            if reading < recent[-1] or rise > _STEEPEST_RISE:
                self._rose_at = None
            elif rise >= _LEAST_RISE and not self._only_wavers(now, reading):
                self._rose_at = now
        return self._rose_at is not None and now - self._rose_at < _RISE_COUNTS_FOR_MS

    def _only_wavers(self, now: int, reading: float) -> bool:
        """Whether the battery read empty over a minute ago, and has gained nothing since."""
        if now - self._readings[0][0] < _TREND_MS:
            return False
        earlier = [value for at, value in self._readings if now - at > _TREND_MS // 2]
        later = [value for at, value in self._readings if now - at <= _TREND_MS // 2]
        stays_empty = min(earlier) < EMPTY_PERCENT + 1
        is_new_high = reading > max(earlier + later)
        return stays_empty and not is_new_high and min(later) - min(earlier) < _LEAST_RISE

    def _draining_since(self, since: int | None, under: bool) -> int | None:
        if self.charging or not under:
            return None
        return self._read_at if since is None else since

    def _lasted(self, since: int | None, milliseconds: int) -> bool:
        # Up to the last reading and not to the present, so that silence never adds to the time.
        return since is not None and self._read_at - since >= milliseconds
