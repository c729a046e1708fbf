"""A header that asks for one key, and shows where on the keypad it is."""

from pocket24.game.guide import Cue
from pocket24.game.phrase import _
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, block

_KEYPAD = "123A", "456B", "789C", "*0#D"
_PITCH = 3


def draw_cue(canvas: Canvas, cue: Cue, *, nudging: bool = False) -> None:
    """A nudge follows a wrong key."""
    widgets.header(canvas, "" if nudging else cue.words)
    if nudging:
        widgets.banner(canvas, _("Not that. Press [{0}]", cue.key))
    for row, keys in enumerate(_KEYPAD):
        for column, key in enumerate(keys):
            x, y = WIDTH - 14 + column * (_PITCH + 1), 1 + row * _PITCH
            if key == cue.key:
                canvas.stamp(x - 1, y - 1, block(3, 3))
            else:
                canvas.stamp(x, y, block(1, 1))
