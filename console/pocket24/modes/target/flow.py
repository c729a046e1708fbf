"""Target's screens are the usual ones, but its result gives the points and then the best way."""

from pocket24.arithmetic.solver import solutions_of
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round
from pocket24.in_game.match import Match
from pocket24.in_game.reports import round_report
from pocket24.in_game.result import Labelled, Solutions, headline
from pocket24.modes.target.rules import Target, points_for
from pocket24.scenes.base import Scene


class TargetMatch(Match[Target]):
    def result(self, before: Target, after: Target, round_: Round) -> Scene:
        best = [Labelled(way, _("Best way")) for way in solutions_of(round_.puzzle)]
        own = [Labelled(find.answer, _("Yours")) for find in round_.finds if find.listed != 0]
        return Solutions(
            [_headline(before, after, round_), *after.badges()],
            [*best, *own],
            faces=(),
            target=round_.target,
            then=lambda: self.go_on(after),
            escape=self.pausing(after),
            facts=round_report(after, round_, 0),
        )


def _headline(before: Target, after: Target, round_: Round) -> Phrase:
    points = points_for(round_)
    if round_.miss:
        return _("Off by {0}: +{1}", round_.miss, points)
    if points and after.level == before.level:
        return _("✓ Exact! +{0}", points)
    return headline(before, after, round_)
