"""The answers that the player has given to the hand in play."""

from functools import partial

from pocket24.game.phrase import _
from pocket24.game.round import Find, Round
from pocket24.scenes.base import Scene
from pocket24.scenes.pages import Pages
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.working import worked_solution


class Finds(Pages):
    """An answer shows the cards, so the clock of the `play` below runs on."""

    def __init__(self, play: Scene, round_: Round) -> None:
        pages = [partial(_draw_find, number, find) for number, find in enumerate(round_.finds, 1)]
        super().__init__("finds", pages, reporter=play.report)
        self._play = play

    def enter(self, now: int) -> None:
        self._play.enter(now)

    def leave(self, now: int) -> None:
        self._play.leave(now)


def _draw_find(number: int, find: Find, canvas: Canvas) -> None:
    widgets.header(canvas, _("Your no. {0}", number))
    worked_solution(canvas, find.answer)
