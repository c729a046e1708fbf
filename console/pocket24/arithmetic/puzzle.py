"""What is asked of a player: some cards, a number to make, and the rules for making it."""

from typing import NamedTuple

from pocket24.arithmetic.cards import TARGET, Hand


class Puzzle(NamedTuple):
    hand: Hand
    target: int = TARGET
    # Every step must be a whole number, and not negative.
    whole: bool = False
    # Cards may be left over.
    subset: bool = False

    @property
    def sizes(self) -> range:
        """How many of the cards an answer may use."""
        return range(1 if self.subset else len(self.hand), len(self.hand) + 1)
