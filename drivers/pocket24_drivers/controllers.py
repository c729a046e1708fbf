"""What differs between panel controllers: how to set one up, and how to address a window."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from luma.core.interface.serial import noop
from luma.oled import const

from pocket24_drivers.windows import Window

DISPLAY_OFF: int = const.ssd1306.DISPLAYOFF
DISPLAY_ON: int = const.ssd1306.DISPLAYON
SET_CONTRAST: int = const.ssd1306.SETCONTRAST
# Two no-ops: a transfer that broke off can leave the controller waiting for two arguments.
RESYNCHRONISE = (0xE3, 0xE3)
_UPRIGHT = 0xA1, const.ssd1306.COMSCANDEC
_PUMP_ON = const.ssd1306.CHARGEPUMP, 0x14
_BY_WINDOW = const.ssd1306.MEMORYMODE, 0x00
_SH1106_MARGIN = 2  # Its RAM is 132 columns wide, and the glass shows the middle 128.


class Controller(NamedTuple):
    """`essentials` are all that a panel fresh from power-on needs to show a picture upright."""

    essentials: tuple[int, ...]
    address: Callable[[Window], tuple[int, ...]]
    takes_tall_windows: bool


def controller(name: str) -> Controller:
    if name == "sh1106":
        return Controller((*RESYNCHRONISE, *_UPRIGHT), _page_address, False)
    return Controller((*RESYNCHRONISE, *_UPRIGHT, *_PUMP_ON, *_BY_WINDOW), _window_address, True)


@cache
def full_set_up(name: str) -> tuple[int, ...]:
    """luma's own initialisation, in a form that can be sent again without a flicker.

    luma sets a panel up only in its constructor, which blanks the screen and leaks the device
    through an exit hook. So it is constructed once, on no bus, and its commands are kept.
    """
    from luma.oled import device  # Slow, so the first picture does not wait for it.

    batches: list[tuple[int, ...]] = []
    overrides = {"command": lambda _, *batch: batches.append(batch), "clear": lambda _: None}
    type("CommandRecorder", (getattr(device, name),), overrides)(noop())
    return tuple(byte for byte in batches[0] if byte != DISPLAY_OFF)


def _window_address(window: Window) -> tuple[int, ...]:
    columns = const.ssd1306.COLUMNADDR, window.left, window.right - 1
    return (*columns, const.ssd1306.PAGEADDR, window.top, window.bottom - 1)


def _page_address(window: Window) -> tuple[int, ...]:
    high, low = divmod(window.left + _SH1106_MARGIN, 16)
    return (0xB0 | window.top, low, 0x10 | high)
