"""A byte-level model of the SSD1306, SSD1309 and SH1106 controllers, and of the glass on them.

An SSD1315 is modelled as an SSD1306.
"""

from collections.abc import Iterable, Sequence
from random import Random

from pocket24_drivers.ports import BLANK, PAGES, WIDTH

_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ARGUMENTS = {
    "ssd1306": _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    # It has no charge pump: its module makes the high voltage.
    "ssd1309": _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},
    "sh1106": _SHARED_ARGUMENTS | {0xAD: 1},
}
_HORIZONTAL, _BY_PAGE = 0, 2
_FLIPPED_BYTE = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class VirtualPanel:
    """`identity` is the low four bits of the status byte, in which real panels vary.

    `misfits` collects what an SSD1309 was sent that only suits an SSD1306.
    """

    def __init__(self, controller: str = "ssd1306") -> None:
        self._is_sh1106, self._is_ssd1309 = controller == "sh1106", controller == "ssd1309"
        self._arguments = _ARGUMENTS.get(controller, _ARGUMENTS["ssd1306"])
        self.identity = {"sh1106": 8, "ssd1309": 1}.get(controller, 3)
        self.misfits: set[str] = set()
        self.is_held_in_reset = False
        self._columns = 132 if self._is_sh1106 else WIDTH
        self._noise = Random(0)
        self.blackouts = 0
        self.brown_out()

    def brown_out(self) -> None:
        """A loss of power: dark, with the settings of a reset and noise in the RAM."""
        self._ram = bytearray(self._noise.randbytes(self._columns * PAGES))
        self.reset()

    def reset(self) -> None:
        self.contrast = 0x7F
        self._on = self._mirrored = self._scans_up = False
        self._pump = self._is_sh1106 or self._is_ssd1309
        self._mode = _BY_PAGE
        self._column = self._page = 0
        self._column_range, self._page_range = (0, WIDTH - 1), (0, PAGES - 1)
        self._pending: list[int] = []

    def set_reset_pin(self, level: bool) -> None:
        self.is_held_in_reset = not level
        if not level:
            self.reset()

    @property
    def lit(self) -> bool:
        return self._on and self._pump

    @property
    def status(self) -> int:
        """Bit 6 is set while the display is off."""
        return self.identity | (0x00 if self._on else 0x40)

    @property
    def ram(self) -> bytes:
        """The 1,024 bytes that lie under the glass."""
        margin = (self._columns - WIDTH) // 2
        starts = range(margin, len(self._ram), self._columns)
        return b"".join(self._ram[start : start + WIDTH] for start in starts)

    @property
    def glass(self) -> bytes:
        """What the eye sees. Modules are built to be upright with both scan directions reversed."""
        if not self.lit:
            return BLANK
        ram = self.ram if self._scans_up else self.ram.translate(_FLIPPED_BYTE)
        pages = [ram[start : start + WIDTH] for start in range(0, len(ram), WIDTH)]
        across, down = (1 if self._mirrored else -1), (1 if self._scans_up else -1)
        return b"".join(page[::across] for page in pages[::down])

    def command(self, stream: Iterable[int]) -> None:
        for byte in stream:
            self._pending.append(byte)
            if len(self._pending) > self._arguments.get(self._pending[0], 0):
                complete, self._pending = self._pending, []
                self._execute(*complete)

    def data(self, stream: Sequence[int]) -> None:
        if self._mode == _BY_PAGE and self._column + len(stream) <= self._columns:
            start = self._page * self._columns + self._column
            self._ram[start : start + len(stream)] = stream
            self._column += len(stream)
            if not self._is_sh1106:
                self._column %= WIDTH
        else:
            self._data_that_wraps(stream)

    def _data_that_wraps(self, stream: Sequence[int]) -> None:
        for byte in stream:
            if self._column < self._columns:
                self._ram[self._page * self._columns + self._column] = byte
            if self._mode == _HORIZONTAL and self._column >= self._column_range[1]:
                top, bottom = self._page_range
                self._column = self._column_range[0]
                self._page = top if self._page >= bottom else self._page + 1
            elif self._is_sh1106:
                self._column += 1
            else:
                self._column = (self._column + 1) % WIDTH

    def _execute(self, code: int, first: int = 0, second: int = 0) -> None:
        if self._is_ssd1309 and (code == 0x8D or (code == 0xDB and first & ~0x3C)):
            self.misfits.add("charge pump" if code == 0x8D else "VCOMH level")
        if code in (0xAE, 0xAF):
            self.blackouts += self.lit and code == 0xAE
            self._on = code == 0xAF
        elif code == 0x81:
            self.contrast = first
        elif code in (0xA0, 0xA1):
            self._mirrored = code == 0xA1
        elif code in (0xC0, 0xC8):
            self._scans_up = code == 0xC8
        elif code in self._arguments:
            self._configure(code, first, second)
        elif self._mode == _BY_PAGE:
            self._point_at(code)

    def _configure(self, code: int, first: int, second: int) -> None:
        if code == 0x8D:
            self._pump = bool(first & 0x04)
        elif code == 0xAD:
            self._pump = bool(first & 0x01)
        elif code == 0x20:
            self._mode = first & 0x03
        elif code == 0x21:
            self._column_range = first % WIDTH, second % WIDTH
            self._column = self._column_range[0]
        elif code == 0x22:
            self._page_range = first % PAGES, second % PAGES
            self._page = self._page_range[0]

    def _point_at(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = (code & 0x0F) << 4 | self._column & 0x0F
        elif 0xB0 <= code < 0xB0 + PAGES:
            self._page = code - 0xB0
