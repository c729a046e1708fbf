"""The answers that the player has given to the hand in play."""

from collections.abc import Sequence
from functools import partial

from pocket24.game.phrase import _
from pocket24.game.round import Find
from pocket24.scenes.base import Reporter, Scene
from pocket24.scenes.pages import Pages
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

FINDS_KEY = "A"


def finds_pages(finds: Sequence[Find], reporter: Reporter) -> Scene:
    pages = [partial(_draw_find, number, find) for number, find in enumerate(finds, 1)]
    return Pages("finds", pages, reporter=reporter)


def _draw_find(number: int, find: Find, canvas: Canvas) -> None:
    widgets.header(canvas, _("Your no. {0}", number))
    widgets.worked_solution(canvas, find.answer)
