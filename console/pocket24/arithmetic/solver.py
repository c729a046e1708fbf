"""The distinct solutions of a hand, best first."""

from pocket24.arithmetic.cards import TARGET, Hand
from pocket24.arithmetic.equivalence import Form, form_of, term_of
from pocket24.arithmetic.expression import PRECEDENCE, Postfix
from pocket24.arithmetic.search import Term, all_ways, any_way, inner_steps
from pocket24.arithmetic.solution import Solution

# Ways are sorted by this, best first: whether a step is a fraction, the length of the text, the
# sum of the steps' values, and the text itself.
Rank = tuple[bool, int, float, str]

# How tightly a term holds together. A card, whose operator is "", never needs brackets.
_BINDING = {**PRECEDENCE, "": 3}


def solve(hand: Hand, target: int = TARGET) -> tuple[Solution, ...]:
    """Each distinct solution once, best first. The order of the cards doesn't matter."""
    ranks = sorted(_best_by_form(hand, target).values())
    return tuple([Solution(text) for _, _, _, text in ranks])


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
    fractional, total = False, 0.0
    for step in inner_steps(way):
        fractional = fractional or not step.value.is_integer()
        total += step.value
    text = _text(way)
    return fractional, len(text), total, text


def _text(term: Term) -> str:
    """The term as text, with the brackets that make a reader take the same steps.

    So a+(b+c) keeps its brackets. It is never listed, because a+b+c is the same and shorter.
    """
    operator, left, right = term.operator, term.left, term.right
    binding = _BINDING[operator]
    left_binding, right_binding = _BINDING[left.operator], _BINDING[right.operator]
    if right_binding == binding and operator in "+*":
        left, right, left_binding, right_binding = right, left, right_binding, left_binding
    left_text = _text(left) if left.operator else left.numerator
    right_text = _text(right) if right.operator else right.numerator
    if left_binding < binding:
        left_text = f"({left_text})"
    if right_binding <= binding:
        right_text = f"({right_text})"
    return f"{left_text}{operator}{right_text}"
