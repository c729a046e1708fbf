"""The map: a chapter's lessons as four cards, each with its stars."""

from collections.abc import Callable, Mapping
from functools import partial

from pocket24.game.phrase import Text
from pocket24.modes.learn.lessons import (
    CHAPTER_LENGTH,
    LESSONS,
    chapter_of,
    chapter_title,
    lesson_at,
)
from pocket24.modes.learn.progress import Course
from pocket24.modes.learn.rules import stars_text
from pocket24.scenes.base import CHOOSE, DOWN, RETURN, UP, Keys, Report, Scene
from pocket24.scenes.events import Press
from pocket24.scenes.navigation import BACK, Move
from pocket24.scenes.pages import Page
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import LARGE, TEXT
from pocket24.ui.sprite import Sprite, from_art, outline

_TEST_KEY = "D"
_PADLOCK = ("..###..", ".#...#.", ".#...#.", "#######", "###.###", "###.###", "#######")
_NUMBER_TOP, _STARS_TOP = 3, 18


class Map(Scene):
    """`open_lesson` and `open_test` take a lesson's number. A locked lesson leads to the test."""

    name = "map"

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

    def press(self, press: Press) -> Move | None:
        key = press.key
        if key in (UP, DOWN):
            self._cursor = (self._cursor - 1 + (1 if key == DOWN else -1)) % len(LESSONS) + 1
        elif key == CHOOSE and self._course.is_open(self._cursor):
            return self._open_lesson(self._cursor)
        elif key in (CHOOSE, _TEST_KEY):
            return self._open_test(self._cursor)
        return BACK if key == RETURN else None

    def draw(self, canvas: Canvas, now: int) -> None:
        _draw_chapter(self._course, self._player, self._cursor, canvas, marked=True)
        widgets.caption(canvas, lesson_at(self._cursor).title)
        widgets.legend(canvas, ["[A]◀", "[B]▶", f"[{_TEST_KEY}]▶▶"], [widgets.BACK, widgets.OK])

    def choices(self) -> Mapping[str, Keys]:
        lessons = {
            f"lesson_{number}": Keys(DOWN * ((number - self._cursor) % len(LESSONS)) + CHOOSE)
            for number in range(1, len(LESSONS) + 1)
        }
        return lessons | {"test": Keys(_TEST_KEY)}

    def report(self, now: int) -> Report:
        return {"lesson": self._cursor, "lessons": len(LESSONS)}


def record_pages(session: Session) -> list[Page]:
    """The chapters in which the player has a star."""
    course = Course(session.saves)
    return [
        partial(_draw_chapter, course, session.player_title, first, marked=False)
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
