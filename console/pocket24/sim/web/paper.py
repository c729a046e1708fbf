"""A sum as people write it on paper, and the slips that the keypad has no way to show.

The keypad's one key # is both brackets and "submit", and the console picks whichever fits. So a
bracket or an Enter that doesn't fit must be stopped here, or it would become one that does.
"""

from enum import StrEnum, auto

from pocket24.arithmetic.reading import CARD_BY_LETTER, plain
from pocket24.game.controls import OPERATOR_KEYS

DIGITS = frozenset("0123456789")
SIGN_KEYS = {sign: key for key, sign in OPERATOR_KEYS.items()}

_SYNONYMS = str.maketrans("X[{]}", "*(())")


class Slip(StrEnum):
    """The page has a message for each of these names."""

    SIGN_MISSING = auto()
    NUMBER_MISSING = auto()
    UNOPENED = auto()
    UNCLOSED = auto()
    UNKNOWN = auto()  # A character that has no place in a sum.
    NOT_A_CARD = auto()  # One that has no place in a posed hand.
    NOT_A_LETTER = auto()  # Or in a name.
    AFTER_EQUALS = auto()
    BY_PLACE = auto()  # A sum was typed in the Merge style, where digits pick places.
    REFUSED = auto()  # The console did not take the key, and says why on its own screen.
    CURSOR = auto()


def standard(character: str) -> str:
    """One spelling for each sign, bracket, letter and space."""
    character = plain(character)
    if character.isspace():
        return " "
    return character.upper().translate(_SYNONYMS) if character.isascii() else character


def card_digits(character: str) -> str:
    """What a digit or a card's letter stands for. Anything else gives nothing."""
    return character if character in DIGITS else str(CARD_BY_LETTER.get(character, ""))


def number_is_due(line: str) -> bool:
    return not line or line[-1] in "+-*/("


def slip_in(line: str, character: str, *, number_ended: bool) -> Slip | None:
    """What is wrong with `character` after `line`, where = stands for submitting the line.

    After a space or a card's letter the number has ended, so that 1 2 is not 12, nor K1 131.
    """
    is_open = line.count("(") > line.count(")")
    if character in DIGITS and line[-1:] in DIGITS:
        return Slip.SIGN_MISSING if number_ended else None
    if character == "(" or card_digits(character):
        return None if number_is_due(line) else Slip.SIGN_MISSING
    if character in ")=" and number_is_due(line):
        return Slip.NUMBER_MISSING
    if character == ")":
        return None if is_open else Slip.UNOPENED
    if character == "=":
        return Slip.UNCLOSED if is_open else None
    return None if character in SIGN_KEYS else Slip.UNKNOWN
