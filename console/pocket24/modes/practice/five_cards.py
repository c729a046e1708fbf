"""Dealing five cards. Each hand can be solved in whole steps, as in Krypto."""

from random import Random

from pocket24.arithmetic.cards import SUITS, Hand, sorted_hand
from pocket24.arithmetic.solver import count_last_steps
from pocket24.game import dealing

FIVE = 5
# Each costs about 3 M instructions.
_DRAWS = 6


def five_card_hand(rng: Random, highest: int, grade: int, target: int) -> Hand | None:
    """No one's times tell what is hard here, so a hand with fewer ways to end counts as harder."""
    hands = (dealing.draw(rng, highest, FIVE) for _ in range(_DRAWS))
    rated = [(-count, hand) for hand in hands if (count := count_last_steps(hand, target))]
    if rated:
        return sorted(rated)[(grade - 1) * (len(rated) - 1) // (dealing.GRADES - 1)][1]
    # Few hands make this target. One card of four that do is split into two that add up to it.
    for hand in dealing.solvable_hands(rng, highest, 0, 1, target):
        *others, card = hand
        for part in rng.sample(range(1, card), card - 1):
            five = sorted_hand((*others, part, card - part))
            if max(map(five.count, five)) <= len(SUITS):
                return five
    return None
