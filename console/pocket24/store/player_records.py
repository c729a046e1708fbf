"""Gathers a player's records from the tables and from the modes' progress.

It reads no rounds but those of lessons, so a long history doesn't slow it.
"""

from pocket24.game.rating import Rating
from pocket24.game.records import SOLVABLE_HANDS, LessonRecord, PlayerRecords, Rival, SprintCode
from pocket24.game.settings import PLAYERS
from pocket24.modes.learn.lessons import LESSONS
from pocket24.modes.learn.progress import Course, Stars
from pocket24.modes.sprint.ranking import CodeBest
from pocket24.modes.sprint.rules import is_code
from pocket24.modes.versus.meetings import Meetings
from pocket24.modes.versus.rules import GUEST
from pocket24.store.reading import Reader


def records_of(file: Reader, player: int, most_misses: int | None = None) -> PlayerRecords:
    names, course = file.names(), Course(file.all_progress(Stars, player))
    return PlayerRecords(
        player=player,
        name=names[player],
        tallies=file.tallies(player),
        rating=file.progress(Rating, "", player),
        lessons=_lessons(file, player, course),
        next_lesson=course.next_lesson,
        days=file.days(player),
        missed=file.missed(player, most_misses),
        codes=_codes(file, player),
        rivals=_rivals(file, player, names),
        hands_solved=min(file.hands_solved(player), SOLVABLE_HANDS),
    )


def _lessons(file: Reader, player: int, course: Course) -> list[LessonRecord]:
    totals = file.lesson_totals(player)
    return [
        LessonRecord(number, lesson.title, course.stars_of(number), *totals.get(number, ()))
        for number, lesson in enumerate(LESSONS, 1)
    ]


def _codes(file: Reader, player: int) -> list[SprintCode]:
    own = file.all_progress(CodeBest, player)
    everyones = {p: own if p == player else file.all_progress(CodeBest, p) for p in PLAYERS if own}
    codes = []
    for code, best in own.items():
        if is_code(code) and best.total_ms is not None:
            times = ((bests.get(code, CodeBest()).total_ms, p) for p, bests in everyones.items())
            ranked = sorted((ms, p) for ms, p in times if ms is not None)
            place = ranked.index((best.total_ms, player)) + 1
            codes.append(SprintCode(code, best.total_ms, place, len(ranked), best.run))
    return sorted(codes, key=lambda code: -code.run)


def _rivals(file: Reader, player: int, names: dict[int, str]) -> list[Rival]:
    stored = file.all_progress(Meetings, player)
    return [
        Rival(other, names.get(other, ""), meetings.won, meetings.lost)
        for other in (*PLAYERS, GUEST)
        if (meetings := stored.get(str(other), Meetings())) != Meetings()
    ]
