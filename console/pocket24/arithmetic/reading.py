"""Hands and symbols as people type them."""

import re
from collections.abc import Iterable
from itertools import islice

from pocket24.arithmetic.cards import (
    FEWEST_CARDS,
    HAND_SIZE,
    HIGHEST_CARD,
    LETTERS,
    MOST_CARDS,
    TARGET,
    Hand,
    HandError,
    checked_target,
)
from pocket24.arithmetic.puzzle import Puzzle

MAX_TEXT = 1000
# A whole reply, in which only the answer is held to MAX_TEXT.
MAX_REPLY = 1_000_000
CARD_BY_LETTER = {letter: value for value, letter in LETTERS.items()}

_RULE = f"two to six cards from 1 to {HIGHEST_CARD} (or A, J, Q, K)"
# A card's suit doesn't matter, so it only parts that card from the next.
_SUIT = "[♠♥♦♣♤♡♢♧❤]|[红紅黑]桃|[红紅]心|方[块塊片]|[梅草]花"
_SEPARATORS = rf"""[\s,;、|"'()\[\]]+|{_SUIT}"""
_LOOKALIKES = {
    "+": "➕",
    "-": "−–—‐‑➖",
    "*": "×✕✖∗·⋅",
    "/": "÷∕➗",
    "[": "【",
    "]": "】",
    " ": "\ufeff\u200b",
    "": "\ufe0e\ufe0f\u20e3",  # These turn the sign or the digit before them into an emoji.
}
# Not NFKC, which would read 2² as 22.
_PLAIN = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | {
    ord(other): plain for plain, others in _LOOKALIKES.items() for other in others
}


def plain(text: str) -> str:
    """The same text with ASCII in place of full-width forms and typeset signs."""
    return text.translate(_PLAIN)


def quoted(text: str, longest: int = 20) -> str:
    """Someone's text, short and printable enough for a one-line message."""
    return repr(text if len(text) <= longest else text[:longest] + "…")


def hand_words(text: str) -> list[str]:
    return [word for word in re.split(_SEPARATORS, plain(text)) if word]


def card_value(word: str) -> int | None:
    if re.fullmatch("[0-9]{1,3}", word):
        return int(word) if 1 <= int(word) <= HIGHEST_CARD else None
    return CARD_BY_LETTER.get(word.upper())


def read_puzzle(
    hand: str | Iterable[int | str],
    target: int | None = None,
    whole: bool = False,
    subset: bool = False,
) -> Puzzle:
    """Raises HandError. Only four cards may go without a target, so a dropped card is noticed."""
    cards = read_hand(hand)
    if target is None and len(cards) != HAND_SIZE:
        raise HandError(f"A hand is four cards, not {len(cards)}, unless a target is given.")
    target = TARGET if target is None else checked_target(target)
    return Puzzle(cards, target, bool(whole), bool(subset))


def read_hand(hand: str | Iterable[int | str]) -> Hand:
    """The cards' values, from text or from a sequence. Raises HandError."""
    # Bytes would pass for a sequence: b"3388" is 51, 51, 56, 56.
    if isinstance(hand, bytes | bytearray) or not isinstance(hand, Iterable):
        raise HandError(f"Give {_RULE} as text or a sequence, not {type(hand).__name__}.")
    if not isinstance(hand, str):
        words = [_word_for(card) for card in islice(hand, MAX_TEXT)]
    elif len(hand) > MAX_TEXT:
        raise HandError(f"That hand is over {MAX_TEXT:,} characters long. Give {_RULE}.")
    else:
        words = hand_words(hand)
    values = []
    for word in words:
        if (value := card_value(word)) is None:
            raise HandError(f"{quoted(word)} is not a card. Give {_RULE}, with spaces between.")
        values.append(value)
    if not FEWEST_CARDS <= len(values) <= MOST_CARDS:
        raise HandError(f"A hand is {_RULE}, not {len(values)}.")
    return tuple(values)


def _word_for(card: object) -> str:
    try:
        return re.sub(_SUIT, " ", plain(str(card))).strip()
    except (ValueError, RecursionError):
        # Python won't print a number of thousands of digits, nor a list nested as deep.
        raise HandError(f"That {type(card).__name__} is too large. Give {_RULE}.") from None
