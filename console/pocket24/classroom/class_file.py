"""A class as a JSON file. docs/class-commands.md gives the format."""

import json
from typing import Any, TypeVar

from pocket24.arithmetic.cards import HIGHEST_CARD, HIGHEST_TARGET
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.assignment.choices import CARD_COUNTS, MAX_HANDS, SheetError
from pocket24.assignment.code import code_of, read_code
from pocket24.classroom.marks import Gradebook, Mark, Pupil, check_size, tidy_name
from pocket24.game.phrase import _

FORMAT = 1
_KEY = "pocket24_class"

Value = TypeVar("Value")


def class_bytes(book: Gradebook) -> bytes:
    """It lists its hands, so it opens whole even in a release that can't deal its code."""
    places: dict[Puzzle, int] = {}
    pupils = [
        pupil._asdict()
        | {"marks": [[places.setdefault(m.puzzle, len(places)), *m[1:]] for m in pupil.marks]}
        for pupil in book.pupils
    ]
    saved = {_KEY: FORMAT, "code": book.code, "title": book.title}
    text = json.dumps(saved | {"puzzles": list(places), "pupils": pupils}, separators=(",", ":"))
    return text.encode() + b"\n"


def is_class_file(data: bytes) -> bool:
    return f'"{_KEY}"'.encode() in data[:100]


def read_class(data: bytes) -> Gradebook:
    """Raises SheetError."""
    try:
        saved = json.loads(data)
        if saved[_KEY] > FORMAT:
            raise SheetError(_("This class was saved by a newer pocket24."))
        check_size(len(saved["pupils"]))
        puzzles = dict(enumerate(_puzzle(*each) for each in saved["puzzles"]))
        code = _typed(saved["code"], str) and code_of(read_code(saved["code"]))
        book = Gradebook(code, tidy_name(_typed(saved["title"], str)))
        return book.with_pupils([_pupil(each, puzzles) for each in saved["pupils"]])
    except SheetError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError):
        raise SheetError(_("This is not a saved class, or it is damaged.")) from None


def _puzzle(hand: list[int], target: int, whole: bool, subset: bool) -> Puzzle:
    _within(len(hand), 2, max(CARD_COUNTS))
    cards = tuple(_within(card, 1, HIGHEST_CARD) for card in hand)
    target = _within(target, 1, HIGHEST_TARGET)
    return Puzzle(cards, target, _typed(whole, bool), _typed(subset, bool))


def _pupil(saved: Any, puzzles: dict[int, Puzzle]) -> Pupil:
    _within(len(saved["marks"]), 1, MAX_HANDS)
    marks = []
    for place, verdict, seconds in saved["marks"]:
        if not _typed(verdict, str).isidentifier():
            raise ValueError
        marks.append(Mark(puzzles[place], verdict, _number_or_none(seconds)))
    return Pupil(
        tidy_name(_typed(saved["name"], str)),
        tuple(marks),
        _number_or_none(saved["version"]),
        _typed(saved["receipt"], str),
        _typed(saved["replayed"], bool),
    )


def _number_or_none(value: object) -> int | None:
    return None if value is None else _within(value, 0, 99_999)


def _within(value: object, lowest: int, highest: int) -> int:
    if not lowest <= (number := _typed(value, int)) <= highest:
        raise ValueError
    return number


def _typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError
    return value
