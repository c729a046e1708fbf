"""What the console gives a front end to show."""

from typing import NamedTuple

from pocket24.scenes.session import Sound
from pocket24.ui.canvas import Canvas

# The keypad's polling interval. Asleep, it is also the shortest press that is sure to wake.
FASTEST_SCAN_MS, PLAY_SCAN_MS, MENU_SCAN_MS, ASLEEP_SCAN_MS = 1, 2, 10, 40
CONTRASTS = {1: 24, 2: 72, 3: 160, 4: 255}
DIM_CONTRAST = 1

# Hertz, and for how many milliseconds.
Note = tuple[int, int]
# High notes, because a small buzzer is nearly silent below 1 kHz.
TUNES: dict[Sound, tuple[Note, ...]] = {
    "click": ((2093, 15),),
    "right": ((1568, 70), (2093, 70), (2637, 140)),
    "wrong": ((1047, 110), (784, 200)),
    "tick": ((3136, 40),),
}


class View(NamedTuple):
    canvas: Canvas
    # From 0, which is dark, to 255.
    brightness: int
    scan_ms: int
    # When to send a Tick, if nothing else has happened by then.
    wake_at: int | None
