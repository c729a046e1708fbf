"""A player's name: a few letters, or an icon."""

from functools import partial

from pocket24.game.names import ICONS
from pocket24.game.phrase import Phrase, _
from pocket24.game.settings import PLAYERS
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.name_input import NameInput
from pocket24.scenes.navigation import BACK, close_and, go_to
from pocket24.scenes.session import Session

_ICON_TITLES = (
    *(_("Star"), _("Heart"), _("Spade"), _("Diamond")),
    *(_("Clover"), _("Smile"), _("Moon"), _("Music")),
)


def name_screen(session: Session, done: Move = BACK) -> Scene:
    """`done` is the move from this menu once there is a name, or none is wanted."""
    rename = partial(_rename, session, done)

    def icons() -> Move:
        items = [
            Item(title.english.lower(), title, partial(rename, icon), icon)
            for icon, title in zip(ICONS, _ICON_TITLES, strict=True)
        ]
        return go_to(Menu(_("Pick an icon"), items, notes=lambda: [session.player_title]))

    items = [
        Item("letters", _("Type a name"), lambda: go_to(NameInput(rename))),
        Item("icon", _("Pick an icon"), icons),
        Item("later", _("Not now"), done),
    ]
    return Menu(_("Name"), items, notes=lambda: [session.player_title])


def _rename(session: Session, done: Move, name: str) -> Move | Phrase:
    others = (player for player in PLAYERS if player != session.settings.profile)
    if any(session.saves.settings_of(player).name == name for player in others):
        return _("Someone has that")
    session.change("name", name)
    return close_and(done)
