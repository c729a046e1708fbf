"""What can be touched on a finished screen: the areas that it named, and its legend's keys."""

import re
from collections.abc import Iterator

from pocket24.inputs.touch import Area
from pocket24.ui.canvas import Canvas, Written
from pocket24.ui.sprite import HEIGHT
from pocket24.ui.typeface import KEYCAP
from pocket24.ui.widgets import WORDED_LEGEND_Y

# A key with the signs or words that follow it. A finger need not hold a key to pause.
_PAUSE = "…‖"
_ENTRY = re.compile(rf"{KEYCAP}(?:(?!  |{_PAUSE})[^\[])*|{_PAUSE}")


def areas_of(canvas: Canvas) -> list[Area]:
    legend = (written for written in canvas.written if written.y >= WORDED_LEGEND_Y)
    named = (Area(*area) for area in canvas.areas)
    return [*named, *(area for written in legend for area in _keys_in(canvas, written))]


def _keys_in(canvas: Canvas, written: Written) -> Iterator[Area]:
    for entry in _ENTRY.finditer(written.text):
        key = "Esc" if entry[0] == _PAUSE else entry[0][1 : entry[0].index("]")]
        width = canvas.width_of(entry[0])
        left = written.x + canvas.width_of(written.text[: entry.end()]) - width
        name = "key_Escape" if key == "Esc" else f"key_{key}"
        yield Area(name, left, written.y, width, HEIGHT - written.y)
