"""When two solutions are the same.

A solution's form is what remains when its chains of + and −, and of × and ÷, lose their order and
their brackets, and whatever does no work is struck out. Solutions of one form are the same.
"""

from fractions import Fraction

from pocket24.arithmetic.expression import Postfix, calculate, fold
from pocket24.arithmetic.search import Term, card_term

# A card, or a chain: its kind and its members, each with a count that is negative for − and ÷.
Form = int | tuple[str, frozenset[tuple["Form", int]]]

_SUM, _PRODUCT = "sum", "product"
_ZERO: Form = (_SUM, frozenset())
_ONE: Form = (_PRODUCT, frozenset())


def form_of(solution: Term, target: int) -> Form:
    form = _form(solution)
    if type(form) is tuple:
        for member, count in form[1]:
            # A card is the target already, so the others only cancel out: how is no matter.
            if member == target and count > 0:
                return member
    return form


def term_of(postfix: Postfix) -> Term:
    """A player's answer as the search would find it, with each negative step turned round."""
    _value, term = fold(postfix, lambda card: (Fraction(card), card_term(card)), _unsigned_step)
    return term


def _unsigned_step(
    one: tuple[Fraction, Term], operator: str, other: tuple[Fraction, Term]
) -> tuple[Fraction, Term]:
    """Each operand is a value with its sign, and a term for that value without its sign."""
    (left, left_term), (right, right_term) = one, other
    value = calculate(left, operator, right)
    if operator in "+-":
        operator = "+" if abs(value) == abs(left) + abs(right) else "-"
        if abs(left) < abs(right):
            left_term, right_term = right_term, left_term
    return value, (abs(value.numerator), value.denominator, operator, left_term, right_term)


def _form(term: Term) -> Form:
    top, bottom, operator, left_term, right_term = term
    if not top:
        return _ZERO
    left = _form(left_term) if left_term[2] else left_term[0]
    right = _form(right_term) if right_term[2] else right_term[0]
    if operator in "+-":
        return _chain(_SUM, left, right, 1 if operator == "+" else -1)
    # The card 1 is dropped first, so that (5−4)×1 and 1×(5−4) both leave 5−4.
    if right == 1:
        return left
    if left == 1 and (operator == "*" or top == bottom):
        return right
    if top == bottom:
        return _ONE
    if right_term[0] == right_term[1]:
        return left
    if left_term[0] == left_term[1]:
        left = _ONE
    return _chain(_PRODUCT, left, right, 1 if operator == "*" else -1)


def _chain(kind: str, left: Form, right: Form, sign: int) -> Form:
    """Two forms joined in one flat chain, less the members that cancel."""
    counts = dict(left[1]) if type(left) is tuple and left[0] == kind else {left: 1}
    for member, count in right[1] if type(right) is tuple and right[0] == kind else ((right, 1),):
        if total := counts.pop(member, 0) + sign * count:
            counts[member] = total
    if len(counts) == 1:
        [(member, count)] = counts.items()
        if count == 1:
            return member
    return kind, frozenset(counts.items())
