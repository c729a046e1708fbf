"""After a Sprint: its time is ranked, and its code is offered to the next player."""

from dataclasses import replace
from functools import partial

from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.game.settings import PLAYERS
from pocket24.modes.sprint.ranking import SprintOver, ranking, record_time
from pocket24.modes.sprint.rules import Sprint
from pocket24.scenes.base import Scene
from pocket24.scenes.match import Match
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import Move, go_to
from pocket24.scenes.reports import game_report


class SprintMatch(Match[Sprint]):
    # The code to offer in place of a new one.
    _passed_on: str | None = None

    def new_game(self) -> Sprint:
        game = super().new_game()
        return replace(game, code=self._passed_on or game.code)

    def record(self, after: Sprint, round_: Round) -> None:
        super().record(after, round_)
        record_time(self.saves, after)

    def over(self, game: Sprint) -> Scene:
        return SprintOver(self.session, game, again=partial(self._ask_who, game, self._present))

    @property
    def _present(self) -> int:
        return self.session.settings.profile

    def _ask_who(self, game: Sprint, last: int) -> Move:
        """The players in turn from the one after the `last`, with those who have no time first."""
        times, in_use = dict(ranking(self.saves, game.code)), self.saves.players_in_use()
        players = sorted(in_use, key=lambda p: (p in times, (p - last - 1) % len(PLAYERS)))
        unused = [player for player in PLAYERS if player not in in_use]

        def item(player: int) -> Item:
            note: Text = _("new") if player in unused else ""
            note = Sprint.record_text(times[player]) if player in times else note
            play = partial(self._offer, player, game.code)
            return Item(f"player_{player}", self.session.title_of(player), play, note)

        new_code = Item("new_code", _("New code"), partial(self._offer, last, None))
        items = [*map(item, players + unused[:1]), new_code]
        return go_to(Menu(_("Who plays next?"), items, reporter=lambda now: game_report(game)))

    def _offer(self, player: int, code: str | None) -> Move:
        if player != self._present:
            self.session.change("profile", player)
        self._passed_on = code
        return self.offer_new()
