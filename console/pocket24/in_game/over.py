"""The end of a game."""

from collections.abc import Callable

from pocket24.game.game import Game
from pocket24.game.phrase import Text, _
from pocket24.in_game.reports import game_report
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Report, Scene
from pocket24.scenes.navigation import Move, start_over
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


class Over(Scene):
    """`best` is the player's record under the same rules, with this game counted."""

    name = "over"
    unasked = True

    def __init__(
        self, game: Game, best: int | None, *, player: Text, again: Callable[[], Move]
    ) -> None:
        self._game, self._best, self._player, self._again = game, best, player, again

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return self._again() if meaning.kind == "submit" else start_over()

    def draw(self, canvas: Canvas, now: int) -> None:
        heading, figure, line = self._game.outcome()
        if self._best is not None and self._best == self._game.record:
            line = _("★ Your best! ★")
        elif self._best is not None and not line:
            line = _("Best {0}", self._game.record_text(self._best))
        widgets.header(canvas, heading, self._player)
        widgets.figure(canvas, 21 if line else 27, figure)
        canvas.text(widgets.CENTRE, 38, line, "centre")
        widgets.worded_legend(canvas, _("[*] Menu"), _("[#] Play again"))

    def report(self, now: int) -> Report:
        return game_report(self._game)
