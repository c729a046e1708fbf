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
