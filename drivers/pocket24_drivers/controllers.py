"""What differs between panel controllers: how to tell one, set it up, and address a window."""

from functools import cache
from typing import NamedTuple

from luma.core.interface.serial import noop
from luma.oled import const

from pocket24_drivers.windows import Window
from pocket24_drivers.wiring import Controller

DISPLAY_OFF: int = const.ssd1306.DISPLAYOFF
DISPLAY_ON: int = const.ssd1306.DISPLAYON
SET_CONTRAST: int = const.ssd1306.SETCONTRAST
# Two no-ops: a transfer that broke off can leave the controller waiting for two arguments.
RESYNCHRONISE = (0xE3, 0xE3)
# Undoes an SSD1306's last window. An SH1106 takes the 127 for a start line, so that is set again.
WHOLE_RAM = (0x21, 0, 127, 0x22, 0, 7, const.ssd1306.SETSTARTLINE)
_UPRIGHT = 0xA1, const.ssd1306.COMSCANDEC
_PUMP_ON = const.ssd1306.CHARGEPUMP, 0x14
# By the low four bits of the status byte. 0 is left out: an unreadable module may give that too.
_BY_STATUS: dict[int, Controller] = {8: "sh1106"}
_BY_STATUS |= dict.fromkeys((3, 4, 6, 7), "ssd1306")


class Dialect(NamedTuple):
    """The commands for a panel. `margin` is how many columns of its RAM lie left of the glass.

    Both families understand addressing by page, so a wrong guess only shifts the picture by the
    margin. Addressing by window costs fewer bytes, but fills an SH1106 with noise.
    """

    luma_device: str
    by_window: bool
    margin: int

    @property
    def essentials(self) -> tuple[int, ...]:
        """All that a panel fresh from power-on needs to show a picture upright."""
        return (*RESYNCHRONISE, *_UPRIGHT, *_PUMP_ON, *self._addressing_mode)

    @property
    def full_set_up(self) -> tuple[int, ...]:
        return (*_lumas_set_up(self.luma_device), *self._addressing_mode)

    def address(self, window: Window) -> tuple[int, ...]:
        if self.by_window:
            columns = const.ssd1306.COLUMNADDR, window.left, window.right - 1
            return (*columns, const.ssd1306.PAGEADDR, window.top, window.bottom - 1)
        high, low = divmod(window.left + self.margin, 16)
        return (0xB0 | window.top, low, 0x10 | high)

    @property
    def _addressing_mode(self) -> tuple[int, int]:
        return const.ssd1306.MEMORYMODE, 0x00 if self.by_window else 0x02


def dialect_of(controller: Controller, *, is_certain: bool) -> Dialect:
    if controller == "sh1106":
        return Dialect("sh1106", by_window=False, margin=2)
    # luma's ssd1309 and ssd1315 are its ssd1306 under other names, and older releases lack them.
    return Dialect("ssd1306", by_window=is_certain, margin=0)


def controller_with(status: int | None) -> Controller | None:
    return None if status is None else _BY_STATUS.get(status & 0x0F)


@cache
def _lumas_set_up(name: str) -> tuple[int, ...]:
    """luma's own initialisation, in a form that can be sent again without a flicker.

    luma sets a panel up only in its constructor, which blanks the screen and leaks the device
    through an exit hook. So it is constructed once, on no bus, and its commands are kept.
    """
    from luma.oled import device  # Slow, so the first picture does not wait for it.

    batches: list[tuple[int, ...]] = []
    overrides = {"command": lambda _, *batch: batches.append(batch), "clear": lambda _: None}
    type("CommandRecorder", (getattr(device, name),), overrides)(noop())
    return tuple(byte for byte in batches[0] if byte != DISPLAY_OFF)
