"""A puzzle's solutions, best first, and the nearest miss where there is none."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, Any

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.arithmetic.equivalence import Form, form_of, term_of
from pocket24.arithmetic.expression import CARD_BINDING, PRECEDENCE, Postfix, joined, parse
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.search import Term, all_ways, each_way, has_whole_steps, inner_steps
from pocket24.arithmetic.solution import Solution

if TYPE_CHECKING:
    from pocket24.arithmetic.group_search import GroupSearch

# Ways are sorted by this, best first: the number of cards, whether a step is a fraction, the length
# of the text, the sum of the steps' values, and the text itself.
Rank = tuple[int, bool, int, float, str]

_BINDING = {**PRECEDENCE, "": CARD_BINDING}


def solutions_of(puzzle: Puzzle) -> tuple[Solution, ...]:
    """Each distinct solution once, best first. For five or six cards, the best alone."""
    if len(puzzle.hand) > HAND_SIZE:
        return _best_for(puzzle, puzzle.target)
    return tuple([Solution(rank[-1]) for rank in sorted(_best_by_form(puzzle).values())])


def is_solvable(puzzle: Puzzle) -> bool:
    hand, target, whole, subset = puzzle
    if len(hand) <= HAND_SIZE and not subset:
        return any(
            map(has_whole_steps, each_way(hand, target)) if whole else each_way(hand, target)
        )
    return any(search.makes(target, size) for size, search in _attempts(puzzle))


def nearest_to(puzzle: Puzzle) -> Solution:
    """The best solution, or if there is none, the best of the ways that come nearest."""
    if solutions := solutions_of(puzzle):
        return solutions[0]
    # Most whole misses are by 1 or 2, and trying those is quicker than listing every value.
    for miss in (1, 2) if puzzle.whole else ():
        if near := _best_for(puzzle, max(puzzle.target - miss, 0), puzzle.target + miss):
            return near[0]
    values = _searches(puzzle.hand, puzzle.whole)[-1].nearest(puzzle.target, puzzle.sizes)
    return _best_for(puzzle, *values)[0]


def targets_needing(hand: Hand, size: int) -> set[int]:
    """What whole steps make from `size` of the cards, and from no fewer."""
    [search] = _searches(hand, True)
    return search.values(size).difference(*map(search.values, range(1, size)))


def count_last_steps(hand: Hand, target: int) -> int:
    """How many different last steps there are to the target, in whole steps with every card."""
    [search] = _searches(hand, True)
    return search.count_last_steps(target)


def place_among_solutions(postfix: Postfix, puzzle: Puzzle) -> int:
    """The place in `solutions_of(puzzle)` of the one that a correct answer is the same as.

    Five or six cards have only their best listed, so any other answer comes after it.
    """
    if len(puzzle.hand) > HAND_SIZE:
        answers = postfix, parse(solutions_of(puzzle)[0].text)
        return len({form_of(term_of(answer), puzzle.target) for answer in answers}) - 1
    best = _best_by_form(puzzle)
    return sorted(best.values()).index(best[form_of(term_of(postfix), puzzle.target)])


def _best_for(puzzle: Puzzle, *values: int | Fraction) -> tuple[Solution, ...]:
    """The best way to any of these values, if there is one."""
    for size, search in _attempts(puzzle):
        if ways := [way for value in values if (way := search.best(value, size))]:
            return (Solution(min(ways)[-1]),)
    return ()


def _attempts(puzzle: Puzzle) -> Iterator[tuple[int, "GroupSearch[Any]"]]:
    """How many cards to try and in which search: the fewest first, and whole steps first."""
    searches = _searches(puzzle.hand, puzzle.whole)
    return ((size, search) for size in puzzle.sizes for search in searches)


# A hand is usually asked several things in a row: whether it is solvable, how, and how nearly.
@lru_cache(maxsize=1)
def _searches(hand: Hand, whole: bool) -> "list[GroupSearch[Any]]":
    # The console starts without these, as most games have four cards.
    from pocket24.arithmetic.group_search import GroupSearch
    from pocket24.arithmetic.number_systems import Ratios, Wholes

    wholes = GroupSearch(hand, Wholes())
    return [wholes] if whole else [wholes, GroupSearch(hand, Ratios())]


# The end of a round asks for its solutions several times.
@lru_cache(maxsize=1)
def _best_by_form(puzzle: Puzzle) -> dict[Form, Rank]:
    best: dict[Form, Rank] = {}
    hand, target = sorted(puzzle.hand), puzzle.target
    for size in puzzle.sizes:
        for cards in dict.fromkeys(combinations(hand, size)):
            for way in all_ways(cards, target):
                if puzzle.whole and not has_whole_steps(way):
                    continue
                form, rank = form_of(way, target), _rank(way, size)
                if form not in best or rank < best[form]:
                    best[form] = rank
    return best


def _rank(way: Term, size: int) -> Rank:
    fractional, total = False, 0.0
    for step in inner_steps(way):
        fractional = fractional or not step.value.is_integer()
        total += step.value
    text = _text(way) if way.operator else str(way.numerator)
    return size, fractional, len(text), total, text


def _text(term: Term) -> str:
    left, right = term.left, term.right
    return joined(
        _text(left) if left.operator else left.numerator,
        _BINDING[left.operator],
        term.operator,
        _text(right) if right.operator else right.numerator,
        _BINDING[right.operator],
    )
