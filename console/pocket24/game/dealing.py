"""Dealing from a real deck, by difficulty, and without repeats."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations_with_replacement, islice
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
_TALL_DECK_DRAWS = 150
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
    drawn = next(_unseen(chain(_draws(rng, highest), _every_hand(rng, highest)), seen))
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
    found = list(islice(_unseen(chain(drawn, _listed(rng, highest, target, size)), seen), most))
    return found or list(islice(_listed(rng, highest, target, size), most))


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
    count = _DECK_DRAWS if highest <= _HIGHEST_LISTED else _TALL_DECK_DRAWS
    return (draw(rng, highest, size) for _ in range(count))


# These two are generators so that their lists are made only if the deck fails.
def _listed(rng: Random, highest: int, target: int, size: int) -> Iterator[Hand]:
    hands = hands_making(target, min(highest, _HIGHEST_LISTED), size)
    yield from rng.sample(hands, len(hands))


def _every_hand(rng: Random, highest: int) -> Iterator[Hand]:
    hands = list(combinations_with_replacement(range(1, highest + 1), HAND_SIZE))
    yield from rng.sample(hands, len(hands))


def _place(hand: Hand) -> int:
    """Numbers the hands so that those with lower cards come first."""
    return sum(comb(value - 1 + index, index + 1) for index, value in enumerate(sorted(hand)))
