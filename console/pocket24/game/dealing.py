"""Dealing from a real deck, by difficulty, and without repeats."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice
from math import comb
from random import Random

from pocket24.arithmetic.cards import HAND_SIZE, SUITS, TARGET, Card, Hand, sorted_hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import is_solvable

GRADES = 4
# After so many draws the deck is given up, and the hand comes from a list of those that fit.
_DECK_DRAWS = 40
# Above this card, hands are too many to list, or to repeat. Up to it, four make any target.
_HIGHEST_LISTED = 20

# The hands dealt so far, one bit each: it stays small however long a game runs.
Seen = int


def with_seen(seen: Seen, hand: Hand) -> Seen:
    """Hands of high cards, or of more than four, are too many to repeat."""
    is_listed = max(hand) <= _HIGHEST_LISTED and len(hand) <= HAND_SIZE
    return seen | 1 << _place(hand) if is_listed else seen


def was_seen(seen: Seen, hand: Hand) -> bool:
    return bool(seen >> _place(hand) & 1)


def forget_if_all_seen(seen: Seen, highest: int) -> Seen:
    everything = (1 << comb(highest + HAND_SIZE - 1, HAND_SIZE)) - 1
    return 0 if seen & everything == everything else seen


def any_hand(rng: Random, highest: int, seen: Seen, grade: int) -> Hand:
    """Unsolvable as often as the deck has it; otherwise a hand of this grade."""
    if not (drawn := next(_unseen(_draws(rng, highest), seen), None)):
        # Too few are left to choose by grade.
        every_hand = combinations_with_replacement(range(1, highest + 1), HAND_SIZE)
        return rng.choice(_left(every_hand, seen))
    if not is_solvable(Puzzle(drawn)):
        return drawn
    return solvable_hand(rng, highest, seen, grade) or drawn


def solvable_hand(
    rng: Random,
    highest: int,
    seen: Seen,
    grade: int | None,
    target: int = TARGET,
    size: int = HAND_SIZE,
) -> Hand | None:
    """Of four solvable hands, grade 1 is the easiest and grade 4 the hardest. None takes any.

    It picks by rank instead of cutting at fixed times, so that no hand is left out.
    A hand that was seen comes only when no other is left, and None when no hand makes the target.
    """
    found = solvable_hands(rng, highest, seen, GRADES if grade else 1, target, size)
    if not found:
        return None
    if grade:
        found.sort(key=lambda hand: difficulty(hand, target) or 0)
    return found[((grade or 1) - 1) * len(found) // GRADES]


def solvable_hands(
    rng: Random, highest: int, seen: Seen, most: int, target: int, size: int = HAND_SIZE
) -> list[Hand]:
    draws = _unseen(_draws(rng, highest, size), seen)
    drawn = (hand for hand in draws if is_solvable(Puzzle(hand, target)))
    found = list(islice(drawn, most))
    return found + listed_hands(rng, highest, seen, found, most, target, size)


def listed_hands(
    rng: Random, highest: int, seen: Seen, found: list[Hand], most: int, target: int, size: int
) -> list[Hand]:
    """Solvable hands to go with those `found` in the deck, if they are fewer than `most`."""
    # The list has no high cards, so a tall deck takes from it only for want of any hand.
    if len(found) >= most or (found and highest > _HIGHEST_LISTED):
        return []
    listed = hands_making(target, min(highest, _HIGHEST_LISTED), size)
    left = [hand for hand in _left(listed, seen) if hand not in found]
    others = left if left or found else listed
    return rng.sample(others, min(most - len(found), len(others)))


def unseen_draws(
    rng: Random, highest: int, seen: Seen, most: int, size: int = HAND_SIZE
) -> Iterator[Hand]:
    """Different hands from the deck, solvable or not."""
    return islice(_unseen(_draws(rng, highest, size), seen), most)


def draw(rng: Random, highest: int, size: int = HAND_SIZE) -> Hand:
    places = rng.sample(range(highest * len(SUITS)), size)
    return sorted_hand(place // len(SUITS) + 1 for place in places)


def with_suits(rng: Random, hand: Hand) -> tuple[Card, ...]:
    """Different cards of these values, shuffled."""
    cards = [
        Card(value, suit)
        for value in sorted(set(hand))
        for suit in rng.sample(SUITS, hand.count(value))
    ]
    rng.shuffle(cards)
    return tuple(cards)


def _unseen(hands: Iterable[Hand], seen: Seen) -> Iterator[Hand]:
    offered = set()
    for hand in hands:
        if hand not in offered and not was_seen(seen, hand):
            offered.add(hand)
            yield hand


def _draws(rng: Random, highest: int, size: int = HAND_SIZE) -> Iterator[Hand]:
    return (draw(rng, highest, size) for _ in range(_DECK_DRAWS))


def _left(hands: Iterable[Hand], seen: Seen) -> list[Hand]:
    return [hand for hand in hands if not was_seen(seen, hand)] if seen else list(hands)


def _place(hand: Hand) -> int:
    """Numbers the hands so that those with lower cards come first."""
    place = 0
    for size, card in enumerate(sorted(hand), 1):
        place += comb(card + size - 2, size)
    return place
