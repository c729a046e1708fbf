"""A row as the game's value.

Each function raises ValueError for a row that makes no sense, and returns None for one with a
name that this release doesn't know: a later release's setting, language or mode.
"""

from datetime import date
from typing import Any, TypeVar

from pocket24 import modes
from pocket24.arithmetic.cards import HIGHEST_TARGET, hand_text
from pocket24.game.game import Game
from pocket24.game.open_hand import OpenHand
from pocket24.game.records import Day, Miss, Tally
from pocket24.game.saves import Progress
from pocket24.game.settings import SETTINGS
from pocket24.store.codec import decode

Row = tuple[Any, ...]
Valid = TypeVar("Valid", bound=Game | OpenHand | Progress)

# The `profile` of what belongs to no player.
CONSOLE = 0
# Thirty years, in milliseconds. Adding to a figure below it can't overflow.
_LARGEST_FIGURE = 10**12
_HAND_SIZES, _HIGHEST_CARD = range(2, 7), 100


def setting_from(row: Row) -> object:
    profile, name, text = row
    setting = SETTINGS.get(name)
    if not setting or setting.console_wide != (profile == CONSOLE):
        return None
    value = decode(type(setting.default), text)
    if setting.accepts(value):
        return value
    if isinstance(value, str):
        return None
    raise ValueError(f"{name} can't be {value!r:.40}")


def tally_from(row: Row) -> Tally | None:
    tally = Tally._make(row[1:])
    if tally.mode not in modes.NAMES:
        return None
    figures = tally._replace(fastest_ms=_or_zero(tally.fastest_ms), best=_or_zero(tally.best))[2:]
    if not all(map(_is_figure, figures)):
        raise ValueError("a figure is out of range")
    if type(tally.rules) is not str or not (tally.rules.isascii() and tally.rules.isprintable()):
        raise ValueError("its rules are not words")
    if tally.right > tally.rounds or tally.wins > tally.games:
        raise ValueError("its figures contradict each other")
    return tally


def miss_from(row: Row) -> Miss:
    _profile, target, text, whole, subset, cards, highest, times, due_since, latest = row
    hand = tuple(sorted(map(int, str(text).split())))
    if len(hand) not in _HAND_SIZES or len(hand) != cards or hand_text(hand) != text:
        raise ValueError(f"{text!r:.40} is not a hand")
    if not (
        all(map(_is_figure, (target, times, _or_zero(due_since), latest)))
        and 1 <= hand[0] <= hand[-1] == highest <= _HIGHEST_CARD
        and 1 <= target <= HIGHEST_TARGET
        and {whole, subset} <= {0, 1}
    ):
        raise ValueError("a figure is out of range")
    return Miss(hand, target, times, bool(whole), bool(subset))


def day_from(row: Row) -> Day:
    day = Day._make(row[1:])
    if date.fromisoformat(str(day.day)).isoformat() != day.day:
        raise ValueError(f"{day.day!r:.40} is not a date")
    if not all(map(_is_figure, day._replace(points=_or_zero(day.points))[1:])):
        raise ValueError("a figure is out of range")
    if day.right > day.rounds:
        raise ValueError("its figures contradict each other")
    return day


def game_from(row: Row) -> Game | None:
    _profile, mode, state, _open_hand = row
    return _valid(modes.load(mode).game, state) if mode in modes.NAMES else None


def open_hand_from(row: Row) -> OpenHand | None:
    _profile, _mode, _state, open_hand = row
    return None if open_hand is None else _valid(OpenHand, open_hand)


def progress_from(kind: type[Valid], row: Row) -> Valid:
    _profile, _kind, _key, state = row
    return _valid(kind, state)


def _valid(kind: type[Valid], text: object) -> Valid:
    value = decode(kind, text)
    try:
        if value.is_valid():
            return value
    except (LookupError, ArithmeticError) as error:  # The check itself tripped on a wild field.
        raise ValueError(repr(error)) from error
    raise ValueError("a field is out of range")


def _is_figure(value: object) -> bool:
    return type(value) is int and 0 <= value <= _LARGEST_FIGURE


def _or_zero(value: int | None) -> int:
    return 0 if value is None else value
