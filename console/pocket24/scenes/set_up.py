"""The choices that some modes need before the first hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pocket24.game.modes import sprint
from pocket24.game.modes.base import Game
from pocket24.game.modes.duel import RIVALS, Duel
from pocket24.game.modes.practice import GRADE_TITLES, Practice
from pocket24.game.phrase import Phrase, _
from pocket24.game.records import Notice
from pocket24.game.settings import CHOICES
from pocket24.scenes.base import Next, Scene
from pocket24.scenes.dialogs import Digits, Message
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.session import Session
from pocket24.scenes.settings import cycle

Begin = Callable[[Game], Scene]


def set_up(session: Session, game: Game, begin: Begin, back: Next) -> Scene:
    match game:
        case Duel():
            return _choose_rival(game, begin, back)
        case Practice():
            return _practice_menu(session, begin, back)
        case sprint.Sprint():
            return _ask_for_code(game, begin, back)
    return begin(game)


def _choose_rival(duel: Duel, begin: Begin, back: Next) -> Scene:
    items = [
        Item(rival.title, partial(begin, replace(duel, rival=name)))
        for name, rival in RIVALS.items()
    ]
    return Menu(_("How strong shall I be?"), lambda: items, back)


def _ask_for_code(game: sprint.Sprint, begin: Begin, back: Next) -> Scene:
    def accept(code: str) -> Scene | Phrase:
        if len(code) < sprint.CODE_LENGTH:
            return _("A code has 6 digits")
        return begin(replace(game, code=code)) if sprint.is_code(code) else _("Check the code")

    return Digits(
        _("Game code"),
        _("Share it, or type another"),
        offered=game.code,
        length=sprint.CODE_LENGTH,
        accept=accept,
        back=back,
        shown_as=sprint.spaced,
    )


def _practice_menu(session: Session, begin: Begin, back: Next) -> Scene:
    def start() -> Scene:
        game = Practice.new(session.new_seed(), session.settings)
        if game.reachable:
            return begin(game)
        text = _("Cards up to {0} hardly ever make {1}. Change one.", game.highest, game.target)
        return Message(Notice(_("Out of reach"), text), lambda: menu)

    def number(label: Phrase, name: str) -> Item:
        value = str(getattr(session.settings, name))
        return Item(label, lambda: _ask_for_setting(session, label, name, menu), value)

    def items() -> list[Item]:
        grade = GRADE_TITLES[session.settings.practice_grade]
        return [
            Item(_("Start"), start),
            Item(_("Difficulty"), lambda: cycle(session, "practice_grade"), grade),
            number(_("Highest card"), "practice_highest"),
            number(_("Target"), "practice_target"),
        ]

    menu: Menu = Menu(Practice.title, items, back)
    return menu


def _ask_for_setting(session: Session, title: Phrase, name: str, menu: Scene) -> Scene:
    allowed = CHOICES[name]

    def accept(digits: str) -> Scene | Phrase:
        if int(digits) not in allowed:
            return _("Only {0} to {1}", allowed[0], allowed[-1])
        session.change(name, int(digits))
        return menu

    return Digits(
        title,
        _("Type {0} to {1}", allowed[0], allowed[-1]),
        offered=str(getattr(session.settings, name)),
        length=len(str(allowed[-1])) + 1,
        accept=accept,
        back=lambda: menu,
    )
