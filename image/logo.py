"""Prints the logo as the shell lines that the initramfs runs, one for each I²C message.

Nothing is known of the panel so early. Page addressing suits every controller, and a row of 132
columns fills an SH1106, while on an SSD1306 the last four wrap onto the logo's blank margin.
"""

from pocket24.ui.logo import logo
from pocket24.ui.sprite import to_frame
from pocket24_drivers.ports import PAGES, WIDTH

COMMANDS, DATA = 0x00, 0x40
# Dark, upright, an SSD1306's charge pump on, and page addressing. An SH1106 takes the arguments
# of the last two for a column, which each page sets again.
SET_UP = 0xAE, 0xA1, 0xC8, 0x8D, 0x14, 0x20, 0x02
LIGHT = 0x81, 160, 0xAF


def messages() -> list[tuple[int, ...]]:
    frame = to_frame(logo().bits)
    sent: list[tuple[int, ...]] = [(COMMANDS, *SET_UP)]
    for page in range(PAGES):
        sent += [(COMMANDS, 0xB0 | page, 0x00, 0x10)]
        sent += [(DATA, *frame[page * WIDTH : (page + 1) * WIDTH], 0, 0, 0, 0)]
    return [*sent, (COMMANDS, *LIGHT)]


if __name__ == "__main__":
    print(" &&\n".join(f"send {' '.join(map(str, message))}" for message in messages()))
