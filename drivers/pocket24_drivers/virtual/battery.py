"""A battery, and the registers through which each kind of gauge tells of it."""

from collections.abc import Callable

# A MAX17040 shows a charger only by rising. This is a mere trickle, which is the hardest to notice.
_MS_FOR_EACH_256TH = 4000


class VirtualBattery:
    """`gauge` is "pisugar3", "max17040" or "none". The battery never drains by itself."""

    def __init__(self, gauge: str, now: Callable[[], int]) -> None:
        self.gauge, self._now = gauge, now
        self.answers = True
        self.percent, self.charging, self._set_at = 100.0, False, now()

    def set(self, percent: float, *, charging: bool = False) -> None:
        """To say the same again does not undo what a charger has added since."""
        if (percent, charging) != (self.percent, self.charging):
            self.percent, self.charging, self._set_at = percent, charging, self._now()

    def is_at(self, address: int) -> bool:
        return self.answers and address == {"pisugar3": 0x57, "max17040": 0x36}.get(self.gauge)

    def register(self, number: int) -> int:
        if self.gauge == "pisugar3":
            percent = min(int(self.percent), 100)
            # The power register's other bits are switches, some of them on.
            return {0x02: 0x6C | self.charging << 7, 0x2A: percent}.get(number, 0)
        gained = (self._now() - self._set_at) // _MS_FOR_EACH_256TH if self.charging else 0
        high, low = divmod(int(self.percent * 256) + min(gained, 100 * 256), 256)
        return {0x04: high, 0x05: low}.get(number, 0)
