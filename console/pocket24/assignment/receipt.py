"""What a pupil hands in: a line such as P24-270331823-ANN-0C0Z70791AMM8TKS6NJ.

After the code and the name come the version (2 signs), a ticket (3), each hand (2 each) and a check
(4). All of it is in the alphabet that a QR code packs most tightly. The check is modulo a prime, so
any wrong sign or swapped pair shows, and the code gives the length, so a cut shows. Anyone can
work the check out: a receipt catches slips, and not cheats.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from pocket24.arithmetic.reading import plain
from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import NewerCodeError, code_of, read_code
from pocket24.game.phrase import Phrase, _

# "helped" is right after a hint, and "wrong" is given up after a wrong answer. A receipt holds
# their places in this list.
Result = Literal["correct", "helped", "unanswered", "wrong", "missed_solution", "timeout"]
RESULTS: tuple[Result, ...] = get_args(Result)
TICKETS = 32**3

# No I, L, O or U, which are misread.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_PRIME = 1_048_573
# The times that a receipt can hold. A time between two is rounded down.
_SECONDS = (*range(120), *range(120, 420, 10), *range(420, 1620, 60))
_REPLAYED = 512
# A mail program may wrap the line, and people copy it in groups.
_GAP = r"\s{0,8}"
_SIGN = f"(?:{_GAP}[0-9A-Za-z])"
_HEAD = re.compile(f"[Pp]24 ?-((?:{_GAP}[0-9]){{9,33}}){_GAP}-({_SIGN}{{0,12}}){_GAP}-")
# A receipt's start, or what is left of one whose first signs are wrong or lost.
_START = re.compile(
    r"(?:P24 ?- ?|(?<![0-9])(?=[0-9]{8,36}-[0-9A-Z]{0,12}-[0-9A-Z]{11}))"
    r"(?:(?!P24-)[-0-9A-Z]){0,40}",
    re.IGNORECASE | re.ASCII,
)


class HandResult(NamedTuple):
    result: Result
    seconds: int


class Receipt(NamedTuple):
    assignment: Assignment
    version: int
    # Capitals and digits.
    name: str
    # Drawn for each game, so that two pupils of one name and one result still differ.
    ticket: int
    # The player had met this set before, on the same console.
    replayed: bool
    hands: tuple[HandResult, ...]

    @property
    def text(self) -> str:
        body = _signs(self.version + _REPLAYED * self.replayed, 2) + _signs(self.ticket, 3)
        for result, seconds in self.hands:
            step = bisect_right(_SECONDS, seconds) - 1
            body += _signs(RESULTS.index(result) * len(_SECONDS) + step, 2)
        unchecked = f"P24-{code_of(self.assignment)}-{self.name}-{body}"
        return unchecked + _signs(int(unchecked.replace("-", "Z"), 36) % _PRIME, 4)


class BadReceipt(NamedTuple):
    text: str
    reason: Phrase


def receipts_in(text: str) -> Iterator[Receipt | BadReceipt]:
    """Every receipt in any text, in either letter case, and all that looks like a damaged one."""
    text, position = plain(text), 0
    while start := _START.search(text, position):
        try:
            receipt, position = _read(text, start.start())
            yield receipt
        except ValueError as error:
            position = start.end()
            cut = _("This receipt is cut or mistyped. Ask for it again.")
            yield BadReceipt(start[0], error.phrase if isinstance(error, NewerCodeError) else cut)


def _read(text: str, start: int) -> tuple[Receipt, int]:
    """The receipt that starts here, and where it ends. Raises ValueError."""
    if not (head := _HEAD.match(text, start)):
        raise ValueError
    assignment = read_code(head[1])
    length = 2 + 3 + 2 * assignment.hands + 4
    pattern = f"{_SIGN}{{{length}}}(?!(?![Pp]24-)[0-9A-Za-z])"
    if not (rest := re.compile(pattern).match(text, head.end())):
        raise ValueError
    name, body = ("".join(part.split()).upper() for part in (head[2], rest[0]))
    replayed, version = divmod(_number(body[:2]), _REPLAYED)
    assignment.check_version(version)
    hands = []
    for place in range(5, length - 4, 2):
        result, step = divmod(_number(body[place : place + 2]), len(_SECONDS))
        hands.append(HandResult(RESULTS[result % len(RESULTS)], _SECONDS[step]))
    ticket = _number(body[2:5])
    receipt = Receipt(assignment, version, name, ticket, bool(replayed), tuple(hands))
    if not receipt.text.endswith(body):
        raise ValueError
    return receipt, rest.end()


def _signs(number: int, count: int) -> str:
    return "".join(_SIGNS[number >> 5 * place & 31] for place in reversed(range(count)))


def _number(signs: str) -> int:
    return sum(_SIGNS.index(sign) << 5 * place for place, sign in enumerate(reversed(signs)))
