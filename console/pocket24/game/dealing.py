"""Dealing from a real deck, by difficulty, and without repeats."""

from collections.abc import Iterator
from itertools import chain, combinations_with_replacement, islice
from math import comb
from random import Random

from pocket24.game.cards import HAND_SIZE, KING, SUITS, TARGET, Card, Hand, sorted_hand
from pocket24.game.difficulty import difficulty
from pocket24.game.solver import solvable

GRADES = 4
_DECK_DRAWS = 40
# Some targets are out of reach of nearly every hand, so the search for one has to end.
_SEARCH_FOR_ONE, _SEARCH_FOR_MORE = 2000, 150

# The hands dealt so far, one bit each: it stays small however long a game runs.
Seen = int


def with_seen(seen: Seen, hand: Hand) -> Seen:
    """Hands above the king are too many to repeat, and are not tracked."""
    return seen | 1 << _place(hand) if max(hand) <= KING else seen


def was_seen(seen: Seen, hand: Hand) -> bool:
    return bool(seen >> _place(hand) & 1)


def forget_if_all_seen(seen: Seen, highest: int) -> Seen:
    everything = (1 << comb(highest + HAND_SIZE - 1, HAND_SIZE)) - 1
    return 0 if seen & everything == everything else seen


def any_hand(rng: Random, highest: int, seen: Seen, grade: int) -> Hand:
    """Unsolvable as often as the deck has it; otherwise a hand of this grade."""
    drawn = next(_draws(rng, highest, seen))
    return solvable_hand(rng, highest, seen, grade) or drawn if solvable(drawn) else drawn


def solvable_hand(
    rng: Random, highest: int, seen: Seen, grade: int | None, target: int = TARGET
) -> Hand | None:
    """Of four solvable hands, grade 1 is the easiest and grade 4 the hardest. None takes any.

    A contest and not a threshold, so that every hand can turn up at every grade.
    """
    wanted = GRADES if grade else 1
    found: list[Hand] = []
    for tries, hand in enumerate(islice(_draws(rng, highest, seen), _SEARCH_FOR_ONE)):
        if solvable(hand, target):
            found.append(hand)
        if len(found) == wanted or (found and tries >= _SEARCH_FOR_MORE):
            break
    if not found:
        return solvable_hand(rng, highest, 0, grade, target) if seen else None
    found.sort(key=lambda hand: difficulty(hand, target) or 0)
    return found[((grade or 1) - 1) * len(found) // GRADES]


def draw(rng: Random, highest: int) -> Hand:
    places = rng.sample(range(highest * len(SUITS)), HAND_SIZE)
    return sorted_hand(place // len(SUITS) + 1 for place in places)


def with_suits(rng: Random, hand: Hand) -> tuple[Card, ...]:
    """Four different cards of these values, shuffled."""
    cards = [
        Card(value, suit)
        for value in sorted(set(hand))
        for suit in rng.sample(SUITS, hand.count(value))
    ]
    rng.shuffle(cards)
    return tuple(cards)


def _draws(rng: Random, highest: int, seen: Seen) -> Iterator[Hand]:
    """Unseen hands, each once: first as a deck deals them, then the rest, which it rarely would."""
    count = _DECK_DRAWS if highest <= KING else _SEARCH_FOR_ONE
    drawn = (draw(rng, highest) for _ in range(count))
    offered = set()
    for hand in chain(drawn, _every_hand(rng, highest)):
        if hand not in offered and not was_seen(seen, hand):
            offered.add(hand)
            yield hand


def _every_hand(rng: Random, highest: int) -> Iterator[Hand]:
    hands = list(combinations_with_replacement(range(1, min(highest, KING) + 1), HAND_SIZE))
    rng.shuffle(hands)
    yield from hands


def _place(hand: Hand) -> int:
    """Numbers the hands so that those with lower cards come first."""
    return sum(comb(value - 1 + index, index + 1) for index, value in enumerate(sorted(hand)))
