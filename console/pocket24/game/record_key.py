"""The choices that keep one record apart from another."""

from collections.abc import Mapping
from typing import NamedTuple

from pocket24.game.entry import STYLE_TITLES, Style
from pocket24.game.phrase import Text, _


class RecordKey(NamedTuple):
    """A mode fills in the fields that matter to it."""

    entry: Style
    seconds: int | None = None
    solvable_only: bool = False
    # One word of the mode's own, such as a rival's strength. `Game.variants` gives its title.
    variant: str = ""
    # The highest card and the target, in a mode that lets the player choose them.
    highest: int | None = None
    target: int | None = None
    # How many cards a hand has, if not four.
    cards: int | None = None
    dealt_target: bool = False

    @property
    def text(self) -> str:
        """The key in the saves and in `stats --json`, such as "type grade2 1-13 =24"."""
        words = (
            self.entry,
            self.seconds and f"{self.seconds}s",
            self.solvable_only and "solvable",
            self.variant,
            self.highest and f"1-{self.highest}",
            self.target and f"={self.target}",
            self.cards and f"{self.cards}cards",
            self.dealt_target and "=dealt",
        )
        return " ".join(str(word) for word in words if word)

    def in_words(self, variants: Mapping[str, Text]) -> list[Text]:
        words = (
            variants.get(self.variant, ""),
            _("{0} entry", STYLE_TITLES[self.entry]),
            self.seconds and _("{0} s a hand", self.seconds),
            self.solvable_only and _("solvable only"),
            self.highest and self._deck_in_words(),
            self.target and _("make {0}", self.target),
            self.dealt_target and _("dealt target"),
        )
        return [word for word in words if word]

    def _deck_in_words(self) -> Text:
        if self.cards:
            return _("{0} cards 1-{1}", self.cards, self.highest)
        return _("cards up to {0}", self.highest)


def record_key_from(text: str) -> RecordKey:
    """The reverse of `RecordKey.text`. A word that it doesn't know becomes the variant."""
    entry, *words = text.split(" ")
    rules = RecordKey("merge" if entry == "merge" else "type")
    for word in words:
        if word == "solvable":
            rules = rules._replace(solvable_only=True)
        elif word == "=dealt":
            rules = rules._replace(dealt_target=True)
        elif word.endswith("cards") and _is_figure(word[:-5]):
            rules = rules._replace(cards=int(word[:-5]))
        elif word.endswith("s") and _is_figure(word[:-1]):
            rules = rules._replace(seconds=int(word[:-1]))
        elif word.startswith("1-") and _is_figure(word[2:]):
            rules = rules._replace(highest=int(word[2:]))
        elif word.startswith("=") and _is_figure(word[1:]):
            rules = rules._replace(target=int(word[1:]))
        else:
            rules = rules._replace(variant=word)
    return rules


def _is_figure(text: str) -> bool:
    return text.isdecimal() and len(text) <= 3
