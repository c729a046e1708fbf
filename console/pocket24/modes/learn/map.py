"""The map: a chapter's lessons as four cards, each with its stars."""

from collections.abc import Callable, Sequence
from functools import partial

from pocket24.game.phrase import Text
from pocket24.game.records import PlayerRecords
from pocket24.inputs.meanings import Meaning
from pocket24.modes.learn.lessons import (
    CHAPTER_LENGTH,
    LESSONS,
    chapter_of,
    chapter_title,
    lesson_at,
)
from pocket24.modes.learn.progress import Course, Stars
from pocket24.modes.learn.rules import stars_text
from pocket24.scenes.base import Move, Report, Scene, step_of
from pocket24.scenes.navigation import BACK
from pocket24.scenes.pages import Page
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE, TEXT
from pocket24.ui.sprite import Sprite, from_art, outline

_PADLOCK = ("..###..", ".#...#.", ".#...#.", "#######", "###.###", "###.###", "#######")
_NUMBER_TOP, _STARS_TOP = 3, 18


class Map(Scene):
    """`open_lesson` and `open_test` take a lesson's number. A locked lesson leads to the test."""

    name = "map"
    kinds = ("up", "down", "submit", "back")

    def __init__(
        self,
        course: Course,
        player: Text,
        cursor: int,
        *,
        open_lesson: Callable[[int], Move],
        open_test: Callable[[int], Move],
    ) -> None:
        self._course, self._player, self._cursor = course, player, cursor
        self._open_lesson, self._open_test = open_lesson, open_test

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "back":
            return BACK
        if meaning.kind in ("up", "down"):
            self._cursor = (self._cursor - 1 + step_of(meaning)) % len(LESSONS) + 1
            return None
        if meaning.kind == "item" and meaning.value != "test":
            self._cursor = self.item_names().index(meaning.value) + 1
        if meaning.value != "test" and self._course.is_open(self._cursor):
            return self._open_lesson(self._cursor)
        return self._open_test(self._cursor)

    def draw(self, canvas: Canvas, now: int) -> None:
        _draw_chapter(self._course, self._player, self._cursor, canvas, marked=True)
        for place, number in enumerate(chapter_of(self._cursor)):
            left = cards.left_of(place, CHAPTER_LENGTH)
            canvas.area(f"lesson_{number}", left, cards.CARDS_TOP, cards.CARD_WIDTH, cards.TALL)
        widgets.caption(canvas, lesson_at(self._cursor).title)
        widgets.legend(canvas, ["[A]◀", "[B]▶", "[D]▶▶"], [widgets.BACK, widgets.OK])

    def item_names(self) -> Sequence[str]:
        return [*(f"lesson_{number}" for number in range(1, len(LESSONS) + 1)), "test"]

    def report(self, now: int) -> Report:
        return {"lesson": self._cursor, "lessons": len(LESSONS)}


def record_pages(records: PlayerRecords) -> list[Page]:
    """The chapters in which the player has a star."""
    course = Course({lesson_at(each.number).name: Stars(each.stars) for each in records.lessons})
    return [
        partial(_draw_chapter, course, records.title, first, marked=False)
        for first in range(1, len(LESSONS), CHAPTER_LENGTH)
        if any(map(course.stars_of, chapter_of(first)))
    ]


def _draw_chapter(
    course: Course, player: Text, cursor: int, canvas: Canvas, *, marked: bool
) -> None:
    widgets.header(canvas, chapter_title(cursor), player)
    faces = {number: _face(course, number) for number in chapter_of(cursor)}
    if marked:
        faces[cursor] = cards.selected(faces[cursor])
    cards.draw_faces(canvas, list(faces.values()))


def _face(course: Course, number: int) -> Sprite:
    def centred(sprite: Sprite, top: int) -> int:
        return sprite.at((cards.CARD_WIDTH - sprite.width) // 2, top)

    edge, below = cards.gap(), from_art(_PADLOCK)
    if course.is_open(number):
        edge = outline(cards.CARD_WIDTH, cards.TALL)
        below = TEXT.line(stars_text(course.stars_of(number)))
    bits = edge.bits | centred(LARGE.line(str(number)), _NUMBER_TOP) | centred(below, _STARS_TOP)
    return Sprite(bits, cards.CARD_WIDTH)
