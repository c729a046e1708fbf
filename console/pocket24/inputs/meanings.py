"""What the player means, whichever device they use.

A key offers its meanings in order, and the screen takes the first that it has a use for. The
keypad's A offers "plus" and then "up", so it adds in a sum and moves the cursor in a menu.
"""

from typing import Literal, NamedTuple

Device = Literal["keypad", "keyboard", "touch"]

# The comments say what `Meaning.value` holds.
Kind = Literal[
    "digit",
    "card",  # Its place on the table, from 0.
    "rank",  # A whole number at once: "12" for a typed Q.
    "sign",  # One of + - * /.
    "bracket",  # ( or ), or nothing for whichever fits.
    "gap",  # A space or a comma, which ends a number.
    "foreign",  # A character that has no place in a sum.
    "letter",
    "no_solution",
    "submit",  # "=" if that was typed, as "24" may follow it.
    "delete",
    "back",
    "pause",  # "held" if the key did something else when it went down.
    "up",
    "down",
    "scroll",  # A number of rows, negative for upwards.
    "item",  # Its name.
    "key",  # The keypad's key itself, for buzzers, the keypad check and "any key".
    "hold",  # Any key that has stayed down.
]


class Meaning(NamedTuple):
    kind: Kind
    value: str = ""
    # Of a "key": all those that went down at the same moment, this one included.
    together: str = ""


Offers = tuple[Meaning, ...]

SUBMIT, DELETE, BACK = Meaning("submit"), Meaning("delete"), Meaning("back")
PAUSE, UP, DOWN = Meaning("pause"), Meaning("up"), Meaning("down")
NO_SOLUTION, GAP, ANY_KEY = Meaning("no_solution"), Meaning("gap"), Meaning("key")
SCROLL = Meaning("scroll")
YES, NO = Meaning("item", "yes"), Meaning("item", "no")
