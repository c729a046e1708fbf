"""When two solutions are the same.

A solution's form is what remains when its chains of + and −, and of × and ÷, lose their order and
their brackets, whatever cancels is struck out, and factors that equal 1 are dropped. Two solutions
are the same if they have the same form.
"""

from pocket24.game.expression import Postfix

# A card, or a chain: its kind and its members, each with a count that is negative for − and ÷.
Form = int | tuple[str, frozenset[tuple["Form", int]]]

_SUM, _PRODUCT = "+", "*"
_ZERO: Form = (_SUM, frozenset())
_ONE: Form = (_PRODUCT, frozenset())


def form_of(postfix: Postfix) -> Form:
    """The form of an expression that divides by no zero. A negative step is turned round."""
    stack: list[tuple[int, int, Form]] = []
    for token in postfix:
        if isinstance(token, int):
            stack.append((token, 1, token))
            continue
        right_top, right_bottom, right = stack.pop()
        left_top, left_bottom, left = stack.pop()
        if token in "+-":
            if token == "-":
                right_top = -right_top
            top = left_top * right_bottom + right_top * left_bottom
            bottom = left_bottom * right_bottom
            if left_top * right_top > 0:
                form = _chain(_SUM, left, right, 1)
            elif left_top * top > 0 or not top:
                form = _chain(_SUM, left, right, -1)
            else:
                form = _chain(_SUM, right, left, -1)
        else:
            if token == "/":
                right_top, right_bottom = right_bottom * right_top, right_top * right_top
            top, bottom = left_top * right_top, left_bottom * right_bottom
            if not top:
                form = _ZERO
            elif abs(right_top) == right_bottom:
                form = left
            else:
                if abs(left_top) == left_bottom:
                    left = _ONE
                form = _chain(_PRODUCT, left, right, 1 if token == "*" else -1)
        stack.append((top, bottom, form))
    return stack[0][2]


def _chain(kind: str, left: Form, right: Form, sign: int) -> Form:
    counts = dict(left[1]) if type(left) is tuple and left[0] == kind else {left: 1}
    for member, count in right[1] if type(right) is tuple and right[0] == kind else ((right, 1),):
        if total := counts.pop(member, 0) + sign * count:
            counts[member] = total
    if len(counts) == 1:
        [(member, count)] = counts.items()
        if count == 1:
            return member
    return kind, frozenset(counts.items())
