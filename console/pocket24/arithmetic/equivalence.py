"""When two solutions are the same: when they have the same form.

A form ignores the order and the brackets within a chain of + and −, or of × and ÷. It also leaves
out what changes nothing: adding 0, multiplying or dividing by 1, and members that cancel. So
4×6+9−9 and 6×9×4÷9 both have the form "the product of 4 and 6".
"""

from collections.abc import Iterable
from fractions import Fraction

from pocket24.arithmetic.expression import Postfix, calculate, fold
from pocket24.arithmetic.search import Term, card_term

# A card's value, or a chain. A chain is its kind (sum or product) and its members, each with how
# often it occurs. Subtracting or dividing by a member counts as −1.
Form = int | tuple[str, frozenset[tuple["Form", int]]]

_SUM, _PRODUCT = "sum", "product"
_ZERO: Form = (_SUM, frozenset())
_ONE: Form = (_PRODUCT, frozenset())


def form_of(way: Term, target: int) -> Form:
    form = _form(way) if way.operator else way.numerator
    if type(form) is tuple:
        _kind, members = form
        for member, count in members:
            # One card is the target already. The others cancel out, and it doesn't matter how.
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
    return value, Term(abs(value.numerator), value.denominator, operator, left_term, right_term)


def _form(term: Term) -> Form:
    if not term.numerator:
        return _ZERO
    operator, left, right = term.operator, term.left, term.right
    left_form = _form(left) if left.operator else left.numerator
    right_form = _form(right) if right.operator else right.numerator
    if operator in "+-":
        return _chain(_SUM, left_form, right_form, 1 if operator == "+" else -1)
    # An ace is dropped before a step that makes 1, so that (5−4)×1 and 1×(5−4) both leave 5−4.
    if right_form == 1:
        return left_form
    if left_form == 1 and (operator == "*" or term.value == 1):
        return right_form
    if term.value == 1:
        return _ONE
    if right.value == 1:
        return left_form
    if left.value == 1:
        left_form = _ONE
    return _chain(_PRODUCT, left_form, right_form, 1 if operator == "*" else -1)


def _chain(kind: str, left: Form, right: Form, sign: int) -> Form:
    """Two forms joined in one flat chain, less the members that cancel."""
    counts: dict[Form, int] = {left: 1} if type(left) is int else dict(_members(left, kind))
    for member, count in _members(right, kind):
        if total := counts.pop(member, 0) + sign * count:
            counts[member] = total
    if len(counts) == 1:
        [(member, count)] = counts.items()
        if count == 1:
            return member
    return kind, frozenset(counts.items())


def _members(form: Form, kind: str) -> Iterable[tuple[Form, int]]:
    """What a form brings to a chain: its own members if it is of that kind, or else itself."""
    if type(form) is tuple:
        own_kind, members = form
        if own_kind == kind:
            return members
    return ((form, 1),)
