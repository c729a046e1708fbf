"""A class's marks as a page to print, as CSV and as JSON."""

import csv
from functools import partial
from io import StringIO

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.assignment.code import read_code
from pocket24.classroom import results
from pocket24.classroom.advice import advice_for
from pocket24.classroom.marks import Gradebook, Pupil, identity, puzzle_text
from pocket24.game.phrase import _
from pocket24.game.technique_words import TITLES
from pocket24.sheet.options import check_site
from pocket24.sheet.page import facts_of
from pocket24.sheet.printing import render

# Any other verdict is a wrong answer.
_SIGNS = {None: "", "correct": "✓", "helped": "?", "unanswered": "–", "timeout": "–"}


def class_html(book: Gradebook, language: str = "en", site: str = "") -> str:
    """With the site's address, each lesson is a link. Raises SheetError."""
    check_site(site)
    hands = results.hand_scores(book)
    columns = [identity(hand.puzzle) for hand in hands]
    grid = [
        (label, pupil, pupil.right, pupil.seconds, _signs(pupil, columns))
        for label, pupil in zip(results.labels(book), book.pupils, strict=True)
    ]
    return render(
        "pocket24.classroom",
        "class.jinja",
        language,
        title=book.title or _("The class's marks"),
        code=book.code,
        facts=facts_of(read_code(book.code)) if book.code else [],
        hands=hands,
        grid=grid,
        timed=any(pupil.receipt for pupil in book.pupils),
        hardest_hands=results.hardest_hands(book),
        hardest_techniques=results.hardest_techniques(book),
        advice_for=partial(advice_for, site=site),
        puzzle_text=puzzle_text,
        titles=TITLES,
    )


def class_csv(book: Gradebook) -> str:
    """A row a pupil and a column a hand. Excel reads UTF-8 only after the byte order mark."""
    puzzles = [hand.puzzle for hand in results.hand_scores(book)]
    columns = list(map(identity, puzzles))
    text = StringIO("\N{BYTE ORDER MARK}")
    text.seek(1)
    writer = csv.writer(text)
    writer.writerow(["name", "version", "right", "of", "seconds", *map(puzzle_text, puzzles)])
    for pupil in book.pupils:
        score = pupil.version, pupil.right, len(pupil.marks), pupil.seconds
        writer.writerow([_as_text(pupil.name), *score, *_verdicts(pupil, columns)])
    return text.getvalue()


def class_json(book: Gradebook) -> dict[str, object]:
    pupils = [
        {
            "name": pupil.name,
            "right": pupil.right,
            "of": len(pupil.marks),
            "verdicts": [mark.verdict for mark in pupil.marks],
            "version": pupil.version,
            "seconds": [mark.seconds for mark in pupil.marks] if pupil.receipt else None,
            "replayed": pupil.replayed,
        }
        for pupil in book.pupils
    ]
    hands = [
        {"hand": list(puzzle.hand), "target": puzzle.target, "right": right, "of": of}
        for puzzle, right, of in results.hand_scores(book)
    ]
    return {"code": book.code or None, "pupils": pupils, "hands": hands}


def _verdicts(pupil: Pupil, columns: list[Puzzle]) -> list[str | None]:
    """None for a hand that was not on the pupil's sheet."""
    own = {identity(mark.puzzle): mark.verdict for mark in pupil.marks}
    return list(map(own.get, columns))


def _signs(pupil: Pupil, columns: list[Puzzle]) -> list[str]:
    return [_SIGNS.get(verdict, "✗") for verdict in _verdicts(pupil, columns)]


def _as_text(name: str) -> str:
    """A spreadsheet would take =A1 for a formula, 007 for a number and 1-2 for a date."""
    return name if name[:1].isalpha() or not name else f"'{name}"
