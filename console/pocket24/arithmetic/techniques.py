"""The idea behind a solution, told from its structure, for any target and any number of cards.

Spare cards are set aside first: those that make a 1 to multiply by, or a 0 to add. What is left
is a chain of × and ÷, or a chain of + and −, and its members tell the technique.
"""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from pocket24.arithmetic.cards import TARGET, Hand
from pocket24.arithmetic.equivalence import term_of
from pocket24.arithmetic.expression import parse
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.search import Term, inner_steps
from pocket24.arithmetic.solution import Solution, Step
from pocket24.arithmetic.solver import solutions_of


class Technique(StrEnum):
    """In teaching order. The values are printed by `solve --json`, so they never change."""

    ADDING = "adding"  # 4+6+7+7
    SUBTRACTING = "subtracting"  # 9+9+9−3: only + and −, and at least one −
    FACTOR_PAIR = "factor_pair"  # (1+2)×(3+5)
    TIMES_ONE = "times_one"  # 1×5+7+12
    MAKE_ONE = "make_one"  # (6−5)×3×8
    MAKE_ZERO = "make_zero"  # 9−9+4×6
    MULTIPLY_ADD = "multiply_add"  # 3×7+1+2
    DIVIDE_ADD = "divide_add"  # 8÷2+10+10
    OVERSHOOT = "overshoot"  # 4×7−3−1
    TWO_PRODUCTS = "two_products"  # 5×6−2×3
    DIVIDE_LARGE = "divide_large"  # (7×7−1)÷2
    FRACTION = "fraction"  # 8÷(3−8÷3)


class Method(NamedTuple):
    """How one solution works."""

    # All that it uses, the main one first.
    techniques: tuple[Technique, ...]
    # What to look for: two numbers and a sign, as in (3, "*", 8). It is one number for a
    # fraction, and for a card that is the target already.
    goal: tuple[Fraction] | tuple[Fraction, str, Fraction]

    @property
    def technique(self) -> Technique:
        return self.techniques[0]

    def is_goal(self, step: Step) -> bool:
        """3 × 8 is met by 8 × 3 too."""
        turned = step.operator in "+*" and self.goal == (step.right, step.operator, step.left)
        return turned or self.goal == (step.left, step.operator, step.right)


class _Part(NamedTuple):
    """A card, whose `kind` is "", or a chain, whose `kind` is "+" or "*"."""

    value: Fraction
    kind: str = ""
    members: tuple["_Part", ...] = ()
    # Whether the chain that holds this part subtracts it, or divides by it.
    inverse: bool = False


_KINDS = {"+": "+", "-": "+", "*": "*", "/": "*", "": ""}
_PLAIN_SUMS = (Technique.ADDING, Technique.SUBTRACTING)


@lru_cache(maxsize=16)
def method_of(solution: Solution) -> Method:
    """A player's own right answer will do too, negative steps and all."""
    way = term_of(parse(solution.text))
    if fractions := [step for step in inner_steps(way) if not step.value.is_integer()]:
        return Method((Technique.FRACTION,), (_value(fractions[-1]),))
    spares: set[Technique] = set()
    core = _without_spares(way, spares)
    if not core.kind:
        # With no spares, one card is the whole answer: the shortest of sums.
        return Method(tuple(sorted(spares)) or (Technique.ADDING,), (core.value,))

    method = _method_of_sum(core) if core.kind == "+" else _method_of_product(core)
    method = _as_worked(method, way, spares)
    # Making a 1 or a 0 is the trick of a hand. A spare ace is only if the rest is a plain sum.
    if spares - {Technique.TIMES_ONE} or method.technique in _PLAIN_SUMS:
        techniques = [*sorted(spares), method.technique]
    else:
        techniques = [method.technique, *spares]
    # The 1 of 5×5−7÷7 is not spare, but it is made in the same way.
    if Technique.MAKE_ONE not in techniques and any(map(_divides_by_itself, core.members)):
        techniques.append(Technique.MAKE_ONE)
    return method._replace(techniques=tuple(techniques))


def best_technique(hand: Hand, target: int = TARGET) -> Technique | None:
    """The main technique of the best solution, or None if there is no solution."""
    solutions = solutions_of(Puzzle(hand, target))
    return method_of(solutions[0]).technique if solutions else None


def _as_worked(method: Method, way: Term, spares: set[Technique]) -> Method:
    """The chains forget the order of the steps, but the name has to fit those steps."""
    last = way
    while last.operator in ("*", "/") and 1 in (last.left.value, last.right.value):
        last = last.left if last.right.value == 1 else last.right
    if last.operator == "*" and Technique.MAKE_ONE not in spares and last.value == way.value:
        low, high = sorted((abs(_value(last.left)), abs(_value(last.right))))
        return Method((Technique.FACTOR_PAIR,), (low, "*", high))
    steps = list(inner_steps(way))
    goes_over = any(abs(step.value) > way.value for step in steps)
    if method.technique == Technique.OVERSHOOT and way.operator == "+" and not goes_over:
        # 13−8÷4+13
        multiplies = any(step.operator == "*" for step in steps)
        technique = Technique.MULTIPLY_ADD if multiplies else Technique.DIVIDE_ADD
        if min(way.left.value, way.right.value) > 0:
            return Method((technique,), (_value(way.left), "+", _value(way.right)))
    return method


def _method_of_product(chain: _Part) -> Method:
    last = chain.members[-1]
    # 4÷(12÷6) is the chain 4÷12×6, but 6 is no factor of its value.
    if last.inverse or chain.value % last.value:
        divisor = [member.value for member in chain.members if member.inverse][-1]
        return Method((Technique.DIVIDE_LARGE,), (chain.value * divisor, "/", divisor))
    low, high = sorted((chain.value / last.value, last.value))
    return Method((Technique.FACTOR_PAIR,), (low, "*", high))


def _method_of_sum(chain: _Part) -> Method:
    target = chain.value
    worked_out = [member for member in chain.members if member.kind]
    products = [member for member in worked_out if _multiplies(member)]
    # The goal starts from the largest product that is added, or failing that the largest quotient.
    if added := [member for member in worked_out if not member.inverse]:
        lead = max(added, key=lambda member: (member in products, member.value))
        start = lead.value
        technique = Technique.MULTIPLY_ADD if lead in products else Technique.DIVIDE_ADD
        if len(products) == 2:
            technique = Technique.TWO_PRODUCTS
        elif start > target:
            technique = Technique.OVERSHOOT
    elif taken := sum(member.value for member in chain.members if member.inverse):
        start, technique = target + taken, Technique.SUBTRACTING
        if worked_out:
            technique = Technique.OVERSHOOT
    else:
        start, technique = target - chain.members[-1].value, Technique.ADDING
    return Method((technique,), (start, "-" if start > target else "+", abs(target - start)))


def _multiplies(chain: _Part) -> bool:
    return sum(not member.inverse for member in chain.members) > 1


def _divides_by_itself(part: _Part) -> bool:
    if part.kind == "*" and part.value == 1:
        return True
    return any(map(_divides_by_itself, part.members))


def _without_spares(term: Term, spares: set[Technique]) -> _Part:
    """The term as flat chains, less what changes nothing. `spares` gains how that was used up."""
    value, kind = _value(term), _KINDS[term.operator]
    if not kind or not value:
        return _Part(value, kind)
    members = list(_members(term, kind, spares, inverse=False))
    while spare := _spare_members(members, kind):
        if kind == "+":
            spares.add(Technique.MAKE_ZERO)
        else:
            is_ace = len(spare) == 1 and not spare[0].kind
            spares.add(Technique.TIMES_ONE if is_ace else Technique.MAKE_ONE)
        for member in spare:
            members.remove(member)
    return members[0] if len(members) == 1 else _Part(value, kind, tuple(members))


def _members(term: Term, kind: str, spares: set[Technique], *, inverse: bool) -> Iterator[_Part]:
    """What a term brings to a chain, from left to right."""
    if _KINDS[term.operator] == kind:
        yield from _members(term.left, kind, spares, inverse=inverse)
        yield from _members(term.right, kind, spares, inverse=inverse != (term.operator in "-/"))
        return
    part = _without_spares(term, spares)
    # With its ace gone, 1×(5+7) joins the sum around it.
    for member in part.members if part.kind == kind else (part,):
        yield member._replace(inverse=inverse != member.inverse)


def _spare_members(members: list[_Part], kind: str) -> tuple[_Part, ...]:
    """The fewest members that add up to 0, or multiply to 1, while the chain has more."""
    for count in range(1, len(members)):
        # From the right, so that a chain keeps a first member that is not subtracted or a divisor.
        for some in combinations(reversed(members), count):
            forward = [member.value for member in some if not member.inverse]
            back = [member.value for member in some if member.inverse]
            if sum(forward) == sum(back) if kind == "+" else prod(forward) == prod(back):
                return some
    return ()


def _value(term: Term) -> Fraction:
    return Fraction(term.numerator, term.denominator)
