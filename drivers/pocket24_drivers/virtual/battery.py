"""A battery, and the registers through which each kind of gauge tells of it."""

from collections.abc import Callable

# A MAX17040 shows a charger only by rising. This one would fill the cell in three and a half hours.
_MS_FOR_EACH_256TH = 500
_POWER, _CUT_DELAY, _PROTECTION, _PERCENT = 0x02, 0x09, 0x0B, 0x2A
_OUTPUT_ON, _EXTERNAL_POWER, _UNPROTECTED = 0x20, 0x80, 0x29


class VirtualBattery:
    """`gauge` is "pisugar3", "max17040" or "none". The battery never drains by itself.

    `output_cut_at` is when a PiSugar will cut the Pi's power, once it has been told to.
    """

    def __init__(self, gauge: str, now: Callable[[], int]) -> None:
        self.gauge, self._now = gauge, now
        self.answers = True
        self.percent, self.charging, self._set_at = 100.0, False, now()
        self.output_cut_at: int | None = None
        # A PiSugar's settings. The power register's other bits are switches, some of them on.
        self._settings = {_POWER: 0x4C | _OUTPUT_ON, _CUT_DELAY: 0, _PROTECTION: 0}

    def set(self, percent: float, *, charging: bool = False) -> None:
        """To say the same again does not undo what a charger has added since."""
        if (percent, charging) != (self.percent, self.charging):
            self.percent, self.charging, self._set_at = percent, charging, self._now()

    def is_at(self, address: int) -> bool:
        return self.answers and address == {"pisugar3": 0x57, "max17040": 0x36}.get(self.gauge)

    def write(self, number: int, value: int) -> None:
        """While it is protected, a PiSugar acknowledges a write and ignores it."""
        if number == _PROTECTION or self._settings[_PROTECTION] == _UNPROTECTED:
            self._settings[number] = value
            if number == _POWER:
                cut_at = self._now() + 1000 * self._settings[_CUT_DELAY]
                self.output_cut_at = None if value & _OUTPUT_ON else cut_at

    def register(self, number: int) -> int:
        if self.gauge == "pisugar3":
            percent = min(int(self.percent), 100)
            power = self._settings[_POWER] & ~_EXTERNAL_POWER | self.charging * _EXTERNAL_POWER
            return (self._settings | {_POWER: power, _PERCENT: percent}).get(number, 0)
        gained = (self._now() - self._set_at) // _MS_FOR_EACH_256TH if self.charging else 0
        high, low = divmod(int(self.percent * 256) + min(gained, 100 * 256), 256)
        return {0x04: high, 0x05: low}.get(number, 0)
