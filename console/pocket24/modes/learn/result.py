"""The end of a lesson's hand."""

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solution import Solution, Step
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round
from pocket24.in_game.result import Labelled, Solutions, headline
from pocket24.modes.learn.hands import follows, own_way
from pocket24.modes.learn.rules import Learn
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded


class LessonResult(Solutions):
    """If there are two ways, the first page has both, and the second the lesson's steps."""

    def draw_solution(self, canvas: Canvas, labelled: Labelled) -> None:
        steps = labelled.solution.steps
        if len(self._solutions) > 1 and labelled is self._solutions[0]:
            self._draw_both(canvas, *(way.solution for way in self._solutions))
        elif len(steps) == 1:
            _draw_in_cards(canvas, steps[0])
        else:
            super().draw_solution(canvas, labelled)

    def _draw_both(self, canvas: Canvas, own: Solution, lessons: Solution) -> None:
        canvas.text(widgets.CENTRE, 16, self._sum(own), "centre")
        canvas.invert(0, 16, rounded(WIDTH, 11))
        canvas.text(widgets.CENTRE, 30, _("The lesson's way:"), "centre")
        canvas.text(widgets.CENTRE, 42, self._sum(lessons), "centre")

    def _sum(self, solution: Solution) -> str:
        return f"{typeset(solution.text)} = {self._target}"


def ways_to_show(game: Learn, round_: Round, way: Solution | None) -> list[Labelled]:
    """The player's, the lesson's, or both if they differ."""
    own = [Labelled(find.answer) for find in round_.finds]
    if way is None or (own and follows(game.lesson, own[0].solution)):
        return own
    if not own_way(game.lesson, round_.hand, round_.target):  # An easier hand, from another lesson.
        return own or [Labelled(way)]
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


def _draw_in_cards(canvas: Canvas, step: Step) -> None:
    """A sum of two cards, with its answer as a third."""
    left, right, made = (
        cards.value_face(value, cards.TALL) for value in (step.left, step.right, step.value)
    )
    for x, face in (2, left), (49, right), (96, cards.selected(made)):
        canvas.stamp(x, cards.CARDS_TOP, face)
    for x, sign in (40, typeset(step.operator)), (87, "="):
        canvas.text(x, 24, sign, "centre")
    widgets.caption(canvas, str(step))
