"""Chinese characters from a font on this computer, drawn by Pillow."""

import sys
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from pocket24.config import Font
from pocket24.ui.sprite import HEIGHT, Sprite
from pocket24.ui.typeface import CHINESE_SIZE, Typeface

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

# Pillow finds these by name. Those with glyphs drawn for 12 pixels come first.
_USUAL_FONTS = {
    "win32": ("simsun.ttc", "mingliu.ttc", "msyh.ttc", "msjh.ttc"),
    "darwin": ("Hiragino Sans GB.ttc", "STHeiti Light.ttc", "PingFang.ttc", "Songti.ttc"),
    "linux": (
        *(Font().path, "wenquanyi_9pt.pcf", "wqy-zenhei.ttc"),
        *("wqy-microhei.ttc", "NotoSansCJK-Regular.ttc"),
    ),
}


def system_typeface(path: str = Font().path) -> Typeface:
    """With `font.path` at its default, the first of this system's usual fonts that is there."""
    usual = _USUAL_FONTS.get(sys.platform, _USUAL_FONTS["linux"])
    return Typeface(_SystemFont(usual if path == Font().path else (path,)).glyph)


class _SystemFont:
    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names

    def glyph(self, character: str) -> Sprite | None:
        if self._font is None:
            return None
        drawn = _drawn(self._font, character)
        return None if drawn == self._stand_in else drawn

    @cached_property
    def _stand_in(self) -> Sprite | None:
        """What the font draws for a character that it lacks."""
        return _drawn(self._font, "\uffff") if self._font else None

    @cached_property
    def _font(self) -> "FreeTypeFont | None":
        from PIL import ImageFont

        for name in self._names:
            with suppress(OSError):
                return ImageFont.truetype(name, CHINESE_SIZE + 1)
        return None


def _drawn(font: "FreeTypeFont", character: str) -> Sprite:
    """An outline font's character may overhang its square, so it is moved in, or drawn smaller."""
    from PIL import Image, ImageDraw

    size = CHINESE_SIZE
    paper = Image.new("1", (3 * size, 3 * size))
    ImageDraw.Draw(paper).text((size, 2 * size - 1), character, 1, font, anchor="ls")
    left, top, right, bottom = paper.getbbox() or (size, size, size, size)
    if max(right - left, bottom - top) > size and font.size > size:
        with suppress(OSError):  # A bitmap font has only one size.
            return _drawn(font.font_variant(size=size), character)
    x, y = min(left, max(size, right - size)), min(top, max(size, bottom - size))
    square = paper.crop((x, y, x + size, y + size))
    columns = square.crop((0, 0, size, HEIGHT)).transpose(Image.Transpose.TRANSPOSE)
    return Sprite(int.from_bytes(columns.tobytes("raw", "1;R"), "little"), size)
