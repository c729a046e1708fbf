"""The choice of language."""

from functools import partial

from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import _
from pocket24.home.no_font import NO_FONT
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import BACK, Action, close_and, go_to
from pocket24.scenes.session import Session
from pocket24.ui.language import translate

_MOST_TITLES = 3


def language_screen(session: Session, then: Action | None = None) -> Scene:
    def choose(code: str) -> Move:
        if not session.can_show(code):
            return go_to(Message(NO_FONT))
        session.change("language", code)
        return close_and(then) if then else BACK

    items = [
        Item(
            code,
            language.own_name if session.can_show(code) else language.english_name,
            partial(choose, code),
        )
        for code, language in LANGUAGES.items()
    ]
    titles = [translate(_("Language"), code) for code in LANGUAGES if session.can_show(code)]
    title, follows_the_title = "  ".join(titles[:_MOST_TITLES]), then is not None
    return Menu(title, items, cursor=session.language, name="language", unasked=follows_the_title)
