"""What differs between panel controllers: how to guess one, set it up, and address a strip.

Every panel is addressed page by page. All the controllers understand that, so a wrong guess only
shifts the picture by two columns. An SSD1306's windows would fill an SH1106 with noise.
"""

from functools import cache

from luma.core.interface.serial import noop
from luma.oled import const

from pocket24_drivers.strips import Strip
from pocket24_drivers.wiring import Controller

DISPLAY_OFF: int = const.ssd1306.DISPLAYOFF
DISPLAY_ON: int = const.ssd1306.DISPLAYON
SET_CONTRAST: int = const.ssd1306.SETCONTRAST
# Two no-ops: a transfer that broke off can leave the controller waiting for two arguments.
RESYNCHRONISE = (0xE3, 0xE3)
# Undoes a window that another program left. An SH1106 takes the 127 for a start line, so that is
# set again.
WHOLE_RAM = (0x21, 0, 127, 0x22, 0, 7, const.ssd1306.SETSTARTLINE)
_UPRIGHT = 0xA1, const.ssd1306.COMSCANDEC
_PUMP_ON = const.ssd1306.CHARGEPUMP, 0x14
_BY_PAGE = const.ssd1306.MEMORYMODE, 0x02
# luma gives an SSD1309 the SSD1306's set-up, whose charge pump it lacks and whose VCOMH level is
# out of its range. The oscillator, the precharge and VCOMH are the SSD1309's own values at reset.
_SSD1309_SET_UP = (
    *(const.ssd1306.SETDISPLAYCLOCKDIV, 0x70),
    *(const.ssd1306.SETPRECHARGE, 0x22),
    *(const.ssd1306.SETVCOMDETECT, 0x34),
    *(const.ssd1306.SETMULTIPLEX, 63),
    *(const.ssd1306.SETDISPLAYOFFSET, 0),
    *(const.ssd1306.SETCOMPINS, 0x12),
    const.ssd1306.SETSTARTLINE,
    const.ssd1306.DISPLAYALLON_RESUME,
    const.ssd1306.NORMALDISPLAY,
    *_UPRIGHT,
)
# By the low four bits of the status byte. 6 is left out because panels of both kinds give it, and
# 0 because a module that can't be read may.
_BY_STATUS: dict[int, Controller] = {8: "sh1106", 3: "ssd1306", 4: "ssd1306", 7: "ssd1306"}


def controller_suggested_by(status: int | None) -> Controller | None:
    """Usually right, but no proof."""
    return None if status is None else _BY_STATUS.get(status & 0x0F)


def essentials(controller: Controller) -> tuple[int, ...]:
    """All that a panel fresh from power-on needs to show a picture upright."""
    pump = () if controller == "ssd1309" else _PUMP_ON
    return (*RESYNCHRONISE, *_UPRIGHT, *pump, *_BY_PAGE)


def full_set_up(controller: Controller) -> tuple[int, ...]:
    if controller == "ssd1309":
        return (*_SSD1309_SET_UP, *_BY_PAGE)
    # luma's ssd1315 is its ssd1306 under another name, and older releases lack it.
    return (*_lumas_set_up("sh1106" if controller == "sh1106" else "ssd1306"), *_BY_PAGE)


def address(controller: Controller, strip: Strip) -> tuple[int, ...]:
    """Two columns of an SH1106's RAM lie to the left of its glass."""
    high, low = divmod(strip.left + (2 if controller == "sh1106" else 0), 16)
    return (0xB0 | strip.page, low, 0x10 | high)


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
