"""A duel's screens: the choice of rival, and after each of the player's hands the machine's."""

from dataclasses import replace
from functools import partial

from pocket24.arithmetic.cards import Hand
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import Phrase, _
from pocket24.in_game.hand_input import HandInput
from pocket24.in_game.match import Match
from pocket24.in_game.reports import game_report
from pocket24.modes.duel.bout import BoutResult, Thinking
from pocket24.modes.duel.rules import RIVALS, Duel, Posed
from pocket24.scenes.base import Scene
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import Move, start_over


def choose_rival(match: Match[Duel]) -> Scene:
    duel = match.new_game()
    items = [
        Item(name, rival.title, partial(match.begin, replace(duel, rival=name)))
        for name, rival in RIVALS.items()
    ]
    return Menu(_("How strong?"), items, notes=lambda: [match.session.player_title])


class DuelMatch(Match[Duel]):
    def next_scene(self, game: Duel, kept: OpenHand | None) -> Scene:
        if not game.posing:
            return super().next_scene(game, kept)

        def accept(hand: Hand) -> Move | Phrase:
            return game.objection_to(hand) or self._machines_turn(game, hand)

        return HandInput(
            self.session,
            [_("Set me a hard hand"), *game.badges()],
            highest=game.highest,
            accept=accept,
            escape=self.pausing(game),
            facts=game_report(game),
        )

    def _machines_turn(self, duel: Duel, hand: Hand) -> Move:
        after = duel.after_posing(hand, remembered=hand in self.saves.progress(Posed))
        with self.saves.one_write():
            self.saves.save(after)
            self.saves.update_progress(Posed, lambda posed: posed.with_hand(hand))

        def verdict() -> Move:
            result = BoutResult(
                duel, after, hand, then=lambda: self.go_on(after), escape=self.pausing(after)
            )
            self.session.play("right" if result.won else "wrong")
            return start_over(result)

        return start_over(Thinking(duel, after, hand, verdict))
