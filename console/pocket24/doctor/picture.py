"""The test picture: a frame on the outermost pixels, a marked top, and a map of the keys."""

from collections.abc import Collection

from pocket24.doctor.findings import Commands
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import HEIGHT, WIDTH, block, outline, rounded
from pocket24.ui.typeface import Typeface
from pocket24_drivers.wiring import DisplayWiring, Wiring

_KEY_WIDTH, _KEY_HEIGHT = 13, 11
_KEYS_X, _KEYS_Y = 68, 17
_WORDS_X = 34


def draw(typeface: Typeface, wiring: Wiring, seen: Collection[str], held: Collection[str]) -> bytes:
    """A key is filled while it is down, and stays ringed once it has been."""
    canvas = Canvas(typeface)
    canvas.stamp(0, 0, block(WIDTH, HEIGHT))
    canvas.invert(1, 1, block(WIDTH - 2, HEIGHT - 2))
    canvas.text(WIDTH // 2, 3, "▲ This way up ▲", "centre")
    layout = wiring.keypad.layout
    for line, words in enumerate(("Press", "each key", f"{len(seen)} of {len(''.join(layout))}")):
        canvas.text(_WORDS_X, 21 + 12 * line, words, "centre")
    for row, keys in enumerate(layout):
        for column, key in enumerate(keys):
            x, y = _KEYS_X + column * (_KEY_WIDTH + 1), _KEYS_Y + row * _KEY_HEIGHT
            canvas.text(x + _KEY_WIDTH // 2, y, key, "centre")
            if key in held:
                canvas.invert(x, y, rounded(_KEY_WIDTH, _KEY_HEIGHT))
            elif key in seen:
                canvas.stamp(x, y, outline(_KEY_WIDTH, _KEY_HEIGHT))
    return canvas.frame()


def what_to_look_for(wiring: DisplayWiring, commands: Commands) -> list[str]:
    controller = "ssd1306" if wiring.controller == "sh1106" else "sh1106"
    wires = "its wires, DC and RES included" if wiring.interface == "spi" else "its VCC and GND"
    return [
        'Look at the panel. It should say "This way up", in a thin frame along all four edges.',
        f'  Noise, or a broken or shifted frame: set display.controller to "{controller}".',
        f"  Upside down: set display.rotation to {180 - wiring.rotation}.",
        f"  Dark: check {wires}.",
        f"  To change a setting, run: {commands.edit_config}",
    ]
