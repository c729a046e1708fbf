"""Choosing who plays."""

from functools import partial

from pocket24.game.phrase import _
from pocket24.game.settings import PLAYERS
from pocket24.home.naming import name_screen
from pocket24.home.resuming import offer_to_resume
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.menu import Item
from pocket24.scenes.navigation import go_to, start_over
from pocket24.scenes.player_menu import PlayerMenu
from pocket24.scenes.session import Session


def who_is_playing(session: Session) -> Scene:
    """At power-on: only the players in use, and a way to the rest."""
    items = [_item(session, player, in_use=True) for player in session.saves.players_in_use()]
    if len(items) < len(PLAYERS):
        items.append(Item("someone_else", _("Someone else"), go_to("players")))
    menu = _menu(session, items)
    menu.unasked = True
    return menu


def players_screen(session: Session) -> Scene:
    in_use = session.saves.players_in_use()
    return _menu(session, [_item(session, player, in_use=player in in_use) for player in PLAYERS])


def _menu(session: Session, items: list[Item]) -> Scene:
    return PlayerMenu(session, _("Who is playing?"), items, cursor=session.settings.profile)


def _item(session: Session, player: int, *, in_use: bool) -> Item:
    choose = partial(_choose, session, player, in_use)
    return Item(f"player_{player}", session.title_of(player), choose, "" if in_use else _("new"))


def _choose(session: Session, player: int, in_use: bool) -> Move:
    session.hand_over_to(player)
    return offer_to_resume(session) if in_use else go_to(name_screen(session, start_over()))
