"""The pages of Records that show a player's rating."""

from functools import partial
from itertools import pairwise

from pocket24.arithmetic.techniques import Technique
from pocket24.game.phrase import Text, _
from pocket24.game.rating import Rating
from pocket24.game.technique_words import TITLES
from pocket24.scenes.pages import Page
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import TINY
from pocket24.ui.sprite import CHEQUER, WIDTH, Sprite, block

_LEFT, _TOP, _BOTTOM = 18, 17, 45
_UNDER_THE_AXIS = 49
# The scale is in whole hundreds, so that a small wobble doesn't fill the chart.
_SCALE_STEP = 100


def rating_pages(player: Text, rating: Rating) -> list[Page]:
    pages: list[Page] = [partial(_draw_chart, player, rating)] if rating.rounds else []
    if extremes := rating.strongest_and_weakest:
        pages.append(partial(_draw_techniques, player, *extremes))
    return pages


def _draw_chart(player: Text, rating: Rating, canvas: Canvas) -> None:
    widgets.header(canvas, _("Rating {0}", rating.points), player)
    points = rating.chart if len(rating.chart) > 1 else rating.chart * 2
    low = min(points) // _SCALE_STEP * _SCALE_STEP
    high = (max(points) // _SCALE_STEP + 1) * _SCALE_STEP
    for x, y, number in (
        (_LEFT - 2, _TOP, high),
        (_LEFT - 2, _BOTTOM - 3, low),
        (WIDTH, _UNDER_THE_AXIS, rating.rounds),
    ):
        canvas.write(x, y, str(number), TINY.line(str(number)), "right")
    axes = block(1, _BOTTOM - _TOP + 2).at(0, 0) | block(WIDTH - _LEFT, 1).at(0, _BOTTOM - _TOP + 2)
    canvas.stamp(_LEFT, _TOP, Sprite(axes & CHEQUER, WIDTH - _LEFT))

    columns = WIDTH - _LEFT - 2
    heights = (_between(points, column / (columns - 1)) for column in range(columns))
    rows = [_BOTTOM - round((h - low) / (high - low) * (_BOTTOM - _TOP)) for h in heights]
    for x, (before, y) in enumerate(pairwise([rows[0], *rows]), _LEFT + 2):
        canvas.stamp(x, min(y, before + 1), block(1, max(abs(y - before), 1)))


def _between(points: tuple[int, ...], share: float) -> float:
    """The height of the line through the points, at a share of its width."""
    place = share * (len(points) - 1)
    index = min(int(place), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (place - index)


def _draw_techniques(
    player: Text, strongest: Technique, weakest: Technique, canvas: Canvas
) -> None:
    widgets.header(canvas, _("Techniques"), player)
    widgets.row(canvas, 22, _("Strongest"), TITLES[strongest])
    widgets.row(canvas, 37, _("Weakest"), TITLES[weakest])
