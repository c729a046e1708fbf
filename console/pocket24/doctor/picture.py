"""The test picture, and how to judge it."""

from collections.abc import Collection

from pocket24.doctor.findings import Commands
from pocket24.hardware_setup.pictures import key_map
from pocket24.ui.canvas import Canvas
from pocket24.ui.typeface import Typeface
from pocket24_drivers.wiring import DisplayWiring, Wiring


def draw(typeface: Typeface, wiring: Wiring, seen: Collection[str], held: Collection[str]) -> bytes:
    canvas = Canvas(typeface)
    key_map(canvas, wiring.keypad.layout, seen, held, "This way up")
    return canvas.frame()


def what_to_look_for(wiring: DisplayWiring, commands: Commands) -> list[str]:
    controller = "ssd1306" if wiring.controller == "sh1106" else "sh1106"
    wires = "its wires, DC and RES included" if wiring.interface == "spi" else "its VCC and GND"
    return [
        'Look at the panel. It should say "This way up", in a thin frame along all four edges.',
        f'  A frame that lacks its left or right side: set display.controller to "{controller}".',
        f"  Upside down: set display.rotation to {180 - wiring.rotation}.",
        f"  Dark: check {wires}.",
        f"  To change a setting, run: {commands.edit_config}",
    ]
