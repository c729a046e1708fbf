"""The logo, which the panel shows while the game is imported."""

from contextlib import suppress
from pathlib import Path

from pocket24.config import Config
from pocket24.hardware_setup.detected_wiring import read_detected
from pocket24.ui.logo import logo
from pocket24.ui.sprite import to_frame
from pocket24_drivers.oled import Oled
from pocket24_drivers.ports import DisplayError

LOGO_CONTRAST = 160


def show_logo(display: Oled, config: Config, state_dir: Path) -> None:
    display.adjust(*read_detected(state_dir).adjustment(config))
    with suppress(DisplayError):  # The display thread will report it, and go on trying.
        display.show(to_frame(logo().bits), LOGO_CONTRAST)
