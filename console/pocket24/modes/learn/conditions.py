"""What a lesson may ask of a hand, so that its idea is needed and not merely possible."""

from collections.abc import Callable

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.search import each_way, has_whole_steps
from pocket24.arithmetic.solver import solutions_of

Condition = Callable[[Hand, int], bool]

_JACK = 11
# People's predicted time. About one solvable hand in forty takes this long.
HARDEST_SECONDS = 60


def anything(hand: Hand, target: int) -> bool:
    return True


def needs_times_or_divide(hand: Hand, target: int) -> bool:
    sums = {0}
    for card in hand:
        sums = {total + signed for total in sums for signed in (card, -card)}
    return target not in sums


def needs_brackets(hand: Hand, target: int) -> bool:
    return all("(" in solution.text for solution in solutions_of(Puzzle(hand, target)))


def has_no_ace(hand: Hand, target: int) -> bool:
    return min(hand) > 1


def has_a_court_card(hand: Hand, target: int) -> bool:
    return max(hand) >= _JACK


def needs_a_fraction(hand: Hand, target: int) -> bool:
    return not any(map(has_whole_steps, each_way(hand, target)))


def is_among_the_hardest(hand: Hand, target: int) -> bool:
    # A hand with a third way is never that hard, and finding one is quicker than rating it.
    has_many_ways = any(count == 2 for count, _way in enumerate(each_way(hand, target)))
    return not has_many_ways and (difficulty(hand, target) or 0) >= HARDEST_SECONDS
