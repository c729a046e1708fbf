"""What a teacher asks for, and the limits on it."""

from random import SystemRandom
from typing import NamedTuple

from pocket24.game.languages import LANGUAGES
from pocket24.modes.learn.lessons import LESSONS

LEVELS = 4
DEFAULT_HANDS = 10
MOST_HANDS = 200
MOST_VERSIONS = 200
LONGEST_TITLE = 100


class SheetError(ValueError):
    """A worksheet that can't be made. The message names the cause."""


class SheetOptions(NamedTuple):
    """With neither `level` nor `lesson`, the hands span all levels."""

    seed: int
    hands: int = DEFAULT_HANDS
    versions: int = 1
    level: int | None = None
    lesson: int | None = None
    title: str = ""
    language: str = "en"

    def check(self) -> None:
        """Raises SheetError."""
        for name, number, most in (
            ("number of hands", self.hands, MOST_HANDS),
            ("number of versions", self.versions, MOST_VERSIONS),
            ("level", self.level, LEVELS),
            ("lesson", self.lesson, len(LESSONS)),
        ):
            if number is not None and not 1 <= number <= most:
                raise SheetError(f"The {name} must be from 1 to {most}.")
        if self.level is not None and self.lesson is not None:
            raise SheetError("Choose a level or a lesson, not both.")
        if self.language not in LANGUAGES:
            raise SheetError(f"The language must be one of {', '.join(LANGUAGES)}.")
        if len(self.title) > LONGEST_TITLE:
            raise SheetError(f"A title can be at most {LONGEST_TITLE} characters long.")


def new_seed() -> int:
    """Short enough to copy from paper."""
    return SystemRandom().randrange(100_000, 1_000_000)
