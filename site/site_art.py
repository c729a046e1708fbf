"""What the site's build draws: Chinese for the panel and the page, and the icon."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw

from pocket24.browser.glyphs import glyphs_text
from pocket24.game.languages import LANGUAGES
from pocket24.system_font import system_typeface
from pocket24.ui.font import LARGE
from pocket24.ui.language import LOCALES
from pocket24.ui.sprite import HEIGHT
from pocket24.ui.typeface import Typeface

_NAME = "fusion-pixel-12px-proportional-sc"
FONT_PACKAGE = Path(__file__).resolve().parents[1] / "node_modules/@fontsource" / _NAME
# It has the Traditional characters too.
FONT = FONT_PACKAGE / f"files/{_NAME}-latin-400-normal.woff"


def chinese_glyphs() -> str:
    typeface, characters = system_typeface(str(FONT)), _chinese_in_use()
    if lacking := [character for character in characters if not typeface.can_draw(character)]:
        raise SystemExit(f"{FONT.name} lacks {' '.join(lacking)}")
    return glyphs_text(characters, typeface.line)


def write_page_font(path: Path) -> None:
    """The licence reserves the font's name, so this part of it goes without."""
    font = TTFont(FONT, recalcTimestamp=False)
    copyright_notice = 0
    subsetter = subset.Subsetter(subset.Options(name_IDs=[copyright_notice], layout_features=[]))
    subsetter.populate(text="".join(_chinese_in_use()))
    subsetter.subset(font)
    font.save(path)


def write_icon(path: Path, size: int) -> None:
    """A playing card of 24, small enough for a phone to cut any shape around it."""
    picture = Image.new("RGB", (size, size), "#124a43")
    draw, dot = ImageDraw.Draw(picture), size // 64
    left, top = size // 2 - 16 * dot, size // 2 - 20 * dot
    draw.rounded_rectangle((left, top, size - left, size - top), 4 * dot, "#fbf5e6")
    number = LARGE.line("24")
    lit = [divmod(bit, HEIGHT) for bit in range(number.bits.bit_length()) if number.bits >> bit & 1]
    dot = 28 * dot // number.width
    left, top = (size - number.width * dot) // 2, (size - (max(y for _x, y in lit) + 1) * dot) // 2
    for x, y in lit:
        corner = left + x * dot, top + y * dot
        draw.rectangle((corner, (corner[0] + dot - 1, corner[1] + dot - 1)), "#c93a32")
    picture.save(path, optimize=True)


def _chinese_in_use() -> set[str]:
    texts = [file.read_text(encoding="utf-8") for file in LOCALES.rglob("*.po")]
    texts += [language.own_name for language in LANGUAGES.values()]
    return set(filter(Typeface.is_tall, "".join(texts)))
