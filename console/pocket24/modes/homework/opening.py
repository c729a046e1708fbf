"""The screens before a set's first hand."""

from collections.abc import Callable
from textwrap import wrap

from pocket24.assignment.choices import SheetError
from pocket24.assignment.code import (
    LONGEST_CODE,
    SHORTEST_CODE,
    NewerCodeError,
    code_of,
    read_code,
    spaced,
)
from pocket24.assignment.draws import Draws
from pocket24.assignment.pools import pool_for
from pocket24.assignment.versions import deal_version, deal_versions, with_suits
from pocket24.game.names import ICONS
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import new_round
from pocket24.game.settings import PLAYERS
from pocket24.modes.homework.rules import Homework
from pocket24.modes.learn.example import idea_pages, in_reading_order, step_pages
from pocket24.modes.learn.hands import way_for
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.dialogs import Digits
from pocket24.scenes.name_input import NameInput
from pocket24.scenes.navigation import close_and, go_to
from pocket24.scenes.pages import Page
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

_MOST_LARGE_SIGNS = 12
_SIGNS_A_LINE = 24


class _Number(Digits):
    def draw_digits(self, canvas: Canvas, shown: str) -> None:
        """A long code is drawn small, so that all of it can be checked against the sheet."""
        if len(shown) <= _MOST_LARGE_SIGNS:
            super().draw_digits(canvas, shown)
            return
        lines = wrap(shown, _SIGNS_A_LINE)
        for y, line in zip((18, 28) if len(lines) > 1 else (24,), lines, strict=True):
            canvas.text(widgets.CENTRE, y, line, "centre")

    def report(self, now: int) -> Report:
        return {**super().report(now), "mode": Homework.name}


class _Name(NameInput):
    def report(self, now: int) -> Report:
        return {**super().report(now), "mode": Homework.name}


def checked_code(text: str) -> str | Phrase:
    """The code's digits, or what is wrong with it in a few words."""
    try:
        deal_versions(assignment := read_code(text))
    except NewerCodeError:
        return _("Needs an update")
    except SheetError:
        return _("Too few digits") if len(text) < SHORTEST_CODE else _("Check the code")
    return code_of(assignment)


def ask_for_code(session: Session, then: Callable[[str], Move]) -> Scene:
    def accept(typed: str) -> Move | Phrase:
        code = checked_code(typed)
        return code if isinstance(code, Phrase) else then(code)

    return _Number(
        _("Homework"),
        _("Type your sheet's code"),
        offered="",
        length=LONGEST_CODE,
        accept=accept,
        shown_as=spaced,
        note=session.player_title,
    )


def ask_for_version(session: Session, versions: int, then: Callable[[int], Move]) -> Scene:
    def accept(typed: str) -> Move | Phrase:
        return then(int(typed)) if 1 <= int(typed) <= versions else _("From 1 to {0}", versions)

    return _Number(
        _("Which version?"),
        _("See your sheet, or ask"),
        offered="1",
        length=len(str(versions)),
        accept=accept,
        note=session.player_title,
    )


def with_a_name(session: Session, then: Callable[[str], Move]) -> Move:
    """An icon means nothing to a teacher. A name that is typed here is kept, if it is free."""
    own, number = session.settings.name, session.settings.profile
    if own and own not in ICONS:
        return then(own)
    reminded = False

    def accept(name: str) -> Move | Phrase:
        nonlocal reminded
        if not name and not reminded:
            reminded = True
            return _("Your name, please")
        if not own and all(session.saves.settings_of(each).name != name for each in PLAYERS):
            session.change("name", name)
        return close_and(then(name or f"P{number}"))

    return go_to(_Name(accept, takes_none=True))


def opening_pages(game: Homework) -> list[Page]:
    """A lesson's example, and a warning of a time limit."""

    def time_limit(canvas: Canvas) -> None:
        hands, minutes = game.assignment.hands, game.assignment.minutes
        widgets.header(canvas, game.title, game.pupil)
        text = _("Hands: {0}\nMinutes for them all: {1}\nReady?", hands, minutes)
        widgets.paragraph(canvas, text)

    return [*_example_pages(game), *[time_limit] * bool(game.assignment.minutes)]


def _example_pages(game: Homework) -> list[Page]:
    if not (learn := game.as_learn):
        return []
    # It gives none of the set's own hands away, unless the set has all of the lesson's.
    taken = [sorted(each.puzzle.hand) for each in deal_version(game.assignment, game.version)]
    round_ = learn.deal(lambda *_rules: [])
    spare = (each.puzzle for each in pool_for(game.assignment))
    if sorted(round_.hand) in taken and (
        puzzle := next((each for each in spare if sorted(each.hand) not in taken), None)
    ):
        cards, puzzle = with_suits(puzzle, Draws(learn.seed))
        round_ = new_round(cards, game.entry).asking(puzzle)
    way = way_for(learn.lesson, round_.hand, round_.target)
    round_ = in_reading_order(round_, way)
    return [*idea_pages(learn, round_, way), *step_pages(round_, way)]
