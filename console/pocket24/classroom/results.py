"""What a class's marks add up to."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pocket24.arithmetic.cards import HAND_SIZE
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.techniques import Technique, method_of
from pocket24.assignment.code import read_code
from pocket24.classroom.advice import lesson_teaching
from pocket24.classroom.marks import MAX_PUZZLES, Gradebook, Pupil, identity
from pocket24.game.phrase import Text, _
from pocket24.sheet.key import key_for

HARDEST_SHOWN = 5


class HandScore(NamedTuple):
    """`of` is how many pupils were set the hand."""

    puzzle: Puzzle
    right: int
    of: int


class HardHand(NamedTuple):
    score: HandScore
    way: Solution | None
    # Only hands of up to four cards have a technique and a lesson.
    technique: Technique | None
    lesson: int | None


class TechniqueScore(NamedTuple):
    technique: Technique
    right: int
    of: int
    lesson: int


Score = TypeVar("Score", HandScore, TechniqueScore)


def hand_scores(book: Gradebook) -> list[HandScore]:
    """Each hand once, in the order of the first pupil's sheet, and then of the others'."""
    scores: dict[Puzzle, HandScore] = {}
    for pupil in book.pupils:
        for mark in pupil.marks:
            key = identity(mark.puzzle)
            puzzle, right, of = scores.get(key, (mark.puzzle, 0, 0))
            scores[key] = HandScore(puzzle, right + (mark.verdict == "correct"), of + 1)
    return list(scores.values())


def hardest_hands(book: Gradebook) -> list[HardHand]:
    lesson = _lesson_of(book)
    return [_explained(score, lesson) for score in _hardest(hand_scores(book))]


def hardest_techniques(book: Gradebook) -> list[TechniqueScore]:
    """By the technique of each hand's key. Its lesson is that of its most missed hand."""
    totals: dict[Technique, TechniqueScore] = {}
    set_lesson = _lesson_of(book)
    for score in sorted(hand_scores(book), key=_ease):
        if len(score.puzzle.hand) <= HAND_SIZE:
            _score, _way, technique, lesson = _explained(score, set_lesson)
            if technique and lesson:
                old = totals.get(technique, TechniqueScore(technique, 0, 0, lesson))
                totals[technique] = old._replace(
                    right=old.right + score.right, of=old.of + score.of
                )
    return _hardest(totals.values())


def labels(book: Gradebook) -> list[Text]:
    """The pupils' names, with a number after those that several share."""
    shared, seen = Counter(pupil.name for pupil in book.pupils), Counter[str]()
    names: list[Text] = []
    for pupil in book.pupils:
        seen[pupil.name] += 1
        name = pupil.name or _("No name")
        names.append(_("{0} ({1})", name, seen[pupil.name]) if shared[pupil.name] > 1 else name)
    return names


def leaders(book: Gradebook, count: int) -> list[tuple[Text, Pupil]]:
    """The most right, and among equals the quickest. A second go at a set is not ranked."""
    ranked = (each for each in zip(labels(book), book.pupils, strict=True) if not each[1].replayed)
    return sorted(
        ranked, key=lambda each: (-each[1].right, each[1].seconds is None, each[1].seconds)
    )[:count]


def _hardest(scores: Iterable[Score]) -> list[Score]:
    return sorted((each for each in scores if each.right < each.of), key=_ease)[:HARDEST_SHOWN]


def _ease(score: HandScore | TechniqueScore) -> Fraction:
    """With one right and one wrong added, so that 1 of 20 counts as harder than 0 of 1."""
    return Fraction(score.right + 1, score.of + 2)


def _lesson_of(book: Gradebook) -> int | None:
    return read_code(book.code).lesson if book.code else None


def _explained(score: HandScore, set_lesson: int | None) -> HardHand:
    return HardHand(score, *_way_to(score.puzzle, set_lesson))


# The desk asks again at each receipt.
@lru_cache(maxsize=MAX_PUZZLES)
def _way_to(
    puzzle: Puzzle, set_lesson: int | None
) -> tuple[Solution | None, Technique | None, int | None]:
    way = key_for(puzzle, set_lesson)
    if len(puzzle.hand) > HAND_SIZE:
        return way, None, None
    method = method_of(way) if way else None
    technique = method.technique if method else None
    return way, technique, set_lesson or lesson_teaching(technique, method)
