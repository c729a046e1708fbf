"""What is remembered of a player's lessons: their stars, and the keys that they have used."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from pocket24.arithmetic.solution import Solution
from pocket24.game.entry import Style
from pocket24.game.saves import Saves
from pocket24.modes.learn.lessons import LESSONS, lesson_at
from pocket24.modes.learn.rules import MOST_STARS


@dataclass(frozen=True)
class Stars:
    """The best result in one lesson. It is saved under the lesson's name."""

    kind: ClassVar[str] = "stars"
    count: int = 0

    def is_valid(self) -> bool:
        return 0 <= self.count <= MOST_STARS


@dataclass(frozen=True)
class Skills:
    """What the player need not be led through again: see `skills_in`, and the drills."""

    kind: ClassVar[str] = "skills"
    known: tuple[str, ...] = ()

    def is_valid(self) -> bool:
        return True


class Course:
    """A player's stars. `saved` has them by the lessons' names, as the saves do."""

    def __init__(self, saved: Mapping[str, Stars]) -> None:
        self._stars = {
            number: saved.get(lesson.name, Stars()).count
            for number, lesson in enumerate(LESSONS, 1)
        }

    @classmethod
    def of(cls, saves: Saves) -> "Course":
        return cls(saves.all_progress(Stars))

    @property
    def total(self) -> int:
        return sum(self._stars.values())

    @property
    def next_lesson(self) -> int:
        """The one after the furthest that is passed; past the last, the first of the weakest."""
        furthest = max((number for number, stars in self._stars.items() if stars), default=0)
        return furthest + 1 if furthest < len(LESSONS) else min(self._stars, key=self.stars_of)

    def stars_of(self, number: int) -> int:
        return self._stars[number]

    def is_open(self, number: int) -> bool:
        return number <= self.next_lesson or bool(self._stars[len(LESSONS)])


def award(saves: Saves, number: int, stars: int) -> None:
    """A lesson keeps its best."""
    saves.update_progress(Stars, lambda best: Stars(max(best.count, stars)), lesson_at(number).name)


def skills_in(answer: Solution | None, style: Style) -> set[str]:
    """What it takes to enter an answer, such as "type+" and "type(". None is "no solution"."""
    if answer is None:
        return {"claim"}
    symbols = "+-*/(" if style == "type" else "+-*/"
    return {style, *(style + symbol for symbol in symbols if symbol in answer.text)}


def known_skills(saves: Saves) -> set[str]:
    return set(saves.progress(Skills).known)


def add_skills(saves: Saves, skills: set[str]) -> None:
    if not skills <= known_skills(saves):
        saves.update_progress(Skills, lambda old: Skills(tuple(sorted({*old.known, *skills}))))
