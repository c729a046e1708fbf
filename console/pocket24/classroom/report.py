"""One child's progress, on one page for a parent."""

from datetime import date, timedelta
from typing import NamedTuple

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.techniques import Technique
from pocket24.classroom.advice import advice_for, lesson_teaching
from pocket24.classroom.marks import puzzle_text
from pocket24.game.records import SOLVABLE_HANDS, Day, PlayerRecords
from pocket24.game.technique_words import TITLES
from pocket24.modes.learn.rules import MOST_STARS, stars_text
from pocket24.sheet.options import check_site
from pocket24.sheet.printing import render

DAYS_SHOWN = 35
_TECHNIQUES_SHOWN = 3
_MISSES_SHOWN = 5


class RatingChart(NamedTuple):
    """Each point is its share of the way from the left, and its rating."""

    points: list[tuple[float, int]]
    # The first and the last date, or None if the points are in the order of play.
    dates: tuple[str, str] | None


def report_html(records: PlayerRecords, language: str = "en", site: str = "") -> str:
    """With the site's address, each lesson to try is a link. Raises SheetError."""
    check_site(site)
    ranked = [Technique(knack.technique) for knack in records.techniques]
    count = min(len(ranked) // 2, _TECHNIQUES_SHOWN)
    strong, weak = ranked[:count], ranked[::-1][:count]
    finished = records.stars == MOST_STARS * len(records.lessons)
    # A child who went straight to the other modes has no need of lesson 1.
    is_past_learn = finished or (weak and not records.stars)
    missed = [Puzzle(miss.hand, miss.target) for miss in records.missed[:_MISSES_SHOWN]]
    return render(
        "pocket24.classroom",
        "report.jinja",
        language,
        title=records.title,
        records=records,
        solvable_hands=SOLVABLE_HANDS,
        most_stars=MOST_STARS * len(records.lessons),
        stars_text=stars_text,
        days=_last_days(records.days),
        chart=rating_chart(records),
        strong=[TITLES[technique] for technique in strong],
        weak=[TITLES[technique] for technique in weak],
        next_lesson=None if is_past_learn else advice_for(records.next_lesson, site),
        remedy=advice_for(lesson_teaching(weak[0]), site) if weak else None,
        missed=list(map(puzzle_text, missed)),
    )


def rating_chart(records: PlayerRecords) -> RatingChart:
    """By date where every round has one, and otherwise in the order of play."""
    rated = [(date.fromisoformat(day.day), day.points) for day in records.days if day.points]
    if len(rated) > 1 and not records.undated_rounds:
        first, last = rated[0][0], rated[-1][0]
        points = [((day - first) / (last - first), points) for day, points in rated]
        return RatingChart(points, (str(first), str(last)))
    chart = records.rating.chart
    steps = max(len(chart) - 1, 1)
    return RatingChart([(place / steps, points) for place, points in enumerate(chart)], None)


def _last_days(days: list[Day]) -> list[Day]:
    """The five weeks up to the last day of play, with the days between."""
    if not days:
        return []
    played, last = {day.day: day for day in days}, date.fromisoformat(days[-1].day)
    count = min(DAYS_SHOWN, last.toordinal())
    dates = (str(last - timedelta(back)) for back in reversed(range(count)))
    return [played.get(each, Day(each)) for each in dates]
