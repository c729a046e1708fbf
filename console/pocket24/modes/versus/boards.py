"""The scoreboard after each hand, and at the end of the match."""

from collections.abc import Callable

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.techniques import method_of
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.game.technique_words import TITLES
from pocket24.in_game.over import Over
from pocket24.in_game.reports import round_report
from pocket24.in_game.result import Escape, Labelled, Solutions, labelled_solutions
from pocket24.modes.versus.pictures import draw_scores
from pocket24.modes.versus.rules import Versus, points_for
from pocket24.scenes.base import Move
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


class HandResult(Solutions):
    """The scoreboard stands where the other modes show a solution's steps."""

    def __init__(
        self,
        before: Versus,
        after: Versus,
        round_: Round,
        *,
        then: Callable[[], Move],
        escape: Escape,
    ) -> None:
        self._after, self._scorer = after, before.turn if round_.right else None
        points, solutions = points_for(round_.hand), labelled_solutions(round_)
        heading: list[Text]
        if round_.ending == "wrong" and round_.remark:
            heading = [_("✗ {0}", round_.remark)]
        elif self._scorer is None:
            heading = [_("✗ Trick: {0}", TITLES[method_of(solutions[0].solution).technique])]
        else:
            heading = [_("✓ {0} +{1}", before.title_of(self._scorer), points), before.stage]
        super().__init__(
            heading,
            solutions,
            faces=(),
            target=round_.target,
            then=then,
            escape=escape,
            facts=round_report(after, round_, 0) | {"points": points},
        )

    def draw_solution(self, canvas: Canvas, labelled: Labelled) -> None:
        canvas.text(widgets.CENTRE, 16, f"{typeset(labelled.solution.text)} = 24", "centre")
        draw_scores(canvas, self._after, 41, [self._scorer])


class MatchOver(Over):
    def __init__(self, game: Versus, *, again: Callable[[], Move]) -> None:
        super().__init__(game, None, player="", again=again)
        self._match = game

    def draw(self, canvas: Canvas, now: int) -> None:
        game = self._match
        widgets.header(canvas, _("★ {0} wins! ★", game.title_of(game.leaders[0])))
        draw_scores(canvas, game, 34, game.leaders)
        widgets.worded_legend(canvas, _("[*] Menu"), _("[#] Rematch"))
