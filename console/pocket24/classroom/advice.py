"""The lesson that teaches a technique, and a set of its hands to try."""

from typing import NamedTuple

from pocket24.arithmetic.techniques import Method, Technique
from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of, link_to
from pocket24.game.phrase import Text
from pocket24.modes.learn.lessons import LESSONS, lesson_at

# Where the techniques are met that have no lesson of their own.
_NEAREST_LESSON = {
    Technique.ADDING: "four_cards",
    Technique.SUBTRACTING: "four_cards",
    Technique.TIMES_ONE: "make_one",
    Technique.DIVIDE_ADD: "divide",
    None: "no_solution",
}
_PRACTICE_HANDS = 5


class Advice(NamedTuple):
    """Homework opens the code with the lesson's example, even if Learn has it locked."""

    lesson: int
    title: Text
    code: str
    # Empty where the site's address is not known.
    link: str


def advice_for(lesson: int, site: str) -> Advice:
    code = code_of(Assignment(1, _PRACTICE_HANDS, lesson=lesson))
    return Advice(lesson, lesson_at(lesson).title, code, site and link_to(site, code))


def lesson_teaching(technique: Technique | None, method: Method | None = None) -> int:
    """None is a hand with no solution. A method picks among the lessons on factor pairs."""
    fitting = [
        number
        for number, lesson in enumerate(LESSONS, 1)
        if lesson.name == _NEAREST_LESSON.get(technique)
        or (technique and lesson.technique == technique)
    ]
    pair: tuple[object, ...] = method.goal[::2] if method else ()
    return next((n for n in fitting if pair in lesson_at(n).last_steps), fitting[0])
