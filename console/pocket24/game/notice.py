"""Something that the console has to tell the player."""

from typing import NamedTuple

from pocket24.game.phrase import Phrase


class Notice(NamedTuple):
    """Something amiss: in a few words for a banner, and in full for a screen of its own."""

    title: Phrase
    text: Phrase
