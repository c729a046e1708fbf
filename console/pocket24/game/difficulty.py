"""How long people take to solve a hand."""

from pocket24.game.cards import TARGET, Hand
from pocket24.game.search import ways


def difficulty(hand: Hand, target: int = TARGET) -> float | None:
    """People's predicted median solving time in seconds, or None if there is no solution."""
    count = len(list(ways(hand, target)))
    return 5 + 20 / count if count else None
