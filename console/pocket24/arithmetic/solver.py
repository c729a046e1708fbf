"""The distinct solutions of a hand, best first."""

from pocket24.arithmetic.cards import TARGET, Hand
from pocket24.arithmetic.equivalence import Form, form_of, term_of
from pocket24.arithmetic.expression import PRECEDENCE, Postfix
from pocket24.arithmetic.search import Term, all_ways, any_way, inner_steps
from pocket24.arithmetic.solution import Solution

# Lower is better: whether a step is a fraction, the length, the steps' total size, the text.
Rank = tuple[bool, int, float, str]

_BINDING = {**PRECEDENCE, "": 3}


def solve(hand: Hand, target: int = TARGET) -> tuple[Solution, ...]:
    """Each distinct solution once, best first. The order of the cards doesn't matter."""
    return tuple([Solution(rank[-1]) for rank in sorted(_best_by_form(hand, target).values())])


def solvable(hand: Hand, target: int = TARGET) -> bool:
    return any_way(hand, target)


def listed_index(postfix: Postfix, hand: Hand, target: int = TARGET) -> int:
    """The place in `solve(hand, target)` of the solution that a correct answer is the same as."""
    best = _best_by_form(hand, target)
    return sorted(best.values()).index(best[form_of(term_of(postfix), target)])


def _best_by_form(hand: Hand, target: int) -> dict[Form, Rank]:
    best: dict[Form, Rank] = {}
    for way in all_ways(hand, target):
        form, rank = form_of(way, target), _rank(way)
        if form not in best or rank < best[form]:
            best[form] = rank
    return best


def _rank(way: Term) -> Rank:
    one, other = inner_steps(way)
    text = _text(way)
    fractional = bool(one[0] % one[1] or other[0] % other[1])
    return fractional, len(text), one[0] / one[1] + other[0] / other[1], text


def _text(term: Term) -> str:
    """Text that is worked out in the term's own steps.

    So a+(b+c) keeps its brackets. It is never listed, because a+b+c is the same and shorter.
    """
    _, _, operator, left, right = term
    binding, left_binding, right_binding = _BINDING[operator], _BINDING[left[2]], _BINDING[right[2]]
    if right_binding == binding and operator in "+*":
        left, right, left_binding, right_binding = right, left, right_binding, left_binding
    left_text = _text(left) if left[2] else left[0]
    right_text = _text(right) if right[2] else right[0]
    if left_binding < binding:
        left_text = f"({left_text})"
    if right_binding <= binding:
        right_text = f"({right_text})"
    return f"{left_text}{operator}{right_text}"
