"""The screens that celebrate: a lesson's stars, and the end of the course."""

from collections.abc import Callable
from functools import cache

from pocket24.game.phrase import Text, _
from pocket24.in_game.reports import game_report
from pocket24.inputs.meanings import Meaning
from pocket24.modes.learn.lessons import LESSONS, chapter_title
from pocket24.modes.learn.rules import MOST_STARS, Learn
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.navigation import start_over
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import HEIGHT, Sprite, from_art

# The stars light up one after another.
STAR_MS = 250
_STAR_PITCH, _STARS_TOP = 30, 18
_LEFT_HALF_OF_A_STAR = """
..........#
..........#
.........##
.........##
........###
........###
.......####
###########
.##########
..#########
...########
....#######
.....######
.....######
....#######
....#######
....#####..
...####....
...##......
"""


class Passed(Scene):
    name = "stars"
    unasked = True

    def __init__(self, game: Learn, *, then: Callable[[], Move], back: Callable[[], Move]) -> None:
        self._game, self._then, self._back = game, then, back

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return self._then() if meaning.kind == "submit" else self._back()

    def wake_at(self, now: int) -> int | None:
        lit = self._lit(now)
        return self.shown_at + lit * STAR_MS if lit < self._game.stars else None

    def draw(self, canvas: Canvas, now: int) -> None:
        heading, caption, legend = self.words()
        widgets.header(canvas, *heading)
        for place in range(MOST_STARS):
            star = _star(lit=place < self._lit(now))
            left = widgets.CENTRE + (place - 1) * _STAR_PITCH - star.width // 2
            canvas.stamp(left, _STARS_TOP, star)
        canvas.text(widgets.CENTRE, 40, caption, "centre")
        widgets.worded_legend(canvas, *legend)

    def words(self) -> tuple[list[Text], Text, tuple[Text, Text]]:
        """The header, the line under the stars, and the legend."""
        game = self._game
        title = chapter_title(game.number) if game.testing else game.lesson.title
        caption = _("You passed the test!") if game.testing else _("Lesson {0} done!", game.number)
        return [title], caption, (_("[*] Map"), _("[#] Next lesson"))

    def report(self, now: int) -> Report:
        return game_report(self._game)

    def _lit(self, now: int) -> int:
        return min(max(now - self.shown_at, 0) // STAR_MS + 1, self._game.stars)


class Finished(Passed):
    """`total` counts the player's stars in all lessons."""

    name = "over"

    def __init__(self, game: Learn, total: int, player: Text) -> None:
        super().__init__(game, then=lambda: start_over("modes"), back=start_over)
        self._total, self._player = total, player

    def words(self) -> tuple[list[Text], Text, tuple[Text, Text]]:
        caption = _("You have {0} of {1} ★", self._total, len(LESSONS) * MOST_STARS)
        return [_("24 master!"), self._player], caption, (_("[*] Menu"), _("[#] Play"))


@cache
def _star(*, lit: bool) -> Sprite:
    star = from_art([row + row[-2::-1] for row in _LEFT_HALF_OF_A_STAR.split()])
    bits = star.bits
    inside = bits & bits << 1 & bits >> 1 & bits << HEIGHT & bits >> HEIGHT
    return star if lit else Sprite(bits ^ inside, star.width)
