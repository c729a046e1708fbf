"""What each meaning does to a round."""

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import AnswerError, Flaw, fold, is_whole, parse
from pocket24.arithmetic.solver import is_solvable
from pocket24.game.entry import Merging, Style, Typed
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round
from pocket24.inputs.meanings import SUBMIT, Meaning

_ALWAYS_TAKEN = "digit", "card", "rank", "sign", "bracket", "gap", "foreign", "submit"


def takes(round_: Round, meaning: Meaning, *, brackets: bool = True) -> bool:
    """Without `brackets`, the key that is both a bracket and "submit" opens none."""
    entry = round_.entry
    match meaning:
        case ("delete", _, _):
            return round_.claiming or not entry.empty
        case ("no_solution", _, _):
            was_told = round_.helped and not is_solvable(round_.puzzle)
            return was_told or isinstance(entry, Merging) or entry.only_brackets
        case ("bracket", "", _):
            fits = "" if round_.claiming or isinstance(entry, Merging) else entry.bracket
            return fits == ")" or (fits == "(" and brackets)
        case ("rank", "1", _):  # Elsewhere an A is the keypad's plus.
            return isinstance(entry, Typed) and entry.number_is_due
    return meaning.kind in _ALWAYS_TAKEN


def after(round_: Round, meaning: Meaning, now: int) -> Round:
    """The round after a meaning that it takes, stamped `now`. One that has ended takes no more."""
    if (timed := round_.at(now)).ending:
        return timed
    entry = round_.entry
    if round_.claiming and meaning.kind == "submit":
        return round_.claimed(now)
    if meaning.kind == "delete":
        return round_.with_entry(entry if round_.claiming else entry.undone())
    try:
        if isinstance(entry, Merging):
            return _merge(round_, entry, meaning, now)
        return _type(round_, entry, meaning, now)
    except AnswerError as error:
        return round_.refused(error)


def submitted_if_only_enclosed(round_: Round, now: int) -> Round:
    """A right answer with one needless bracket round all of it is taken to be finished."""
    if not isinstance(round_.entry, Typed) or not round_.entry.is_all_in_one_bracket:
        return round_
    judged = round_.submitted(now)
    return judged if judged.ending or judged.finds != round_.finds else round_


def meanings_for(answer: str, hand: Hand, style: Style) -> list[Meaning]:
    """What enters an answer and submits it, starting from an empty entry."""
    if style == "type":
        return [*map(_typed_meaning, answer), SUBMIT]
    free: list[int | None] = list(hand)
    meanings: list[Meaning] = []

    def card(value: int) -> Meaning:
        place = free.index(value)
        free[place] = None
        return Meaning("card", str(place))

    def merged(left: Meaning, operator: str, right: Meaning) -> Meaning:
        already_selected = meanings[-1:] == [left]
        meanings.extend([left, Meaning("sign", operator), right][already_selected:])
        return right

    fold(parse(answer), card, merged)
    return meanings


def pick_by_place(cards: int) -> Phrase:
    return _("[1] to [{0}] pick a card", cards)


def _typed_meaning(character: str) -> Meaning:
    if character.isdigit():
        return Meaning("digit", character)
    return Meaning("bracket" if character in "()" else "sign", character)


def _type(round_: Round, entry: Typed, meaning: Meaning, now: int) -> Round:
    kind, value = meaning.kind, meaning.value
    if entry.after_equals is not None and kind in ("digit", "no_solution", "gap"):
        digit = {"digit": value, "no_solution": "0"}.get(kind, "")
        return round_._replace(entry=entry.with_result(digit, str(round_.target)))
    match kind:
        case "no_solution":
            return round_.about_to_claim()
        case "submit" if entry.empty:
            return round_
        case "submit":
            # A typed = may be one step of some working, so it never settles for a near answer.
            judged = round_.submitted(now, settling=not value)
            if value == "=" and isinstance(judged.entry, Typed):
                return judged._replace(entry=judged.entry._replace(after_equals=""))
            return judged
        case "card":
            return round_.with_entry(entry.with_card(round_.hand, int(value)))
        case "rank":
            return round_.with_entry(entry.with_number(value))
        case "gap" if not value:
            return round_._replace(entry=entry.with_gap())
        case "gap" | "foreign":
            return round_.with_entry(entry.with_character("?"))._replace(
                remark=_("Only cards and signs")
            )
        case "bracket" if not value:
            return round_.with_entry(entry.with_character(entry.bracket))
        case _:
            return round_.with_entry(entry.with_character(value))


def _merge(round_: Round, entry: Merging, meaning: Meaning, now: int) -> Round:
    kind, value = meaning.kind, meaning.value
    if kind == "sign":
        return round_.with_entry(entry.with_operator(value))
    if kind == "submit" and round_.subset and entry.pile:
        return round_.with_entry(entry._replace(operator="")).submitted(now, settling=not value)
    if kind in ("submit", "gap"):
        return round_
    if kind == "no_solution" and (round_.remark or not _ends_a_value(round_.hand, entry)):
        return round_.about_to_claim()
    place = int(value) - (kind == "digit") if kind in ("card", "digit") else -1
    if not 0 <= place < len(entry.places):
        return round_.with_entry(entry)._replace(remark=pick_by_place(len(entry.places)))
    picked = entry.picked(place)
    merged = round_.with_entry(picked)
    if not picked.pile or picked.merges == entry.merges:
        return merged
    made = picked.pile.value
    if round_.whole and not is_whole(made):
        raise AnswerError(Flaw.NOT_WHOLE, str(made))
    is_an_answer = picked.finished or (round_.subset and made == round_.target)
    return merged.submitted(now) if is_an_answer and not round_.is_near(made) else merged


def _ends_a_value(hand: Hand, entry: Merging) -> bool:
    """Whether a 0 now would spell a card, as in 10, for someone who types values and not places."""
    if entry.selected is None or entry.operator:
        return False
    return (entry.selected + 1) * 10 in (10, *hand)
