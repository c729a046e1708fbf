"""Sets the virtual battery from the words that the headless line and the page both use."""

import re
from unicodedata import normalize

from pocket24_drivers.virtual.board import VirtualBoard

_SETTING = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?)\s*%?\s*(charging)?")
# A MAX17040 can read more than 100.
_HIGHEST = 120


def set_battery(board: VirtualBoard, text: str) -> None:
    """Takes "40", "40 charging" or "silent". Raises ValueError."""
    battery, words = board.battery, normalize("NFKC", text).lower().strip()
    if battery.gauge == "none":
        raise ValueError("There is no battery. Set battery.gauge in the file given to --config.")
    if words == "silent":
        battery.answers = False
        return
    setting = _SETTING.fullmatch(words)
    if not setting or (percent := float(setting[1].replace(",", "."))) > _HIGHEST:
        raise ValueError('battery takes a percentage, as in "40" or "40 charging", or "silent".')
    battery.set(percent, charging=bool(setting[2]))
    battery.answers = True
