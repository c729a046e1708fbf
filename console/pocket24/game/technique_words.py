"""What the player is told about a technique: its title, and a hint that names it."""

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.techniques import Method, Technique
from pocket24.game.phrase import Phrase, _

# Short enough for two thirds of a line.
TITLES = {
    Technique.ADDING: _("Add up"),
    Technique.SUBTRACTING: _("Plus and minus"),
    Technique.FACTOR_PAIR: _("Factor pair"),
    Technique.TIMES_ONE: _("Times 1"),
    Technique.MAKE_ONE: _("Make a 1"),
    Technique.MAKE_ZERO: _("Make a 0"),
    Technique.MULTIPLY_ADD: _("Multiply, add"),
    Technique.DIVIDE_ADD: _("Divide, add"),
    Technique.OVERSHOOT: _("Overshoot"),
    Technique.TWO_PRODUCTS: _("Two products"),
    Technique.DIVIDE_LARGE: _("Divide down"),
    Technique.FRACTION: _("Fractions"),
}

# {0} is the goal.
_HINTS = {
    Technique.ADDING: _("You only need +."),
    Technique.SUBTRACTING: _("No need for × or ÷.\nTake something away."),
    Technique.FACTOR_PAIR: _("Look for {0}"),
    Technique.TIMES_ONE: _("Multiply by the 1:\nit changes nothing."),
    Technique.MAKE_ONE: _("Look for {0}.\nMake a 1 of the rest."),
    Technique.MAKE_ZERO: _("Look for {0}.\nMake a 0 of the rest."),
    Technique.MULTIPLY_ADD: _("Multiply, then add.\nLook for {0}."),
    Technique.DIVIDE_ADD: _("Divide, then add.\nLook for {0}."),
    Technique.OVERSHOOT: _("Go over, then subtract.\nLook for {0}."),
    Technique.TWO_PRODUCTS: _("Multiply two pairs.\nLook for {0}."),
    Technique.DIVIDE_LARGE: _("Go big, then divide.\nLook for {0}."),
    Technique.FRACTION: _("Use a fraction.\nLook for {0}."),
}


def hint_for(method: Method) -> Phrase:
    """One or two lines that point the way without giving the answer."""
    return _HINTS[method.technique]._replace(details=(goal_text(method),))


def names_the_goal(method: Method) -> bool:
    return "{0}" in _HINTS[method.technique].english


def goal_text(method: Method) -> str:
    """Such as "3 × 8", in any language."""
    return " ".join(typeset(part) if isinstance(part, str) else str(part) for part in method.goal)
