"""Chinese for a browser, which has no font file: the site's build draws the glyphs beforehand."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from pocket24.ui.sprite import Sprite
from pocket24.ui.typeface import Typeface

FILE = Path(__file__).with_name("glyphs.json")


def glyphs_text(characters: Iterable[str], draw: Callable[[str], Sprite]) -> str:
    """The contents of FILE."""
    sprites = {character: draw(character) for character in sorted(characters)}
    return json.dumps({name: (f"{bits:x}", width) for name, (bits, width) in sprites.items()})


def drawn_typeface() -> Typeface:
    return Typeface(_glyph)


def _glyph(character: str) -> Sprite | None:
    drawn = _glyphs().get(character)
    return Sprite(int(drawn[0], 16), drawn[1]) if drawn else None


@cache
def _glyphs() -> dict[str, tuple[str, int]]:
    glyphs: dict[str, tuple[str, int]] = json.loads(FILE.read_bytes())
    return glyphs
