"""The end of a game."""

from collections.abc import Callable

from pocket24.game.game import Game
from pocket24.game.phrase import Text, _
from pocket24.in_game.reports import game_report
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.navigation import start_over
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
        outcome, line = self._game.outcome(), best_line(self._game, self._best)
        widgets.header(canvas, outcome.heading, self._player)
        widgets.figure(canvas, 21 if line else 27, outcome.figure)
        canvas.text(widgets.CENTRE, 38, line, "centre")
        widgets.worded_legend(canvas, _("[*] Menu"), _("[#] Play again"))

    def report(self, now: int) -> Report:
        return game_report(self._game)


def best_line(game: Game, best: int | None) -> Text:
    if best is not None and best == game.record:
        return _("★ Your best! ★")
    return game.outcome().line or ("" if best is None else _("Best {0}", game.record_text(best)))
