"""The records as `pocket24 stats` prints them for people."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pocket24 import modes
from pocket24.arithmetic.cards import TARGET, hand_text
from pocket24.arithmetic.techniques import Technique
from pocket24.game.record_key import record_key_from
from pocket24.game.records import SOLVABLE_HANDS, Miss, PlayerRecords, Rival, Tally
from pocket24.game.technique_words import TITLES
from pocket24.modes.learn.rules import stars_text
from pocket24.modes.sprint.rules import Sprint, spaced
from pocket24.store.summary import Summary
from pocket24.ui.language import translate

_COLUMNS = "Mode", "Rules", "Right", "Record", "Streak", "Fastest", "Mean"
_BARS = "▁▂▃▄▅▆▇█"


def as_lines(summary: Summary, path: Path) -> Iterator[str]:
    yield f"{_count(summary.rounds, 'round')} in {path}"
    for records in summary.players:
        yield f"\n{_title(records.player, records.name, ': {}')}"
        yield from (f"  {line}" for line in _player_lines(records))


def _player_lines(records: PlayerRecords) -> Iterator[str]:
    if records.tallies:
        yield from _table([_COLUMNS, *map(_cells, records.tallies)])
    if records.hands_solved:
        yield f"Solved {records.hands_solved:,} of the {SOLVABLE_HANDS:,} solvable hands"
    if days := records.days:
        yield f"Played on {_count(len(days), 'day')}, last on {days[-1].day}"
    yield from _rating_lines(records)
    for lesson in records.lessons:
        if lesson.stars or lesson.rounds:
            title = translate(lesson.title, "en")
            yield f"Lesson {lesson.number} {stars_text(lesson.stars)} {title}"
    for code in sorted(records.codes):
        place = f", place {code.place} of {code.ranked}" if code.ranked > 1 else ""
        yield f"Sprint {spaced(code.code)}: {Sprint.record_text(code.total_ms)}{place}"
    yield from map(_rival_line, sorted(records.rivals))
    yield from map(_miss_line, sorted(records.missed, key=lambda miss: -miss.times))


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _cells(tally: Tally) -> tuple[str, ...]:
    mode = modes.load(tally.mode)
    record = translate(mode.summary(tally), "en") or "-"
    times = (
        "-" if ms is None else f"{ms / 1000:.1f} s" for ms in (tally.fastest_ms, tally.average_ms)
    )
    right = f"{tally.right}/{tally.rounds}"
    words = record_key_from(tally.rules).in_words(mode.game.variants)
    rules = ", ".join(translate(word, "en") for word in words)
    return mode.game.title.english, rules, right, record, str(tally.best_streak), *times


def _rating_lines(records: PlayerRecords) -> Iterator[str]:
    rating = records.rating
    if not rating.rounds:
        return
    yield f"Rating {rating.points} after {_count(rating.rounds, 'round')}"
    low, high = min(rating.chart), max(rating.chart)
    if low < high:
        bars = (_BARS[(p - low) * (len(_BARS) - 1) // (high - low)] for p in rating.chart)
        yield f"{''.join(bars)}  ({low} to {high})"
    titles = [TITLES[Technique(knack.technique)].english for knack in records.techniques]
    if len(titles) > 1:
        yield f"Strongest: {titles[0]}. Weakest: {titles[-1]}."


def _rival_line(rival: Rival) -> str:
    other = _title(rival.player, rival.name, " ({})") if rival.player else "guests"
    return f"Versus against {other}: won {rival.won}, lost {rival.lost}"


def _miss_line(miss: Miss) -> str:
    aim = "" if miss.target == TARGET else f" for {miss.target}"
    rules = ", whole steps" * miss.whole + ", any of the cards" * miss.subset
    return f"Missed {miss.times}×: {hand_text(miss.hand)}{aim}{rules}"


def _title(player: int, name: str, name_as: str) -> str:
    return f"Player {player}{name_as.format(name) if name else ''}"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
