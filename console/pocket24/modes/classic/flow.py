"""Classic's screens are the usual ones, with an offer of more time for whoever runs out of it."""

from dataclasses import replace

from pocket24.arithmetic.expression import typeset
from pocket24.game.phrase import Text, _, in_a_line
from pocket24.game.rating import Rating
from pocket24.game.round import Round
from pocket24.in_game.match import Match
from pocket24.in_game.over import best_line
from pocket24.modes.classic.more_time import MoreTime
from pocket24.modes.classic.rules import Classic
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.navigation import start_over


class ClassicMatch(Match[Classic]):
    def result(self, before: Classic, after: Classic, round_: Round) -> Scene:
        usual = super().result
        if not after.offers_more_time(before):
            return usual(before, after, round_)
        seconds, ways = self._longer_limit(after), round_.unfound()
        summary: Text = _("No way to make {0}", round_.target)
        if ways:
            summary = f"{typeset(ways[0].text)} = {round_.target}"
        pages = len(ways) or 1

        def take() -> Move:
            # From here on, the game and its whole score are filed under the longer limit.
            longer = replace(after, seconds=seconds)
            with self.saves.one_write():
                self.session.change("seconds", seconds)
                self.saves.save(longer)
            under = usual(before, longer, round_)
            return start_over(MoreTime(under, summary, seconds, None, pages))

        return MoreTime(usual(before, after, round_), summary, seconds, take, pages)

    def over(self, game: Classic) -> Scene:
        usual = super().over(game)
        if not game.offers_more_time(None):
            return usual
        seconds = self._longer_limit(game)
        summary = in_a_line([_("{0} points", game.score), best_line(game, self.best(game))])

        def take() -> Move:
            self.session.change("seconds", seconds)
            return start_over(MoreTime(usual, summary, seconds, None))

        return MoreTime(usual, summary, seconds, take)

    def _longer_limit(self, game: Classic) -> int:
        """Never less than what they have chosen since the game began."""
        return max(game.longer_limit(self.saves.progress(Rating)), self.session.settings.seconds)
