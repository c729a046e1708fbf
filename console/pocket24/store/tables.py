"""The game's values as rows, and back."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from pocket24.arithmetic.cards import Hand, hand_text, sorted_hand
from pocket24.game.modes import MODES
from pocket24.game.modes.base import Game
from pocket24.game.records import Miss, Tally
from pocket24.game.round import Round
from pocket24.game.settings import CHOICES, Settings
from pocket24.store.files import DamagedFileError
from pocket24.store.schema import PROFILE_TABLES

Write = tuple[str, tuple[object, ...]]

CONSOLE = 0
_MISSES_SHOWN = 3
_REVIEWS_OFFERED = 2


class Contents(NamedTuple):
    """The small tables, each by profile."""

    settings: dict[int, dict[str, Any]]
    tallies: dict[int, dict[tuple[str, str], Tally]]
    games: dict[int, Game]

    def writes(self) -> Iterator[Write]:
        for profile, settings in self.settings.items():
            yield from (put_setting(profile, name, value) for name, value in settings.items())
        for profile, tallies in self.tallies.items():
            yield from (put_tally(profile, tally) for tally in tallies.values())
        yield from (put_game(profile, game) for profile, game in self.games.items())


def read_contents(database: sqlite3.Connection) -> Contents:
    contents = Contents({}, {}, {})
    try:
        for profile, name, value in database.execute("SELECT * FROM settings"):
            contents.settings.setdefault(profile, {})[name] = _setting(name, json.loads(value))
        for profile, mode, rules, *totals in database.execute("SELECT * FROM tallies"):
            figures = [total if total is None else int(total) for total in totals]
            tally = Tally._make([MODES[mode].name, rules, *figures])
            contents.tallies.setdefault(profile, {})[mode, rules] = tally
        for profile, mode, state in database.execute("SELECT * FROM games"):
            contents.games[profile] = _game(MODES[mode], json.loads(state))
        database.execute("SELECT 1 FROM rounds, misses LIMIT 0")
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise DamagedFileError(f"a row can't be read: {error!r}") from error
    return contents


def most_missed(database: sqlite3.Connection, profile: int) -> list[Miss]:
    rows = database.execute(
        "SELECT hand, target, times FROM misses WHERE profile = ? ORDER BY times DESC LIMIT ?",
        (profile, _MISSES_SHOWN),
    )
    return [Miss(_hand(hand), target, times) for hand, target, times in rows]


def due_for_review(
    database: sqlite3.Connection, profile: int, target: int, highest: int
) -> list[Hand]:
    rows = database.execute(
        "SELECT hand FROM misses WHERE profile = ? AND target = ? AND due_since IS NOT NULL"
        " AND highest <= ? ORDER BY due_since LIMIT ?",
        (profile, target, highest, _REVIEWS_OFFERED),
    )
    return [_hand(hand) for (hand,) in rows]


def put_setting(profile: int, name: str, value: object) -> Write:
    return "REPLACE INTO settings VALUES (?, ?, ?)", (profile, name, json.dumps(value))


def put_tally(profile: int, tally: Tally) -> Write:
    return f"REPLACE INTO tallies VALUES (?{', ?' * len(tally)})", (profile, *tally)


def put_game(profile: int, game: Game) -> Write:
    if game.over:
        return "DELETE FROM games WHERE profile = ?", (profile,)
    return "REPLACE INTO games VALUES (?, ?, ?)", (profile, game.name, json.dumps(asdict(game)))


def put_round(profile: int, game: Game, round_: Round) -> list[Write]:
    hand = hand_text(sorted_hand(round_.hand))
    answers = " ".join(find.answer.text for find in round_.finds)
    played = round_.target, round_.ending, round_.helped, round_.spent_ms, answers
    row = profile, game.name, game.rules, hand, *played
    added: Write = f"INSERT INTO rounds VALUES (NULL{', ?' * len(row)})", row
    key = profile, round_.target, hand
    # In Find all, one solution is enough to show that the hand needs no review.
    if not round_.helped and (round_.right or round_.finds):
        solved = "UPDATE misses SET due_since = NULL WHERE (profile, target, hand) = (?, ?, ?)"
        return [added, (solved, key)]
    missed = (
        "INSERT INTO misses VALUES (?, ?, ?, ?, 1, (SELECT max(id) FROM rounds))"
        " ON CONFLICT (profile, target, hand)"
        " DO UPDATE SET times = times + 1, due_since = excluded.due_since"
    )
    return [added, (missed, (*key, max(round_.hand)))]


def erase(profile: int) -> list[Write]:
    return [(f"DELETE FROM {table} WHERE profile = ?", (profile,)) for table in PROFILE_TABLES]


def _setting(name: str, value: object) -> object:
    wrong_type = type(value) is not type(Settings._field_defaults[name])
    if wrong_type or (name in CHOICES and value not in CHOICES[name]):
        raise ValueError(f"{name} can't be {value!r}")
    return value


def _game(mode: type[Game], fields: dict[str, Any]) -> Game:
    fields = {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
    game = mode(**fields)
    game.badges(), game.standing()  # A field of the wrong type fails here, and not in play.
    return game


def _hand(text: str) -> Hand:
    try:
        return tuple(map(int, text.split()))
    except (ValueError, AttributeError) as error:
        raise DamagedFileError(f"{text!r} is not a hand") from error
