"""The lessons, in the order in which they are taught."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import KING, TARGET
from pocket24.arithmetic.techniques import Technique
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.technique_words import TITLES
from pocket24.modes.learn import conditions

Drill = Literal["delete", "pause"]


class Lesson(NamedTuple):
    # Its key in the saves, so that a lesson can be added without moving anyone's stars.
    name: str
    title: Text
    # One line, which stands under the example's cards.
    idea: Phrase
    # The lesson's ways, the plainest first. shapes.py explains how they are written.
    shapes: tuple[str, ...]
    # The signs that the screen shows and that the lesson's ways keep to.
    operators: str = "+-*/"
    highest: int = 10
    # The highest card of the example and the first hand, if it is lower.
    plain_highest: int | None = None
    targets: Sequence[int] = (TARGET,)
    # If any are given, the last step of a way joins one of these pairs of numbers.
    last_steps: tuple[tuple[int, int], ...] = ()
    technique: Technique | None = None
    condition: conditions.Condition = conditions.needs_times_or_divide
    # A use of * that the example teaches.
    drill: Drill | None = None
    # A player who types gets to try the Merge style on the example.
    shows_merge: bool = False
    # Some of the hands have no solution.
    bluffs: bool = False


def _plus_and_minus(
    name: str,
    title: Phrase,
    idea: Phrase,
    *shapes: str,
    highest: int,
    targets: range,
    drill: Drill | None = None,
) -> Lesson:
    signs = "+-" if "-" in "".join(shapes) else "+"
    anything = conditions.anything
    return Lesson(
        name, title, idea, shapes, signs, highest, targets=targets, condition=anything, drill=drill
    )


def _factor_pair(low: int, high: int) -> Lesson:
    return Lesson(
        f"{low}x{high}",
        f"{low} × {high}",
        _("Make {0} and {1}, then ×", low, high),
        ("(_-_)*(_+_)", "(_+_-_)*_", "(_-_)*(_*_)", "(_+_)*(_+_)", "(_/_)*(_+_)", "_*(_+_+_)"),
        highest=max(high, 10),
        last_steps=((low, high), (high, low)),
        technique=Technique.FACTOR_PAIR,
    )


def _trick(
    technique: Technique,
    idea: Phrase,
    shapes: tuple[str, ...],
    *last_steps: tuple[int, int],
    title: Text = "",
    condition: conditions.Condition = conditions.needs_times_or_divide,
) -> Lesson:
    return Lesson(
        technique.value,
        title or TITLES[technique],
        idea,
        shapes,
        highest=KING,
        plain_highest=10,
        last_steps=last_steps,
        technique=technique,
        condition=condition,
    )


LESSONS = (
    _plus_and_minus("plus", _("Plus"), _("Add the cards"), "_+_", highest=6, targets=range(3, 11)),
    _plus_and_minus(
        "minus", _("Minus"), _("Take the small one away"), "_-_", highest=9, targets=range(1, 7)
    ),
    _plus_and_minus(
        "three_cards",
        _("Three cards"),
        _("Use every card once"),
        *("_+_-_", "_+_+_", "_-_-_"),
        highest=7,
        targets=range(2, 11),
        drill="delete",
    ),
    _plus_and_minus(
        "four_cards",
        _("Four cards"),
        _("Any order will do"),
        *("_+_+_-_", "_+_+_+_", "_+_-_-_"),
        highest=8,
        targets=range(5, 13),
        drill="pause",
    ),
    Lesson(
        "times",
        _("Times"),
        _("× makes big numbers"),
        ("_*_", "_*_+_", "_*_-_"),
        "+-*",
        highest=6,
        targets=(6, 8, 9, 10, 12, 15, 16, 18, 20, 24),
    ),
    Lesson(
        "divide",
        _("Divide"),
        _("÷ shares out evenly"),
        ("_/_", "_/_+_", "_*_/_"),
        targets=range(2, 10),
    ),
    Lesson(
        "brackets",
        _("Brackets"),
        _("Brackets go first"),
        ("(_+_)*_", "(_-_)*_"),
        highest=9,
        targets=(12, 15, 16, 18, 20, 24),
        condition=conditions.needs_brackets,
    ),
    Lesson(
        "court_cards",
        "J Q K",
        _("J is 11, Q is 12, K is 13"),
        ("_+_+_", "_+_+_-_", "(_-_)*_"),
        highest=KING,
        condition=conditions.has_a_court_card,
    ),
    _factor_pair(3, 8)._replace(shows_merge=True),
    _factor_pair(4, 6),
    _factor_pair(2, 12),
    # Over the cards, the title "Make a 1" would be taken for the target.
    _trick(
        Technique.MAKE_ONE,
        _("× 1 changes nothing"),
        ("_*_*(_-_)", "_*_*(_/_)", "(_+_)*(_-_)"),
        (TARGET, 1),
        title="× 1",
    ),
    _trick(Technique.MAKE_ZERO, _("+ 0 changes nothing"), ("_*_+(_-_)",), (TARGET, 0), title="+ 0"),
    _trick(
        Technique.MULTIPLY_ADD,
        _("Get close, then add"),
        ("_*_+(_+_)", "_*_+(_-_)", "(_+_)*_+_", "(_-_)*_+_"),
        *((18, 6), (21, 3), (20, 4), (16, 8)),
    ),
    _trick(
        Technique.OVERSHOOT,
        _("Go past, then come back"),
        ("_*_-(_+_)", "_*_-(_-_)", "(_+_)*_-_", "(_-_)*_-_"),
        *((28, 4), (30, 6), (27, 3), (32, 8)),
    ),
    _trick(Technique.TWO_PRODUCTS, _("Multiply both pairs"), ("_*_+_*_", "_*_-_*_")),
    _trick(
        Technique.DIVIDE_LARGE,
        _("Go big, then divide"),
        ("_*_/(_-_)", "(_+_)*_/_", "_*_/(_+_)", "(_-_)*_/_"),
        *((48, 2), (72, 3)),
    ),
    Lesson(
        "no_solution",
        _("Can it be done?"),
        _("Some hands have no way"),
        ("(_-_)*(_+_)", "_*_+_+_", "_*_-_-_", "(_+_-_)*_"),
        plain_highest=3,
        bluffs=True,
    ),
    _trick(
        Technique.FRACTION,
        _("A step can be a fraction"),
        ("(_-½)*_", "(_+½)*_", "_/(_-½)", "_/(½-_)"),
        condition=conditions.needs_a_fraction,
    )._replace(plain_highest=7),
    Lesson(
        "hardest",
        _("The hardest"),
        _("Try what looks too big"),
        ("(_*_-_)/_", "(_*_+_)/_", "_/(_-½)", "_/(½-_)"),
        highest=KING,
        plain_highest=10,
        condition=conditions.is_among_the_hardest,
    ),
)

CHAPTERS = (_("Plus and minus"), _("More signs"), _("Make 24"), _("Clever tricks"), _("Expert"))
CHAPTER_LENGTH = len(LESSONS) // len(CHAPTERS)


def lesson_at(number: int) -> Lesson:
    """Lessons are numbered from 1."""
    return LESSONS[number - 1]


def chapter_of(number: int) -> range:
    """The numbers of the lessons in this one's chapter."""
    first = number - (number - 1) % CHAPTER_LENGTH
    return range(first, first + CHAPTER_LENGTH)


def chapter_title(number: int) -> Phrase:
    return CHAPTERS[(number - 1) // CHAPTER_LENGTH]
