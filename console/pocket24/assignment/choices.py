"""What a teacher sets, and the limits on it."""

from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE
from pocket24.game.phrase import Phrase, _

LEVELS = 4
LESSON_COUNT = 20
CARD_COUNTS = (3, 4, 5, 6)
DEFAULT_HANDS = 10
MAX_HANDS = 200
MAX_VERSIONS = 200
MAX_MINUTES = 120
MAX_SEED_DIGITS = 20


class SheetError(ValueError):
    """A set of hands that can't be dealt, or read. `phrase` names the cause, in any language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.english.format(*phrase.details))
        self.phrase = phrase


class Assignment(NamedTuple):
    """All that a code holds. With neither `level` nor `lesson`, the hands span all levels."""

    seed: int
    hands: int = DEFAULT_HANDS
    versions: int = 1
    level: int | None = None
    lesson: int | None = None
    # Six are the numbers of Target: steps are whole, and numbers may be left over.
    cards: int = HAND_SIZE
    # Each hand has a target from 1 to 13, in place of 24.
    dealt_target: bool = False
    # The time limit for the whole set.
    minutes: int | None = None

    def check(self) -> None:
        """Raises SheetError."""
        for number, most, refusal in (
            (self.hands, MAX_HANDS, _("The number of hands must be from 1 to {0}.")),
            (self.versions, MAX_VERSIONS, _("The number of versions must be from 1 to {0}.")),
            (self.level, LEVELS, _("The level must be from 1 to {0}.")),
            (self.lesson, LESSON_COUNT, _("The lesson must be from 1 to {0}.")),
            (self.minutes, MAX_MINUTES, _("The time limit must be from 1 to {0} minutes.")),
        ):
            if number is not None and not 1 <= number <= most:
                raise SheetError(refusal._replace(details=(most,)))
        if abs(self.seed) >= 10**MAX_SEED_DIGITS:
            raise SheetError(_("A seed can have at most {0} digits.", MAX_SEED_DIGITS))
        if self.cards not in CARD_COUNTS:
            raise SheetError(_("A sheet's hands have 3, 4, 5 or 6 cards."))
        if self.lesson and self.level:
            raise SheetError(_("Choose a level or a lesson, not both."))
        if self.lesson and (self.cards != HAND_SIZE or self.dealt_target):
            raise SheetError(_("A lesson has its own cards and targets."))
        if self.dealt_target and self.cards == max(CARD_COUNTS):
            raise SheetError(_("Six numbers have their own targets."))

    def check_version(self, version: int) -> None:
        if not 1 <= version <= self.versions:
            raise SheetError(_("The version must be from 1 to {0}.", self.versions))
