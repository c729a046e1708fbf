"""The end of a lesson's hand."""

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solution import Solution
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round
from pocket24.modes.learn.hands import follows
from pocket24.modes.learn.rules import Learn
from pocket24.scenes.result import Labelled, Solutions, headline
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded


class TwoWays(Solutions):
    """The player's way and the lesson's on one page. The next page has the lesson's steps."""

    def draw_solution(self, canvas: Canvas, labelled: Labelled) -> None:
        own, lessons = self._solutions
        if labelled is not own:
            super().draw_solution(canvas, labelled)
            return
        canvas.text(widgets.CENTRE, 16, self._sum(own.solution), "centre")
        canvas.invert(0, 16, rounded(WIDTH, 11))
        canvas.text(widgets.CENTRE, 30, _("The lesson's way:"), "centre")
        canvas.text(widgets.CENTRE, 42, self._sum(lessons.solution), "centre")

    def _sum(self, solution: Solution) -> str:
        return f"{typeset(solution.text)} = {self._target}"


def ways_to_show(game: Learn, round_: Round, way: Solution | None) -> list[Labelled]:
    """The player's, the lesson's, or both if they differ."""
    own = [Labelled(find.answer) for find in round_.finds]
    if way is None or (own and follows(game.lesson, own[0].solution)):
        return own
    return [*own, Labelled(way, "" if game.lesson.bluffs else game.lesson.title)]


def heading(before: Learn, after: Learn, round_: Round) -> list[Text]:
    so_far = (before if before.testing else after).badges()[-1]
    return [_cheer(before, round_) or headline(before, after, round_), so_far]


def _cheer(game: Learn, round_: Round) -> Phrase | None:
    """A lesson has no clock, so it shows no time."""
    if round_.right and game.stage == "example":
        return _("✓ You did it!")
    cheers = _("✓ Well done!"), _("✓ Yes! Again!"), _("✓ Brilliant!")
    return cheers[game.stars % len(cheers)] if round_.earned else None
