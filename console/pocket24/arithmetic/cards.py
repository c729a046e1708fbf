"""Cards, hands and the ranges that they must stay in."""

from collections.abc import Iterable
from typing import NamedTuple

HAND_SIZE = 4
FEWEST_CARDS, MOST_CARDS = 2, 6
TARGET = 24
HIGHEST_CARD = 100
HIGHEST_TARGET = 999
KING = 13
SUITS = "♠♥♦♣"
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}

Hand = tuple[int, ...]


class HandError(ValueError):
    """A hand or a target that the game can't take. The message names the cause."""


class Card(NamedTuple):
    value: int
    suit: str


def values_of(cards: Iterable[Card]) -> Hand:
    return tuple(card.value for card in cards)


def sorted_hand(values: Iterable[int]) -> Hand:
    """A hand's identity: the order of the cards doesn't matter."""
    return tuple(sorted(values))


def hand_text(hand: Iterable[int]) -> str:
    return " ".join(map(str, hand))


def checked_target(target: object) -> int:
    if type(target) is not int or not 1 <= target <= HIGHEST_TARGET:
        raise HandError(f"The target must be a whole number from 1 to {HIGHEST_TARGET}.")
    return target
