"""Prints the early logo as the shell lines that the initramfs runs, one for each I²C message.

Nothing is known of the panel so early, not even which way up it is mounted. So the picture is four
cards lying face down, which look the same either way up.

Page addressing suits every controller. A row of 132 columns fills an SH1106, while on the others
the last four wrap onto the picture's blank margin.
"""

from pocket24.ui.sprite import CHEQUER, HEIGHT, WIDTH, block, outline, to_frame
from pocket24_drivers.frames import upside_down
from pocket24_drivers.ports import PAGES

COMMANDS, DATA = 0x00, 0x40
# Dark, an SSD1306's charge pump on, and page addressing. A controller that lacks one of the last
# two commands takes its argument for a column, which each page sets again.
SET_UP = 0xAE, 0xA1, 0xC8, 0x8D, 0x14, 0x20, 0x02
LIGHT = 0x81, 160, 0xAF
# Rows 17 to 46, clear of row 16, where a two-colour panel changes colour.
CARD_WIDTH, CARD_HEIGHT, GAP, BORDER = 24, 30, 4, 3


def picture() -> bytes:
    """Two cards on the left, and the same two turned half a circle about the panel's centre."""
    top, bits = (HEIGHT - CARD_HEIGHT) // 2, 0
    pattern = block(CARD_WIDTH - 2 * BORDER, CARD_HEIGHT - 2 * BORDER)
    for place in 1, 2:
        left = (WIDTH + GAP) // 2 - place * (CARD_WIDTH + GAP)
        bits |= outline(CARD_WIDTH, CARD_HEIGHT).at(left, top)
        bits |= pattern.at(left + BORDER, top + BORDER) & CHEQUER
    half = to_frame(bits)
    return bytes(one | other for one, other in zip(half, upside_down(half), strict=True))


def messages() -> list[tuple[int, ...]]:
    frame = picture()
    sent: list[tuple[int, ...]] = [(COMMANDS, *SET_UP)]
    for page in range(PAGES):
        sent += [(COMMANDS, 0xB0 | page, 0x00, 0x10)]
        sent += [(DATA, *frame[page * WIDTH : (page + 1) * WIDTH], 0, 0, 0, 0)]
    return [*sent, (COMMANDS, *LIGHT)]


if __name__ == "__main__":
    print(" &&\n".join(f"send {' '.join(map(str, message))}" for message in messages()))
