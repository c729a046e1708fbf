"""The order of a match's screens, and what is saved between them."""

from dataclasses import replace
from functools import partial

from pocket24.game.open_hand import OpenHand, open_hand_of
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round
from pocket24.in_game.match import Match
from pocket24.in_game.pause import pause_menu
from pocket24.in_game.play import Play
from pocket24.modes.versus.boards import HandResult, MatchOver
from pocket24.modes.versus.meetings import record_meetings
from pocket24.modes.versus.race import Answering, Buzzing
from pocket24.modes.versus.rules import GUEST, Seat, Versus
from pocket24.modes.versus.seating import last_seating, remember
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import CostlyQuestion
from pocket24.scenes.menu import Item
from pocket24.scenes.navigation import go_to, start_over


class VersusMatch(Match[Versus]):
    def new_game(self) -> Versus:
        """The seats of the last match, if the present player had one of them.

        Otherwise that player sits down first, then the others in use, and then guests.
        """
        game, settings = super().new_game(), self.session.settings
        in_use = dict.fromkeys([settings.profile, *self.saves.players_in_use()])
        players = tuple(p if p in in_use else GUEST for p in last_seating(self.saves))
        if settings.profile not in players or "seats" in settings.chosen:
            players = (*in_use, *[GUEST] * len(game.seats))[: len(game.seats)]
        return self.with_names(replace(game, seats=tuple(map(Seat, players))))

    def begin(self, game: Versus) -> Move:
        with self.saves.one_write():
            remember(self.saves, tuple(seat.player for seat in game.seats))
            return super().begin(game)

    def with_names(self, game: Versus) -> Versus:
        seats = (
            seat._replace(name=self.saves.settings_of(seat.player).name if seat.player else "")
            for seat in game.seats
        )
        return replace(game, seats=tuple(seats))

    def next_scene(self, game: Versus, kept: OpenHand | None) -> Scene:
        game = self.with_names(game)  # One may have changed since the match was saved.
        round_ = kept.as_round() if kept else self.deal(game)
        if game.turn is None:
            return self._buzzing(game, round_, kept)
        return self._answering(game, round_, kept)

    def finish(self, game: Versus, round_: Round) -> Move:
        after = game.after(round_)
        with self.saves.one_write():
            self._save_turn(game, after, round_)
            if after.over:
                record_meetings(self.saves, after)
        self.session.play("right" if round_.right else "wrong")
        return start_over(self.result(game, after, round_))

    def result(self, before: Versus, after: Versus, round_: Round) -> Scene:
        then = partial(self.go_on, after)
        return HandResult(before, after, round_, then=then, escape=self.pausing(after))

    def over(self, game: Versus) -> Scene:
        def rematch() -> Move:
            return self.begin(game.rematch(self.session.new_seed()))

        return MatchOver(game, again=rematch)

    def _buzzing(
        self, game: Versus, round_: Round, kept: OpenHand | None, miss: Phrase | None = None
    ) -> Scene:
        def buzz(seat: int) -> Move:
            held = game.buzzed(seat)
            scene = self._answering(held, held.afresh(round_), None)
            scene.after_a_buzz(self.session.now())
            self.session.play("tick")
            return start_over(scene)

        return Buzzing(
            self.session,
            game,
            round_,
            pause=partial(self._pause, game),
            finish=partial(self.finish, game),
            buzz=buzz,
            kept=kept,
            miss=miss,
        )

    def _answering(self, game: Versus, round_: Round, kept: OpenHand | None) -> Answering:
        def finish(ended: Round) -> Move:
            if ended.right or len(game.may_buzz) == 1:
                return self.finish(game, ended)
            after = game.after_miss()
            reopened = after.afresh(ended)
            hand = open_hand_of(reopened, 0)
            self._save_turn(game, after, ended, hand)
            self.session.play("wrong")
            return start_over(self._buzzing(after, reopened, hand, _why_a_point_went(ended)))

        pause = partial(self._pause, game)
        return Answering(self.session, game, round_, pause=pause, finish=finish, kept=kept)

    def _save_turn(
        self, game: Versus, after: Versus, round_: Round, hand: OpenHand | None = None
    ) -> None:
        """The round is its holder's. Its clock began at the buzz, so it sets no time record."""
        player = None if game.turn is None else game.seats[game.turn].player or None
        self.saves.save(after, round_._replace(timed=False), hand, player)

    def _pause(self, game: Versus, play: Play) -> Move:
        """There are no hints. A skip is everyone's, unless a seat holds the hand."""
        if game.turn is None:
            who: Text = _("Everyone")
            text = _("Nobody scores.\nYou will see the answer.")
        else:
            who = game.title_of(game.turn)
            text = _("If you do,\nyou lose {0}.", game.miss_cost(play.round))

        def skip() -> Move:
            def give_up() -> Move:
                return play.finish(play.round.skipped())

            title = _("Give it up?")
            return go_to(CostlyQuestion(title, text, player=who, yes=give_up, reporter=play.report))

        heading = _("Paused") if game.turn is None else _("The clock runs on!")
        items = [Item("skip", game.skip_label, skip)]
        return go_to(pause_menu(game, play.report, own_items=items, title=heading))


def _why_a_point_went(ended: Round) -> Phrase:
    if ended.ending == "wrong" and ended.remark:
        return ended.remark
    return _("Too late: −1 point") if ended.ending == "timeout" else _("Missed: −1 point")
