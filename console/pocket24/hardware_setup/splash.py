"""What the panel shows before the game runs: the logo, or why there will be no game yet."""

from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from pocket24.config import Config
from pocket24.hardware_setup.detected_wiring import read_detected
from pocket24.ui.logo import logo
from pocket24.ui.sprite import WIDTH, to_frame
from pocket24_drivers.oled import Oled
from pocket24_drivers.ports import DisplayError

LOGO_CONTRAST = 160
_MOST_LINES = 5


def show_logo(display: Oled, config: Config, state_dir: Path) -> None:
    display.adjust(*read_detected(state_dir).adjustment(config))
    with suppress(DisplayError):  # The display thread will report it, and go on trying.
        display.show(to_frame(logo().bits), LOGO_CONTRAST)


def message_frame(title: str, text: str) -> bytes:
    """In English, as the language is in the saves, which are not open yet."""
    from pocket24.ui import widgets
    from pocket24.ui.canvas import Canvas
    from pocket24.ui.typeface import Typeface

    canvas = Canvas(Typeface())
    widgets.header(canvas, title)
    lines = canvas.typeface.wrap(normalize("NFKC", text), WIDTH - 6)
    lines = [line for line in lines if line]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"{lines[_MOST_LINES - 1]}…"]
    pitch = 9 if len(lines) == _MOST_LINES else 11
    top = 34 - pitch * (len(lines) - 1) // 2
    for index, line in enumerate(lines):
        canvas.text(widgets.CENTRE, top + pitch * index, line, "centre")
    return canvas.frame()
