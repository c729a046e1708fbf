"""What the sixteen keys mean."""

from pocket24.inputs import meanings
from pocket24.inputs.meanings import Meaning, Offers

HOLD_MS = 600

_SIGN_KEYS = {"+": "A", "-": "B", "*": "C", "/": "D"}
_PRESSED: dict[str, Offers] = {
    **{digit: (Meaning("digit", digit),) for digit in "123456789"},
    "0": (meanings.NO_SOLUTION, Meaning("digit", "0")),
    "A": (Meaning("sign", "+"), meanings.UP),
    "B": (Meaning("sign", "-"), meanings.DOWN),
    "C": (Meaning("sign", "*"),),
    "D": (Meaning("sign", "/"), Meaning("item", "test")),
    "*": (meanings.DELETE, meanings.BACK),
    "#": (Meaning("bracket"), meanings.SUBMIT),
}
_HELD: dict[str, Offers] = {"*": (Meaning("pause", "held"),), "D": (meanings.YES,)}


def pressed(key: str, together: str = "") -> Offers:
    return (*_PRESSED.get(key, ()), Meaning("key", key, together or key))


def held(key: str) -> Offers:
    return (*_HELD.get(key, ()), Meaning("hold"))


def key_for(meaning: Meaning) -> str:
    """The key that says this in a round."""
    match meaning.kind:
        case "digit":
            return meaning.value
        case "card":
            return str(int(meaning.value) + 1)
        case "sign":
            return _SIGN_KEYS[meaning.value]
        case "no_solution":
            return "0"
        case "bracket" | "submit":
            return "#"
        case _:
            return "*"
