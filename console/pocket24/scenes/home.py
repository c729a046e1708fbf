"""Which screen follows which outside a game: the opening and the main menus."""

from functools import partial

from pocket24.game.modes import MODES
from pocket24.game.modes.base import Game
from pocket24.game.phrase import _
from pocket24.scenes import how_to
from pocket24.scenes.base import Scene
from pocket24.scenes.dialogs import Confirm, Message, Title
from pocket24.scenes.match import Match
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.pages import Pages
from pocket24.scenes.play import game_report
from pocket24.scenes.pose import ask
from pocket24.scenes.records import records
from pocket24.scenes.session import Session
from pocket24.scenes.set_up import set_up
from pocket24.scenes.settings import NO_FONT, language_menu, settings_menu


class Home:
    def __init__(self, session: Session) -> None:
        self._session, self._saves = session, session.saves
        self._match = Match(session, partial(self._main_menu, 0), self._set_up)

    def opening(self, start: str | None) -> Scene:
        """The first scene. `start` names a mode, "ask" or "resume", and skips all before it."""
        if start in MODES:
            return self._match.begin(self._new(MODES[start]))
        if start == "ask":
            return ask(self._session, self._main_menu)
        if start == "resume":
            return self._match.resume()
        title = Title(self._welcome)
        notice = self._saves.take_notice() or (NO_FONT if self._session.lacks_font else None)
        return Message(notice, lambda: title) if notice else title

    def _welcome(self) -> Scene:
        if not self._session.settings.language:
            return language_menu(self._session, self._offer_to_resume)
        return self._offer_to_resume()

    def _offer_to_resume(self) -> Scene:
        game = self._saves.game
        if game is None:
            return self._main_menu()
        return Confirm(
            _("Go on with your game?"),
            _("{0}\n{1}", game.title, "  ".join(map(str, game.badges()))),
            yes=self._match.resume,
            no=self._main_menu,
            reporter=lambda now: game_report(game),
        )

    def _main_menu(self, number: int = 1) -> Scene:
        """The items keep their numbers, because a game to resume is number 0."""
        session, game = self._session, self._saves.game
        items = [
            Item(_("I solve"), self._modes_menu),
            Item(_("I ask"), lambda: ask(session, partial(self._main_menu, 2))),
            Item(_("Records"), lambda: records(self._saves, partial(self._main_menu, 3))),
            Item(_("Settings"), lambda: settings_menu(session, partial(self._main_menu, 4))),
            Item(_("How to play"), self._how_to_play),
            Item(_("Switch off"), self._confirm_switching_off),
        ]
        first = 0 if game else 1
        if game:
            items.insert(0, Item(_("Resume"), self._match.resume, game.title))
        notes = [_("Player {0}", session.settings.profile)]
        cursor = max(number - first, 0)
        return Menu("pocket24", lambda: items, None, notes=notes, cursor=cursor, first_number=first)

    def _modes_menu(self, chosen: type[Game] | None = None) -> Scene:
        modes = list(MODES.values())
        items = [Item(mode.title, partial(self._choose, mode)) for mode in modes]
        cursor = modes.index(chosen) if chosen else 0
        return Menu(_("I solve"), lambda: items, self._main_menu, cursor=cursor)

    def _choose(self, mode: type[Game]) -> Scene:
        saved = self._saves.game
        if saved is None or saved.endless or not saved.rounds:
            return self._teach(mode)
        return Confirm(
            _("Start a new game?"),
            _("Your {0} game\nwill be lost.", saved.title),
            yes=partial(self._teach, mode),
            no=partial(self._main_menu, 0),
        )

    def _teach(self, mode: type[Game]) -> Scene:
        """A player sees the pages for an entry style, and the page for a mode, once."""
        style, taught = self._session.settings.entry, set(self._session.settings.taught.split())
        pages = [] if style in taught else how_to.basics(style)
        if mode.name not in taught:
            pages.append(how_to.rules_of(mode))

        def learnt() -> Scene:
            self._session.change("taught", " ".join(sorted(taught | {style, mode.name})))
            return self._set_up(mode)

        if not pages:
            return self._set_up(mode)
        return Pages("help", pages, then=learnt, back=partial(self._modes_menu, mode))

    def _set_up(self, mode: type[Game]) -> Scene:
        back = partial(self._modes_menu, mode)
        return set_up(self._session, self._new(mode), self._match.begin, back)

    def _new(self, mode: type[Game]) -> Game:
        return mode.new(self._session.new_seed(), self._session.settings)

    def _how_to_play(self) -> Scene:
        pages = [
            *how_to.basics(self._session.settings.entry),
            *map(how_to.rules_of, MODES.values()),
        ]
        back = partial(self._main_menu, 5)
        return Pages("help", pages, then=back, back=back)

    def _confirm_switching_off(self) -> Scene:
        def switch_off() -> Scene:
            self._session.switched_off = True
            return self._main_menu()

        text = _("When the screen is dark, count to 20, then unplug me.")
        return Confirm(_("Switch off?"), text, yes=switch_off, no=partial(self._main_menu, 6))
