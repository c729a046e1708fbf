"""Draws images/wiring.svg from the default config. Run: python docs/wiring.py"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pocket24.config import Config

PICTURE = Path(__file__).parent / "images/wiring.svg"
# What each place on the 40-pin header is, from pin 1 on. A number is a GPIO.
HEADER = (
    *("3V3", "5V", 2, "5V", 3, "GND", 4, 14, "GND", 15, 17, 18, 27, "GND", 22, 23, "3V3", 24),
    *(10, "GND", 9, 25, 11, 8, "GND", 7, 0, 1, 5, "GND", 6, 12, 13, "GND", 19, 16, 26, 20),
    *("GND", 21),
)
EXAMPLE_BUZZER_GPIO = 18

WIDTH, HEIGHT = 1000, 700
HEADER_LEFT, HEADER_TOP, PITCH = 82, 84, 44
PART_TOP, LEAD_PITCH = 330, 56
INK, FAINT = "#1c2128", "#59636e"
RED, BLUE, AMBER, PURPLE = "#cf222e", "#0969da", "#b07800", "#8250df"
GREEN, ORANGE, TEAL, PINK = "#1a7f37", "#d15704", "#0b7f87", "#bf3989"


class Wire(NamedTuple):
    label: str
    pin: int
    colour: str


def header_pin(gpio: int) -> int:
    return HEADER.index(gpio) + 1


def draw(config: Config) -> str:
    display = [
        Wire("VCC", 1, RED),
        Wire("SDA", header_pin(2), BLUE),
        Wire("SCL", header_pin(3), AMBER),
        Wire("GND", 9, INK),
    ]
    buzzer = [
        Wire("+", header_pin(config.buzzer.pin or EXAMPLE_BUZZER_GPIO), PURPLE),
        Wire("−", 14, INK),
    ]
    keypad = [
        Wire(label, header_pin(gpio), colour)
        for label, gpio, colour in zip(
            ("R1", "R2", "R3", "R4", "C1", "C2", "C3", "C4"),
            config.keypad.rows + config.keypad.columns,
            (RED, ORANGE, AMBER, GREEN, TEAL, BLUE, PURPLE, PINK),
            strict=True,
        )
    ]
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        "<title>The default wiring of pocket24</title>",
        _box(WIDTH // 2, 0, WIDTH, HEIGHT, "white"),
        _text(WIDTH // 2, 28, "The Pi from above, with its header along the top edge", 16),
        _text(WIDTH // 2, 48, "Pin 1 is square, and at the SD card's end", 13, FAINT),
        _box(WIDTH // 2, HEADER_TOP - 24, 20 * PITCH + 8, PITCH + 48, "#e6f2e8"),
        *_part(150, "OLED, I²C: follow its printed labels", display),
        *_screen(150),
        *_part(370, "Buzzer (optional)", buzzer),
        *_buzzer(370),
        *_part(724, "Keypad: with the keys up and the ribbon towards you, R1 is leftmost", keypad),
        *_keys(724, config.keypad.layout),
        *_header(display + buzzer + keypad),
        "</svg>",
    ]
    return "\n".join(elements) + "\n"


def _place(pin: int) -> tuple[int, int]:
    return HEADER_LEFT + (pin - 1) // 2 * PITCH, HEADER_TOP + pin % 2 * PITCH


def _header(wires: list[Wire]) -> Iterator[str]:
    colours = {wire.pin: wire.colour for wire in wires}
    for pin in range(1, len(HEADER) + 1):
        x, y = _place(pin)
        yield _box(x, y - 13, 26, 26, colours.get(pin, "white"), radius=2 if pin == 1 else 13)
        yield _text(x, y + 5, str(pin), 13, "white" if pin in colours else FAINT)


def _part(middle: int, name: str, wires: list[Wire]) -> Iterator[str]:
    """A part's connector, with a wire from each lead up to the header."""
    yield _box(middle, PART_TOP, len(wires) * LEAD_PITCH + 8, 66, "#eef1f4")
    for index, wire in enumerate(wires):
        lead = middle + (2 * index + 1 - len(wires)) * LEAD_PITCH // 2
        yield from _wire(wire, lead)
        use = HEADER[wire.pin - 1]
        yield _text(lead, PART_TOP + 22, wire.label, 15, wire.colour)
        yield _text(lead, PART_TOP + 40, f"pin {wire.pin}", 12)
        yield _text(lead, PART_TOP + 56, f"GPIO {use}" if isinstance(use, int) else use, 11, FAINT)
    yield _text(middle, PART_TOP + 88, name, 13)


def _wire(wire: Wire, lead: int) -> Iterator[str]:
    x, y = _place(wire.pin)
    start = f"M{x} {y}"
    if wire.pin % 2 == 0:  # From the outer row, a wire passes between two pins of the inner one.
        x += PITCH // 2
        start += f"L{x} {y + PITCH // 2}"
    below = HEADER_TOP + PITCH + 30
    bend = (below + PART_TOP) // 2
    path = f"{start}V{below}C{x} {bend} {lead} {bend} {lead} {PART_TOP + 4}"
    for colour, width in ("white", 7), (wire.colour, 3):
        yield f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _screen(middle: int) -> Iterator[str]:
    yield _box(middle, 436, 190, 130, "#1f4e8c")
    yield _box(middle, 458, 172, 86, "black", radius=2)
    yield _text(middle, 512, "3 3 8 8", 32, "#9fe3ff")


def _buzzer(middle: int) -> Iterator[str]:
    yield _box(middle, 436, 60, 60, INK, radius=30)
    yield _box(middle, 461, 10, 10, "white", radius=5)
    yield _text(middle, 518, "Passive piezo,", 12, FAINT)
    yield _text(middle, 534, "330 Ω in series", 12, FAINT)


def _keys(middle: int, layout: tuple[str, ...]) -> Iterator[str]:
    yield _box(middle, 436, 220, 220, INK)
    for row, keys in enumerate(layout):
        top = 446 + row * 52
        yield _text(middle - 130, top + 27, f"R{row + 1}", 13, FAINT)
        for column, key in enumerate(keys):
            x = middle - 78 + column * 52
            yield _box(x, top, 44, 44, BLUE if key.isdigit() else RED)
            yield _text(x, top + 29, key, 20, "white")
    for column in range(len(layout[0])):
        yield _text(middle - 78 + column * 52, 676, f"C{column + 1}", 13, FAINT)


def _box(middle: int, top: int, width: int, height: int, fill: str, radius: int = 6) -> str:
    return (
        f'<rect x="{middle - width // 2}" y="{top}" width="{width}" height="{height}" '
        f'rx="{radius}" fill="{fill}"/>'
    )


def _text(x: int, y: int, words: str, size: int, colour: str = INK) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{words}</text>'


if __name__ == "__main__":
    PICTURE.write_text(draw(Config()), encoding="utf-8")
