"""What a computer's keys mean. A key is a character, or a browser's name such as "Enter"."""

from pocket24.arithmetic.reading import CARD_BY_LETTER, plain
from pocket24.inputs import keypad, meanings
from pocket24.inputs.meanings import Meaning, Offers

_ENTER = meanings.SUBMIT, Meaning("key", "#", "#")
_PRESSED: dict[str, Offers] = {
    "Enter": _ENTER,
    "\n": _ENTER,
    "=": (Meaning("submit", "="),),
    "Backspace": keypad.pressed("*"),
    "Delete": keypad.pressed("*"),
    "Escape": (meanings.PAUSE, meanings.BACK),
    "ArrowUp": (meanings.UP,),
    "ArrowDown": (meanings.DOWN,),
    "+": keypad.pressed("A"),
    "-": keypad.pressed("B"),
    "X": keypad.pressed("C"),
    "*": (Meaning("sign", "*"), *keypad.pressed("*")),
    "/": keypad.pressed("D"),
    "Y": (meanings.YES,),
    "N": (meanings.NO,),
    **{key: keypad.pressed(key) for key in "0123456789ABCD#"},
    **dict.fromkeys("([{", (Meaning("bracket", "("),)),
    **dict.fromkeys(")]}", (Meaning("bracket", ")"),)),
    **dict.fromkeys(" \t\r\xa0\u3000", (meanings.GAP,)),
    # A comma parts the cards of a hand, but in a sum it may be a decimal point.
    **dict.fromkeys(",;、", (Meaning("gap", ","),)),
}
_HELD_AS = {"*": "*", "D": "D", "/": "D"}


def pressed(key: str) -> Offers:
    key = _standard(key)
    if len(key) > 1:
        return (*_PRESSED.get(key, ()), meanings.ANY_KEY)
    letter = [Meaning("letter", key)] if key.isascii() and key.isalnum() else []
    rank = [Meaning("rank", str(CARD_BY_LETTER[key]))] if key in CARD_BY_LETTER else []
    return (*letter, *rank, *_PRESSED.get(key, ()), Meaning("foreign"), meanings.ANY_KEY)


def held(key: str) -> Offers:
    return keypad.held(_HELD_AS.get(_standard(key), ""))


def repeated(key: str) -> Offers:
    """Only deleting repeats, and it stops at the start of the line."""
    return (meanings.DELETE,) if key in ("Backspace", "Delete") else ()


def _standard(key: str) -> str:
    """One spelling for full-width forms, typeset signs and both cases of a letter."""
    key = plain(key) or " "
    return key.upper() if len(key) == 1 and key.isascii() else key
