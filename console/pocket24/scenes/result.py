"""The end of a hand with its solutions, and the end of a game."""

from collections.abc import Callable, Sequence

from pocket24.arithmetic.solution import Solution
from pocket24.game.modes.base import Game
from pocket24.game.phrase import Phrase, Text, _, seconds_text
from pocket24.game.round import Round
from pocket24.scenes.base import CHOOSE, DOWN, RETURN, UP, Next, Report, Scene
from pocket24.scenes.play import game_report, round_report
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cards import card_face, draw_card
from pocket24.ui.sprite import Sprite


class Solutions(Scene):
    """Pages through the solutions with their steps, or shows the cards that have none."""

    name = "result"

    def __init__(
        self,
        heading: Sequence[Text],
        solutions: Sequence[Solution],
        *,
        faces: Sequence[Sprite],
        target: int,
        then: Next,
        escape: Callable[[Scene], Scene],
        escape_legend: str,
        facts: Report,
    ) -> None:
        self._heading, self._solutions = heading, solutions
        self._faces, self._target, self._facts = faces, target, facts
        self._then, self._escape, self._escape_legend = then, escape, escape_legend
        self._index = 0

    def press(self, key: str, now: int) -> Scene:
        if self.just_shown(now):
            return self
        if key in (UP, DOWN) and self._solutions:
            self._index = (self._index + (1 if key == DOWN else -1)) % len(self._solutions)
        if key == RETURN:
            return self._escape(self)
        return self._then() if key == CHOOSE else self

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, *self._heading)
        if self._solutions:
            widgets.worked_solution(canvas, self._solutions[self._index])
        else:
            for place, face in enumerate(self._faces):
                draw_card(canvas, place, face)
            none = _("No way to make {0}", self._target)
            widgets.caption(canvas, none)
        position = widgets.position(self._index, len(self._solutions))
        widgets.legend(canvas, position, [self._escape_legend, widgets.NEXT])

    def report(self, now: int) -> Report:
        shown = self._solutions[self._index].text if self._solutions else None
        return self._facts | {"solution": shown, "solutions": len(self._solutions)}


def round_result(
    before: Game, after: Game, round_: Round, *, then: Next, pause: Callable[[Scene], Scene]
) -> Scene:
    own, others = [find.answer for find in reversed(round_.finds)], round_.unfound()
    return Solutions(
        [_headline(before, after, round_), *after.badges()],
        [*own, *others] if round_.right else [*others, *own],
        faces=[card_face(card) for card in round_.cards],
        target=round_.target,
        then=then,
        escape=pause,
        escape_legend=widgets.PAUSE,
        facts=round_report(after, round_, 0),
    )


def _headline(before: Game, after: Game, round_: Round) -> Phrase:
    level = after.standing().get("level")
    if level != before.standing().get("level"):
        return _("✓ Level {0}!", level)
    if round_.right and round_.helped:
        return _("✓ With a hint")
    if round_.right:
        return _("✓ Right! {0}", seconds_text(round_.spent_ms))
    if round_.finds:
        return _("You found {0} of {1}", len(round_.finds), round_.wanted)
    if round_.ending == "skipped":
        return _("Skipped")
    return _("✗ Time's up") if round_.ending == "timeout" else _("✗ There is a way")


class Over(Scene):
    name = "over"

    def __init__(self, game: Game, best: int | None, *, again: Next, home: Next) -> None:
        self._game, self._best = game, best
        self._ways_on = {CHOOSE: again, RETURN: home}

    def press(self, key: str, now: int) -> Scene:
        return self if self.just_shown(now) or key not in self._ways_on else self._ways_on[key]()

    def draw(self, canvas: Canvas, now: int) -> None:
        heading, figure, line = self._game.outcome()
        if self._best is not None and self._best == self._game.record:
            line = _("★ Your best! ★")
        elif self._best is not None:
            line = _("Best {0}", self._game.record_text(self._best))
        widgets.header(canvas, heading)
        widgets.figure(canvas, 21 if line else 27, figure)
        canvas.text(widgets.CENTRE, 38, line, "centre")
        widgets.worded_legend(canvas, _("[*] Menu"), _("[#] Play again"))

    def report(self, now: int) -> Report:
        return game_report(self._game)
