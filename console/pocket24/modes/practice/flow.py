"""Practice's screens are the usual ones. Its missed hands may be of several sizes."""

from pocket24.arithmetic.cards import Hand
from pocket24.game.record_key import record_key_from
from pocket24.game.round import Round
from pocket24.in_game.match import Match
from pocket24.modes.practice.rules import AUTO, EASY, Practice, variant_of
from pocket24.scenes.base import Move


class PracticeMatch(Match[Practice]):
    def set_up(self) -> Move:
        self._keep_the_old_default()
        return super().set_up()

    def start(self) -> Move:
        self._keep_the_old_default()
        return super().start()

    def deal(self, game: Practice) -> Round:
        def review(target: int, highest: int) -> list[Hand]:
            due = self.saves.due_for_review
            return [hand for size in game.sizes for hand in due(target, highest, size)]

        return game.deal(review)

    def _keep_the_old_default(self) -> None:
        """Easy was once the default, and so is not stored for those who played it unchanged."""
        if "practice_grade" in self.session.settings.chosen:
            return
        played = [record_key_from(t.rules) for t in self.saves.tallies() if t.mode == Practice.name]
        played += [s.game.rules for s in self.saves.saved_games() if isinstance(s.game, Practice)]
        if any(rules.variant != variant_of(AUTO) for rules in played):
            self.session.change("practice_grade", EASY)
