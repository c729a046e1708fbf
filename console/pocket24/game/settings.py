"""What the player chose on the console."""

from typing import NamedTuple

from pocket24.arithmetic.cards import HIGHEST_CARD, HIGHEST_TARGET, TARGET
from pocket24.game.entry import Style

PROFILES = (1, 2, 3, 4)
LOWEST_TOP_CARD = 4


class Settings(NamedTuple):
    profile: int = 1
    language: str = ""
    sound: bool = True
    brightness: int = 3
    entry: Style = "type"
    seconds: int = 20
    solvable_only: bool = False
    practice_grade: int = 1
    practice_highest: int = 13
    practice_target: int = TARGET
    # The how-to pages that were shown already, with spaces between.
    taught: str = ""


# These belong to the console. Each profile has its own of the rest.
CONSOLE_WIDE = ("profile", "language", "sound", "brightness")

CHOICES: dict[str, tuple[object, ...] | range] = {
    "profile": PROFILES,
    "language": ("", "en", "zh-Hans", "zh-Hant"),
    "sound": (True, False),
    "brightness": (1, 2, 3, 4),
    "entry": ("type", "merge"),
    "seconds": (10, 15, 20, 30, 45, 60, 90),
    "solvable_only": (False, True),
    "practice_grade": (1, 2, 3, 4),
    "practice_highest": range(LOWEST_TOP_CARD, HIGHEST_CARD + 1),
    "practice_target": range(1, HIGHEST_TARGET + 1),
}
