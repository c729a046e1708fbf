"""Words for the player, kept untranslated until they are drawn."""

from collections.abc import Sequence
from typing import NamedTuple


class Phrase(NamedTuple):
    """`english` is the key in the catalogues. Its {0}, {1} and so on take `details`."""

    english: str
    details: tuple[object, ...] = ()


# A plain string is the same in every language: a sum, a number, a row of icons.
Text = Phrase | str


def _(english: str, *details: object) -> Phrase:
    return Phrase(english, details)


def seconds_text(milliseconds: int) -> Phrase:
    return _("{0:.1f} s", milliseconds / 1000)


def whole_seconds_text(seconds: int) -> Phrase:
    return _("{0} s", seconds)


def stopwatch_text(milliseconds: int) -> str:
    return "{}:{:02}".format(*divmod(milliseconds // 1000, 60))


def in_a_line(pieces: Sequence[Text]) -> Text:
    """The pieces side by side, each still to be translated."""
    if len(pieces) < 2:
        return pieces[0] if pieces else ""
    return _("{0}  {1}", pieces[0], in_a_line(pieces[1:]))
