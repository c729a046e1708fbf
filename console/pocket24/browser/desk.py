"""The teacher's desk. The page holds each class as the text of its file, and passes it back here.

Every function takes the page's language first. Where it can't do its job, it gives a `refusal`.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec

from pocket24.assignment.choices import SheetError
from pocket24.assignment.code import code_of, link_to, read_code, spaced
from pocket24.assignment.versions import deal_versions
from pocket24.browser.desk_words import WORDS
from pocket24.browser.sheet_form import order_from
from pocket24.classroom import results
from pocket24.classroom.class_file import class_bytes, read_class
from pocket24.classroom.collecting import take_file, take_receipts
from pocket24.classroom.exports import class_csv, class_html
from pocket24.classroom.marks import Gradebook, Taken, tidy_name
from pocket24.game.phrase import Text, _, stopwatch_text
from pocket24.sheet.options import LONGEST_TITLE, SheetOptions
from pocket24.sheet.page import facts_of, sheet_html
from pocket24.sheet.printing import qr_svg
from pocket24.ui.language import translate

LEADERS_SHOWN = 5
_NAMES_SAID = 3

Answer = dict[str, object]
Rest = ParamSpec("Rest")


def _refusing(
    job: Callable[Concatenate[str, Rest], Answer],
) -> Callable[Concatenate[str, Rest], Answer]:
    @wraps(job)
    def answer(language: str, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Answer:
        try:
            return job(language, *args, **kwargs)
        except SheetError as error:
            return {"refusal": translate(error.phrase, language)}

    return answer


@_refusing
def new_set(language: str, query: str) -> Answer:
    """From the fields of the worksheet's form."""
    order = order_from(query)
    return _new_class(code_of(order.assignment), order.title)


@_refusing
def for_code(language: str, typed: str) -> Answer:
    """With no code, the class takes that of its first receipts."""
    return _new_class(typed.strip() and code_of(read_code(typed)), "")


@_refusing
def from_file(language: str, contents: memoryview) -> Answer:
    return _outcome(take_file(Gradebook(), bytes(contents)), language)


@_refusing
def add_file(language: str, file: str, contents: memoryview) -> Answer:
    return _outcome(take_file(_book(file), bytes(contents)), language)


@_refusing
def add_pasted(language: str, file: str, text: str) -> Answer:
    """Receipts among any text, or cells that were copied from a spreadsheet."""
    return _outcome(take_file(_book(file), text.encode(errors="replace")), language)


@_refusing
def add_scanned(language: str, file: str, text: str) -> Answer:
    taken = take_receipts(_book(file), text)
    if not (taken.added or taken.repeats or taken.refused):
        raise SheetError(_("That QR code is not a receipt."))
    return _outcome(taken, language)


@_refusing
def rename(language: str, file: str, seen: str, place: int, name: str) -> Answer:
    place = _place_now(file, seen, place)
    return {"file": _file(_book(file).renamed(place, name))}


@_refusing
def remove(language: str, file: str, seen: str, place: int) -> Answer:
    place, book = _place_now(file, seen, place), _book(file)
    said = _("Removed: {0}", results.labels(book)[place])
    return {"file": _file(book.without(place)), "said": translate(said, language)}


@_refusing
def retitle(language: str, file: str, title: str) -> Answer:
    return {"file": _file(_book(file)._replace(title=tidy_name(title)[:LONGEST_TITLE]))}


@_refusing
def heading(language: str, file: str) -> Answer:
    book = _book(file)
    facts: list[Text] = [*facts_of(read_code(book.code))] if book.code else []
    return {
        "title": book.title or translate(_("The 24 game"), language),
        "facts": " · ".join(translate(fact, language) for fact in facts),
        "code": spaced(book.code),
        "count": translate(_("Pupils: {0}", len(book.pupils)), language),
    }


@_refusing
def view(language: str, file: str, site: str) -> Answer:
    """`ClassView` in the page's desk-class.js lists the fields."""
    book = _book(file)
    assignment = read_code(book.code) if book.code else None
    link = book.code and link_to(site, book.code)
    versions = assignment.versions if assignment else 1
    about_versions = _("Each pupil types a version number, from 1 to {0}.", versions)
    return heading(language, file) | {
        "link": link,
        "qr": link and _qr_svg(link),
        "minutes": assignment and assignment.minutes,
        "versions": translate(about_versions, language) if versions > 1 else "",
        "pupils": [
            {"label": translate(label, language), "name": pupil.name}
            for label, pupil in zip(results.labels(book), book.pupils, strict=True)
        ],
        "leaders": [
            [
                translate(label, language),
                f"{pupil.right}/{len(pupil.marks)}",
                "" if pupil.seconds is None else stopwatch_text(pupil.seconds * 1000),
            ]
            # Nobody's name goes on the wall beside a nought.
            for label, pupil in results.leaders(book, LEADERS_SHOWN)
            if pupil.right
        ],
    }


@_refusing
def marks(language: str, file: str, site: str) -> Answer:
    """The page to print, and its body for the desk, whose policy allows no inline style."""
    html = class_html(_book(file), language, site)
    return {"html": html, "body": html.partition("<body>")[2].rpartition("</body>")[0]}


@_refusing
def worksheet(language: str, file: str, site: str) -> Answer:
    book = _book(file)
    title = book.title[:LONGEST_TITLE]
    return {"html": sheet_html(SheetOptions(*read_code(book.code), title, language, site))}


@_refusing
def spreadsheet(language: str, file: str) -> Answer:
    return {"contents": class_csv(_book(file)).encode()}


def _new_class(code: str, title: str) -> Answer:
    if code:
        deal_versions(read_code(code))  # Some sets ask for more hands than there are.
    return {"file": _file(Gradebook(code, tidy_name(title)))}


def _place_now(file: str, seen: str, place: int) -> int:
    """Of the pupil whom the teacher chose in `seen`. Others may have come or gone since."""
    pupil, pupils = _book(seen).pupils[place], _book(file).pupils
    if pupil not in pupils:
        raise SheetError(WORDS["changed"])
    return place if pupil in pupils[place : place + 1] else pupils.index(pupil)


def _outcome(taken: Taken, language: str) -> Answer:
    """`Outcome` in the page's desk-intake.js lists the fields."""
    few = results.labels(taken.book)[-taken.added :] if 0 < taken.added <= _NAMES_SAID else []
    said: list[Text] = []
    if taken.added or not (taken.repeats or taken.refused):
        said.append(_("New pupils: {0}", taken.added))
    if taken.repeats:
        said.append(_("Already counted: {0}", taken.repeats))
    if taken.refused:
        said.append(_("Left out: {0}", len(taken.refused)))
    return {
        "file": _file(taken.book),
        "added": taken.added,
        "said": " · ".join(translate(each, language) for each in said),
        "names": ", ".join(translate(each, language) for each in few),
        "layout": translate(taken.layout, language),
        "refused": [[translate(part, language) for part in each] for each in taken.refused],
    }


_qr_svg = lru_cache(maxsize=1)(qr_svg)


@lru_cache(maxsize=1)
def _book(file: str) -> Gradebook:
    return read_class(file.encode())


def _file(book: Gradebook) -> str:
    return class_bytes(book).decode()
