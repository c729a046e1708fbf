"""An assignment as digits, such as 270 002 023.

The first two digits are the kind of hands, and the last two check the rest: modulo 97, any wrong
digit or swapped pair shows. Between them is one number that packs the seed and the counts, and the
usual counts take the least room. Its zeros in front make the length a multiple of three, so that a
dropped or doubled digit always shows too.
"""

from typing import Any
from unicodedata import decimal

from pocket24.assignment.choices import DEFAULT_HANDS, LESSON_COUNT, LEVELS, Assignment, SheetError
from pocket24.game.phrase import _

SHORTEST_CODE = 9
LONGEST_CODE = 33
# Up to this seed, a sheet with a usual count of hands, one version and no limit has nine digits.
HIGHEST_SHORT_SEED = 6000
_GROUP = 3
# Each count's usual values, which take little room, and the most that it can otherwise be.
_COUNTS: dict[str, tuple[tuple[int | None, ...], int]] = {
    "hands": ((5, 10, 20), 200),
    "versions": ((1,), 200),
    "minutes": ((None,), 120),
}

# A number's hands never change. A release that deals in a new way takes numbers that are free.
_KINDS = {20 + lesson: Assignment(0, lesson=lesson) for lesson in range(1, LESSON_COUNT + 1)} | {
    first + level: Assignment(0, level=level or None, cards=cards, dealt_target=dealt_target)
    for first, cards, dealt_target in (
        (10, 4, False),
        (15, 4, True),
        (50, 3, False),
        (55, 3, True),
        (60, 5, False),
        (65, 5, True),
        (70, 6, False),
    )
    for level in range(LEVELS + 1)
}
_NUMBERS = {kind: number for number, kind in _KINDS.items()}


class NewerCodeError(SheetError):
    """A well-formed code of a kind that this release doesn't know."""


def code_of(assignment: Assignment) -> str:
    packed = abs(assignment.seed)
    for name, (usual, most) in _COUNTS.items():
        count = getattr(assignment, name)
        if count in usual:
            packed = packed * (len(usual) + 1) + usual.index(count)
        else:
            packed = (packed * most + count - 1) * (len(usual) + 1) + len(usual)
    kind = assignment._replace(seed=0, hands=DEFAULT_HANDS, versions=1, minutes=None)
    length = max(len(str(packed)) + 4, SHORTEST_CODE)
    length += -length % _GROUP
    return _with_check_digits(f"{_NUMBERS[kind]}{packed:0{length - 4}}")


def read_code(text: str) -> Assignment:
    """Takes spaces, hyphens and full-width digits, and a link to the set. Raises SheetError."""
    typed = text.rpartition("code=")[2].partition("&")[0]
    signs = [sign for sign in typed if not sign.isspace() and sign not in "-–－"]
    if not SHORTEST_CODE <= len(signs) <= LONGEST_CODE or not all(map(str.isdecimal, signs)):
        raise SheetError(_("A sheet's code has 9, 12, 15 or more digits."))
    code = "".join(str(decimal(sign)) for sign in signs)
    mistyped = SheetError(_("That is not a sheet's code. Check each digit."))
    if len(code) % _GROUP or code != _with_check_digits(code[:-2]):
        raise mistyped
    if int(code[:2]) not in _KINDS:
        raise NewerCodeError(_("That code needs a newer pocket24, or is mistyped."))
    packed, counts = int(code[2:-2]), dict[str, Any]()
    for name, (usual, most) in reversed(_COUNTS.items()):
        packed, place = divmod(packed, len(usual) + 1)
        if place < len(usual):
            counts[name] = usual[place]
        else:
            packed, place = divmod(packed, most)
            counts[name] = place + 1
    assignment = _KINDS[int(code[:2])]._replace(seed=packed, **counts)
    if code_of(assignment) != code:
        raise mistyped
    return assignment


def spaced(code: str) -> str:
    return " ".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def link_to(site: str, code: str) -> str:
    """The address that opens this set in Homework."""
    return f"{site.partition('#')[0]}#code={code}"


def _with_check_digits(digits: str) -> str:
    return f"{digits}{98 - int(digits) * 100 % 97:02}"
