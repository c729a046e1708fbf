"""A header that asks for one key, in words that fit the device in use."""

from pocket24.arithmetic.expression import typeset
from pocket24.game.guide import Cue
from pocket24.game.phrase import Phrase, _
from pocket24.inputs.meanings import Device
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, block

OOPS = _("Oops! [*] takes it back")
_KEYPAD = "123A", "456B", "789C", "*0#D"
_PITCH = 3


def draw_cue(canvas: Canvas, cue: Cue, *, nudging: bool = False) -> None:
    """A nudge follows a wrong key. On the keypad, a small map shows where the right one is."""
    words, on_keypad = _words_for(cue, canvas.device), canvas.device == "keypad"
    widgets.header(canvas, "" if nudging else words)
    if nudging:
        widgets.banner(canvas, _("Not that. Press [{0}]", cue.key) if on_keypad else words)
    for row, keys in enumerate(_KEYPAD if on_keypad else ()):
        for column, key in enumerate(keys):
            x, y = WIDTH - 14 + column * (_PITCH + 1), 1 + row * _PITCH
            if key == cue.key:
                canvas.stamp(x - 1, y - 1, block(3, 3))
            else:
                canvas.stamp(x, y, block(1, 1))


def _words_for(cue: Cue, device: Device) -> Phrase:
    match cue.meaning.kind:
        case "digit" | "card" if device == "touch":
            return _("Touch the {0}", cue.subject)
        case "digit":
            return _("Press [{0}]", cue.key)
        case "card":
            return _("[{0}] picks the {1}", cue.key, cue.subject)
        case "sign" | "bracket" if device == "keyboard":
            return _("Type {0}", cue.subject)
        case "sign" | "bracket" if device == "touch":
            return _("Touch [{0}]{1} below", cue.key, typeset(cue.subject))
        case "sign" | "bracket":
            return _("Press [{0}] for {1}", cue.key, typeset(cue.subject))
        case "no_solution":
            return _("No way? Press [0]")
        case "submit":
            return _("Sure? Press [#]") if cue.subject else _("Done? Press [#]")
        case "back":
            return _("Need a break? Press [*]")
        case _:
            return OOPS
