"""A worksheet's form: what is set, and how it is printed."""

import re
from random import SystemRandom
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE
from pocket24.assignment.choices import DEFAULT_HANDS, Assignment, SheetError
from pocket24.assignment.code import HIGHEST_SHORT_SEED
from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import _

__all__ = ["SheetError", "SheetOptions", "check_site", "new_seed"]

LONGEST_TITLE = 100
LONGEST_SITE = 200


class SheetOptions(NamedTuple):
    """An `Assignment`'s fields, and then those that no code holds."""

    seed: int
    hands: int = DEFAULT_HANDS
    versions: int = 1
    level: int | None = None
    lesson: int | None = None
    cards: int = HAND_SIZE
    dealt_target: bool = False
    minutes: int | None = None
    title: str = ""
    language: str = "en"
    # The address of the site. With one, each page has a QR code that opens its set there.
    site: str = ""

    @property
    def assignment(self) -> Assignment:
        return Assignment._make(self[: len(Assignment._fields)])

    def check(self) -> None:
        """Raises SheetError."""
        self.assignment.check()
        if self.language not in LANGUAGES:
            raise SheetError(_("The language must be one of {0}.", ", ".join(LANGUAGES)))
        if len(self.title) > LONGEST_TITLE:
            raise SheetError(_("A title can be at most {0} characters long.", LONGEST_TITLE))
        check_site(self.site)


def check_site(site: str) -> None:
    if site and not re.fullmatch(rf"(?i)https?://[^\s\ud800-\udfff]{{1,{LONGEST_SITE}}}", site):
        raise SheetError(
            _(
                "The site's address must begin with https:// or http://, "
                "and have at most {0} characters.",
                LONGEST_SITE,
            )
        )


def new_seed() -> int:
    return SystemRandom().randint(1, HIGHEST_SHORT_SEED)
