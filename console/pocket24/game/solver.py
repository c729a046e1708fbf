"""The distinct solutions of a hand, best first."""

from pocket24.game.cards import TARGET, Hand
from pocket24.game.expression import PRECEDENCE, Postfix
from pocket24.game.sameness import Form, form_of
from pocket24.game.search import ways
from pocket24.game.solution import Solution

# Smaller is better: has a fractional step, length, largest step, text.
Rank = tuple[bool, int, float, str]

_CARD_PRECEDENCE = 3


def solve(hand: Hand, target: int = TARGET) -> tuple[Solution, ...]:
    """Each distinct solution once, best first. The order of the cards doesn't matter."""
    return tuple([Solution(rank[-1]) for rank in sorted(_best_by_form(hand, target).values())])


def solvable(hand: Hand, target: int = TARGET) -> bool:
    return any(ways(hand, target))


def listed_index(postfix: Postfix, hand: Hand, target: int = TARGET) -> int:
    """The place in `solve(hand, target)` of the solution that a correct answer is the same as."""
    best = _best_by_form(hand, target)
    return sorted(best.values()).index(best[form_of(postfix)])


def _best_by_form(hand: Hand, target: int) -> dict[Form, Rank]:
    best: dict[Form, Rank] = {}
    for postfix in ways(hand, target):
        form, rank = form_of(postfix), _rank(postfix)
        if form not in best or rank < best[form]:
            best[form] = rank
    return best


def _rank(postfix: Postfix) -> Rank:
    fractional, largest = False, 0.0
    stack: list[tuple[float, str, int]] = []
    for token in postfix:
        if isinstance(token, int):
            stack.append((token, str(token), _CARD_PRECEDENCE))
            continue
        right, right_text, right_precedence = stack.pop()
        left, left_text, left_precedence = stack.pop()
        precedence = PRECEDENCE[token]
        if token == "+":
            value = left + right
        elif token == "-":
            value = left - right
        elif token == "*":
            value = left * right
        else:
            value = left / right
            fractional = fractional or value % 1 != 0
        largest = max(largest, value)
        if left_precedence < precedence:
            left_text = f"({left_text})"
        if right_precedence < precedence or (right_precedence == precedence and token in "-/"):
            right_text = f"({right_text})"
        stack.append((value, left_text + token + right_text, precedence))
    text = stack[0][1]
    return fractional, len(text), largest, text
