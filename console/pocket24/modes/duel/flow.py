"""A duel's screens: the choice of rival, and after each of the player's hands the machine's."""

from dataclasses import replace
from functools import partial

from pocket24.arithmetic.cards import Hand
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import _
from pocket24.in_game.match import Match
from pocket24.modes.duel.bout import BoutResult, Posing, Thinking
from pocket24.modes.duel.rules import RIVALS, Duel, Posed
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import start_over


def choose_rival(match: Match[Duel]) -> Scene:
    duel = match.new_game()
    items = [
        Item(name, rival.title, partial(match.begin, replace(duel, rival=name)))
        for name, rival in RIVALS.items()
    ]
    return Menu(_("How strong?"), items, notes=lambda: [match.session.player_title])


class DuelMatch(Match[Duel]):
    def next_scene(self, game: Duel, kept: OpenHand | None) -> Scene:
        if game.posed:
            return self._bout_result(game)
        if not game.posing:
            return super().next_scene(game, kept)
        return Posing(self.session, game, partial(self._machines_turn, game), self.pausing(game))

    def over(self, game: Duel) -> Scene:
        self.saves.forget_game(Duel)  # It was kept only until its winner had been shown.
        return super().over(game)

    def _machines_turn(self, duel: Duel, hand: Hand) -> Move:
        duel = replace(duel, posed=hand, remembered=hand in self.saves.progress(Posed))
        with self.saves.one_write():
            # A match counts at once, so that no pulled plug can take a loss back.
            if duel.decided().over:
                self.saves.save(duel.decided())
            self.saves.save(duel)
            self.saves.update_progress(Posed, lambda posed: posed.with_hand(hand))
        return start_over(Thinking(duel, lambda: start_over(self._bout_result(duel))))

    def _bout_result(self, duel: Duel) -> Scene:
        after = duel.decided()
        if not after.over:
            self.saves.save(after)
        result = BoutResult(duel, then=lambda: self.go_on(after), escape=self.pausing(after))
        self.session.play("right" if result.won else "wrong")
        return result
