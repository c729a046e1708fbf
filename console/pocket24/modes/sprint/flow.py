"""After a Sprint: its time is ranked, and its code is offered to the next player."""

from dataclasses import replace
from functools import partial

from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.game.settings import PLAYERS
from pocket24.in_game.match import Match
from pocket24.in_game.reports import game_report
from pocket24.modes.sprint.boards import SprintOver
from pocket24.modes.sprint.ranking import CodeBest, ranking, record_time
from pocket24.modes.sprint.rules import HANDS, CodeSeen, Sprint
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.menu import Item
from pocket24.scenes.navigation import go_to
from pocket24.scenes.player_menu import PlayerMenu


class SprintMatch(Match[Sprint]):
    # The code to offer in place of a new one.
    _passed_on: str | None = None

    def new_game(self) -> Sprint:
        game = super().new_game()
        return replace(game, code=self._passed_on or game.code)

    def begin(self, game: Sprint) -> Move:
        seen = self.saves.progress(CodeSeen, game.code).hands
        with self.saves.one_write():
            self._mark_as_seen(game)
            return super().begin(replace(game, seen_before=seen))

    def record(self, after: Sprint, round_: Round) -> None:
        has_finished = self.saves.progress(CodeBest, after.code).total_ms is not None
        is_new = after.rounds > after.seen_before and not has_finished
        super().record(after, round_ if is_new else round_.from_memory())
        self._mark_as_seen(after)
        record_time(self.saves, after)

    def over(self, game: Sprint) -> Scene:
        return SprintOver(self.session, game, again=partial(self._ask_who, game, self._present))

    def _mark_as_seen(self, game: Sprint) -> None:
        """The hands so far, and the one that comes next."""
        hands = min(game.rounds + 1, HANDS)
        self.saves.update_progress(CodeSeen, lambda old: CodeSeen(max(old.hands, hands)), game.code)

    @property
    def _present(self) -> int:
        return self.session.settings.profile

    def _ask_who(self, game: Sprint, last: int) -> Move:
        """The cursor goes round the players in use from the `last`, first to any with no time."""
        times, in_use = dict(ranking(self.saves, game.code)), self.saves.players_in_use()
        due = min({last, *in_use}, key=lambda p: (p in times, (p - last - 1) % len(PLAYERS)))

        def item(player: int) -> Item:
            note: Text = "" if player in in_use else _("new")
            note = Sprint.record_text(times[player]) if player in times else note
            play = partial(self._offer, player, game.code)
            return Item(f"player_{player}", self.session.title_of(player), play, note)

        new_code = Item("new_code", _("New code"), partial(self._offer, last, None))
        menu = PlayerMenu(
            self.session,
            _("Who plays next?"),
            [new_code, *map(item, PLAYERS)],
            first_number=0,  # So that each player's digit is their number.
            cursor=due,
            reporter=lambda now: game_report(game),
        )
        return go_to(menu)

    def _offer(self, player: int, code: str | None) -> Move:
        self.session.hand_over_to(player)
        self._passed_on = code
        return self.offer_new()
