"""The main menu, and the small screens that it leads to."""

from functools import partial
from typing import Any

from pocket24 import modes
from pocket24.game.phrase import _
from pocket24.home.resuming import has_outgrown, resume, suits
from pocket24.in_game import how_to
from pocket24.in_game.mode import Mode
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import CostlyQuestion
from pocket24.scenes.last_words import last_words
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import go_to
from pocket24.scenes.pages import Pages
from pocket24.scenes.session import Session

# A player may have a game in every mode. The older ones go further down, to keep Play in reach.
_GAMES_ON_TOP = 3


def main_screen(session: Session) -> Scene:
    """The latest game to resume is number 0, so that the other items keep their numbers."""
    games = session.saves.saved_games()
    resumable = [
        Item(
            f"resume_{saved.game.name}" if index else "resume",
            _("Keep playing"),
            partial(resume, session, saved),
            saved.game.title,
        )
        for index, saved in enumerate(games)
    ]
    suited = (
        item.name
        for item, saved in zip(resumable, games, strict=True)
        if suits(session, saved.game)
    )
    items = [
        *resumable[:_GAMES_ON_TOP],
        Item("play", _("Play"), go_to("modes")),
        Item("ask", _("Solve my cards"), go_to("ask")),
        Item("records", _("Records"), go_to("records")),
        Item("players", _("Change player"), go_to("players")),
        Item("settings", _("Settings"), go_to("settings")),
        Item("how_to", _("How to play"), go_to("how_to")),
        *resumable[_GAMES_ON_TOP:],
    ]
    if session.has_hardware:
        items.append(Item("switch_off", _("Switch off"), go_to("switch_off")))
    return Menu(
        "pocket24",
        items,
        back=None,
        notes=lambda: [session.player_title],
        cursor=next(suited, "play"),
        first_number=0 if resumable else 1,
    )


def _modes_on_offer(session: Session) -> list[Mode[Any]]:
    return [mode for mode in map(modes.load, modes.NAMES) if session.today() or not mode.needs_date]


def modes_screen(session: Session) -> Scene:
    all_modes = _modes_on_offer(session)
    items = [
        Item(mode.game.name, mode.game.title, mode.match(session).offer_new) for mode in all_modes
    ]
    cursor = next(mode.game.name for mode in all_modes if not has_outgrown(session, mode.game))
    return Menu(_("Play"), items, cursor=cursor, notes=lambda: [session.player_title])


def how_to_screen(session: Session) -> Scene:
    rules = [how_to.rules_of(mode.game) for mode in _modes_on_offer(session)]
    return Pages("help", [*how_to.basics(session.settings.entry), *rules])


def switch_off_screen(session: Session) -> Scene:
    def switch_off() -> Move:
        session.switched_off = True
        return Move()

    text = last_words(session)
    return CostlyQuestion(_("Switch off?"), text, player=session.player_title, yes=switch_off)
