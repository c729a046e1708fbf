"""The end of a hand, with its solutions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.techniques import method_of
from pocket24.game.game import Game
from pocket24.game.phrase import Phrase, Text, _, seconds_text
from pocket24.game.round import Round
from pocket24.game.technique_words import TITLES
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene, step_of
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cards import draw_faces
from pocket24.ui.sprite import Sprite
from pocket24.ui.table import draw_won_table, fits_under_the_cards
from pocket24.ui.working import worked_solution


class Labelled(NamedTuple):
    """A solution, and a few words to show beside its steps."""

    solution: Solution
    label: Text = ""


class Escape(NamedTuple):
    """What * does on a screen, and how the legend shows it."""

    legend: str
    move: Callable[[Scene], Move]


class Solutions(Scene):
    """Pages through the solutions with their steps, or shows the cards that have none.

    The `nearest` way is then a second page. The answer that `won` a round stays on its table, which
    also leaves the least of the picture to send.
    """

    name = "result"
    kinds = ("up", "down", "submit", "back")
    unasked = True

    def __init__(
        self,
        heading: Sequence[Text],
        solutions: Sequence[Labelled],
        *,
        faces: Sequence[Sprite],
        target: int,
        then: Callable[[], Move],
        escape: Escape,
        facts: Report,
        nearest: Solution | None = None,
        won: Round | None = None,
    ) -> None:
        self._heading, self._solutions = heading, solutions
        self._faces, self._target, self._facts = faces, target, facts
        self._then, self._escape = then, escape
        self._nearest, self._won, self._index = nearest, won, 0
        self._pages = len(solutions) or 1 + bool(nearest)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "back":
            return self._escape.move(self)
        if meaning.kind == "submit":
            return self._then()
        self._index = (self._index + step_of(meaning)) % self._pages
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        shows_nearest = self._index and not self._solutions
        widgets.header(canvas, *([_("The nearest way")] if shows_nearest else self._heading))
        if shows_nearest and self._nearest:
            worked_solution(canvas, self._nearest)
        elif self._won and not self._index and fits_under_the_cards(canvas, self._won):
            draw_won_table(canvas, self._won)
        elif self._solutions:
            self.draw_solution(canvas, self._solutions[self._index])
        else:
            draw_faces(canvas, self._faces)
            widgets.caption(canvas, _("No way to make {0}", self._target))
        position = widgets.position(self._index, self._pages)
        widgets.legend(canvas, position, [self._escape.legend, widgets.NEXT])

    def draw_solution(self, canvas: Canvas, labelled: Labelled) -> None:
        worked_solution(canvas, *labelled)

    def report(self, now: int) -> Report:
        shown = self._solutions[self._index].solution.text if self._solutions else None
        nearest = {"nearest": self._nearest.text} if self._nearest else {}
        return self._facts | {"solution": shown, "solutions": len(self._solutions)} | nearest


def needs_no_working(round_: Round) -> bool:
    """Whether one answer won the round, with no fraction on the way to be shown."""
    if not round_.right or not len(round_.finds) == round_.wanted == 1:
        return False
    return all(step.value.denominator == 1 for step in round_.finds[0].answer.steps)


def labelled_solutions(round_: Round) -> list[Labelled]:
    """The player's own come first if they ended the round, and otherwise last."""
    yours = _("✓ Yours") if round_.wanted > 1 else ""
    own = [Labelled(find.answer, yours) for find in reversed(round_.finds)]
    others = [Labelled(other, TITLES[method_of(other).technique]) for other in round_.unfound()]
    return [*own, *others] if round_.right else [*others, *own]


def prepare_result(round_: Round) -> None:
    """The solver remembers its last hand, so the key that ends the round need not wait for it."""
    labelled_solutions(round_)


def headline(before: Game, after: Game, round_: Round) -> Phrase:
    level_before, level = before.standing.level, after.standing.level
    if round_.right and level_before and level and level > level_before:
        return _("✓ Level {0}!", level)
    if round_.right and round_.helped:
        return _("✓ With a hint")
    if round_.right:
        return _("✓ Right! {0}", seconds_text(round_.spent_ms) if round_.timed else _("Untimed"))
    if round_.finds:
        return _("You found {0} of {1}", len(round_.finds), round_.wanted)
    if round_.ending == "skipped":
        return _("Skipped")
    return _("✗ Time's up") if round_.ending == "timeout" else _("✗ There is a way")
