"""Which key means what in a round."""

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import AnswerError, fold, parse
from pocket24.arithmetic.solver import solvable
from pocket24.game.entry import Merging, Style, Typed
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round

OPERATOR_KEYS = {"A": "+", "B": "-", "C": "*", "D": "/"}
# In the Type style, ENTER is also both brackets.
ENTER, DELETE, NO_SOLUTION = "#", "*", "0"

_KEY_FOR = {sign: key for key, sign in OPERATOR_KEYS.items()} | {"(": ENTER, ")": ENTER}


def pauses(round_: Round, key: str) -> bool:
    return key == DELETE and round_.entry.empty and not round_.claiming


def after_key(round_: Round, key: str, now: int, *, doubled: bool = False) -> Round:
    """The round after a key that was stamped `now`. One that has ended takes no more.

    A key is `doubled` if it comes hard on the heels of the same key.
    """
    if (timed := round_.at(now)).ending:
        return timed
    entry = round_.entry
    if round_.claiming and key == ENTER:
        return round_.claimed(now)
    if key == DELETE:
        return round_.with_entry(entry if round_.claiming else entry.undone())
    if key == NO_SOLUTION and _zero_is_a_claim(round_):
        return round_.about_to_claim()
    try:
        if isinstance(entry, Merging):
            return _merge(round_, entry, key, now)
        return _type(round_, entry, key, now, doubled)
    except AnswerError as error:
        return round_.refused(error)


def keys_for(answer: str, hand: Hand, style: Style) -> str:
    """The keys that enter an answer and submit it, starting from an empty entry."""
    if style == "type":
        return "".join(_KEY_FOR.get(character, character) for character in answer) + ENTER
    free: list[int | None] = list(hand)
    keys = ""

    def place_key(value: int) -> str:
        place = free.index(value)
        free[place] = None
        return str(place + 1)

    def merged(left: str, operator: str, right: str) -> str:
        nonlocal keys
        already_selected = keys.endswith(left)
        keys += ("" if already_selected else left) + _KEY_FOR[operator] + right
        return right

    fold(parse(answer), place_key, merged)
    return keys


def pick_by_place(cards: int) -> Phrase:
    return _("[1] to [{0}] pick a card", cards)


def _zero_is_a_claim(round_: Round) -> bool:
    entry = round_.entry
    if round_.helped and not solvable(round_.hand, round_.target):
        return True  # The hint has asked for this key.
    return isinstance(entry, Merging) or entry.only_brackets


def _type(round_: Round, entry: Typed, key: str, now: int, doubled: bool) -> Round:
    if key != ENTER:
        return round_.with_entry(entry.with_character(OPERATOR_KEYS.get(key, key)))
    if not entry.bracket:
        return round_.with_entry(entry).submitted(now)
    if entry.empty and doubled:
        return round_.with_entry(Typed("(", stray_bracket=True))
    typed = entry.with_character(entry.bracket)
    if not typed.stray_bracket or typed.bracket:
        return round_.with_entry(typed)
    # This closes the stray bracket. If that makes a right answer, the player meant to submit.
    closed = round_.with_entry(Typed(typed.text))
    judged = closed.submitted(now)
    return judged if judged.ending or judged.finds != closed.finds else closed


def _merge(round_: Round, entry: Merging, key: str, now: int) -> Round:
    if key in OPERATOR_KEYS:
        return round_.with_entry(entry.with_operator(OPERATOR_KEYS[key]))
    if key == ENTER:
        return round_.with_entry(entry)
    if int(key) > len(entry.places):
        return round_.with_entry(entry)._replace(remark=pick_by_place(len(entry.places)))
    picked = entry.picked(int(key) - 1)
    after = round_.with_entry(picked)
    return after.submitted(now) if picked.finished and not entry.finished else after
