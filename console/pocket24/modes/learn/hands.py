"""The hands that fit a lesson, and the lesson's way to solve one."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain, combinations_with_replacement, islice
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

from pocket24.arithmetic.cards import HAND_SIZE, TARGET, Hand, sorted_hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solver import is_solvable, solutions_of
from pocket24.arithmetic.techniques import Technique, method_of
from pocket24.modes.learn import conditions
from pocket24.modes.learn.lessons import LESSONS, Lesson
from pocket24.modes.learn.shapes import filled, fillings

# A way that uses one of these by accident would muddle a lesson on something else.
_SPARES = {Technique.TIMES_ONE, Technique.MAKE_ONE, Technique.MAKE_ZERO}
# An easier hand is the easiest of so many. If none of those is easier, the next come from the
# lesson's small cards, and then from these lessons, which have three cards.
_EASY_OF = 5
_SMALL_CARD = 6
_FALLBACK_LESSONS = 7, 3

Thing = TypeVar("Thing")


class Task(NamedTuple):
    """`hand` is sorted. `way` is the lesson's solution, or None if there is no solution."""

    hand: Hand
    target: int
    way: Solution | None


def tasks(lesson: Lesson, rng: Random) -> Iterator[Task]:
    """Every hand that fits the lesson, once. They come shuffled, but grouped by way and target."""
    yield from solvable_tasks(lesson, rng)
    if lesson.bluffs:
        yield from unsolvable_tasks(lesson, rng)


def solvable_tasks(lesson: Lesson, rng: Random, seen: Container[Hand] = ()) -> Iterator[Task]:
    cards, offered = range(1, lesson.highest + 1), set()
    for shape in _shuffled(rng, lesson.shapes):
        for target in _shuffled(rng, lesson.targets):
            unfit = set()
            for filling in _shuffled(rng, fillings(shape, cards, target, lesson.last_steps)):
                hand = sorted_hand(filling)
                if hand in seen or hand in offered or hand in unfit:
                    continue
                if not lesson.condition(hand, target):
                    unfit.add(hand)
                elif _is_clear(lesson, way := filled(shape, filling)):
                    offered.add(hand)
                    yield Task(hand, target, way)


def unsolvable_tasks(lesson: Lesson, rng: Random, seen: Container[Hand] = ()) -> Iterator[Task]:
    hands = list(combinations_with_replacement(range(1, lesson.highest + 1), HAND_SIZE))
    for hand in _shuffled(rng, hands):
        if hand not in seen and not is_solvable(Puzzle(hand)):
            yield Task(hand, TARGET, None)


def choose(lesson: Lesson, rng: Random, seen: Sequence[Hand], *, plain: bool, bluff: bool) -> Task:
    """A hand that is not among those `seen`, until the lesson has no other.

    A `plain` one has the lesson's first shape and small cards, and a `bluff` has no solution.
    """
    find = unsolvable_tasks if bluff else solvable_tasks
    first = lesson._replace(
        shapes=lesson.shapes[:1], highest=lesson.plain_highest or lesson.highest
    )
    looser = lesson._replace(condition=conditions.anything)
    return next(
        chain(
            find(first, rng, seen) if plain else (),
            find(lesson, rng, seen),
            find(looser, rng, seen),
            find(looser, rng, seen[-1:]),
        )
    )


def choose_easier(
    number: int, rng: Random, seen: Sequence[Hand], last_target: int, *, bluff: bool
) -> Task:
    """One that is easier than the last one `seen`, from an earlier lesson if need be."""
    last = Task(seen[-1], last_target, None)
    if bluff:  # The smaller the cards, the sooner one sees that they fall short.
        hands = combinations_with_replacement(range(1, LESSONS[number - 1].highest + 1), HAND_SIZE)
        smaller = (h for h in hands if sum(h) < sum(last.hand) and h not in seen)
        if hand := next((hand for hand in smaller if not is_solvable(Puzzle(hand))), None):
            return Task(hand, TARGET, None)
    limit, found = _seconds(last), []
    own = _at_its_easiest(LESSONS[number - 1])
    earlier = [LESSONS[n - 1] for n in _FALLBACK_LESSONS if n < number]
    for lesson in own, own._replace(highest=_SMALL_CARD), *map(_at_its_easiest, earlier):
        some = islice(solvable_tasks(lesson, rng, seen), _EASY_OF)
        found += [(_seconds(task), task) for task in some]
        if found and min(found)[0] < limit:
            return min(found)[1]
    # Lesson 1 has so few hands that all can be rated, and an easier one may have to come again.
    return min(solvable_tasks(LESSONS[0], rng, seen[-1:]), key=_seconds)


def _at_its_easiest(lesson: Lesson) -> Lesson:
    """With its plainest way and a low target. Such a hand may well have other ways too."""
    low_targets = lesson.targets[: (len(lesson.targets) + 1) // 2]
    easy = lesson._replace(shapes=lesson.shapes[:1], targets=low_targets)
    keeps_condition = lesson.condition is conditions.has_a_court_card
    return easy if keeps_condition else easy._replace(condition=conditions.anything)


def _seconds(task: Task) -> float:
    return difficulty(task.hand, task.target) or inf


def way_for(lesson: Lesson, hand: Hand, target: int) -> Solution | None:
    """For a hand that the lesson could not have dealt, its best solution."""
    return own_way(lesson, hand, target) or next(iter(solutions_of(Puzzle(hand, target))), None)


def own_way(lesson: Lesson, hand: Hand, target: int) -> Solution | None:
    ways = (
        filled(shape, filling)
        for shape in lesson.shapes
        for filling in fillings(shape, sorted(set(hand), reverse=True), target, lesson.last_steps)
        if sorted(filling) == sorted(hand)
    )
    return next((way for way in ways if _is_clear(lesson, way)), None)


def follows(lesson: Lesson, answer: Solution) -> bool:
    """Whether a right answer uses the lesson's signs and its idea."""
    if not {step.operator for step in answer.steps} <= set(lesson.operators):
        return False
    method = method_of(answer)
    pairs: list[object] = [(low, "*", high) for low, high in lesson.last_steps]
    if lesson.technique == Technique.FACTOR_PAIR and method.goal not in pairs:
        return False
    return lesson.technique is None or lesson.technique in method.techniques


def _is_clear(lesson: Lesson, way: Solution) -> bool:
    """Whether the way shows the lesson's idea, with no other trick in it."""
    method = method_of(way)
    if lesson.technique in _SPARES:
        return method.technique == lesson.technique
    return _SPARES.isdisjoint(method.techniques) and follows(lesson, way)


def _shuffled(rng: Random, things: Sequence[Thing]) -> Iterator[Thing]:
    """Shuffles only as far as it is read."""
    rest = list(things)
    while rest:
        yield rest.pop(rng.randrange(len(rest)))
