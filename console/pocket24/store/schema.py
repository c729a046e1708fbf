"""The file's formats, and the way from each to the next. A released format never changes.

There are no dates, because a Pi doesn't know the date. Profile 0 is the console itself.
"""

import sqlite3

_FORMAT_1 = {
    # Values are JSON.
    "settings": """CREATE TABLE settings (
        profile INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    ) WITHOUT ROWID""",
    # In the order of play.
    "rounds": """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        hand TEXT NOT NULL, target INTEGER NOT NULL, ending TEXT NOT NULL,
        helped INTEGER NOT NULL, spent_ms INTEGER NOT NULL, answers TEXT NOT NULL
    )""",
    "tallies": """CREATE TABLE tallies (
        profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        rounds INTEGER NOT NULL, right_rounds INTEGER NOT NULL, right_ms INTEGER NOT NULL,
        fastest_ms INTEGER, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, best INTEGER,
        PRIMARY KEY (profile, mode, rules)
    ) WITHOUT ROWID""",
    "misses": """CREATE TABLE misses (
        profile INTEGER NOT NULL, target INTEGER NOT NULL, hand TEXT NOT NULL,
        highest INTEGER NOT NULL, times INTEGER NOT NULL, due_since INTEGER,
        PRIMARY KEY (profile, target, hand)
    ) WITHOUT ROWID""",
    "most_missed": "CREATE INDEX most_missed ON misses (profile, times)",
    "due": "CREATE INDEX due ON misses (profile, target, due_since, highest)",
    "games": """CREATE TABLE games (profile INTEGER PRIMARY KEY, mode TEXT NOT NULL,
        state TEXT NOT NULL)""",
}

_FORMAT_2 = _FORMAT_1 | {
    # Kept up to date with each round, so that no screen has to read the rounds.
    "tallies": """CREATE TABLE tallies (
        profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        rounds INTEGER NOT NULL, right_rounds INTEGER NOT NULL, right_ms INTEGER NOT NULL,
        fastest_ms INTEGER, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, best INTEGER,
        timed_rounds INTEGER NOT NULL, timed_ms INTEGER NOT NULL,
        PRIMARY KEY (profile, mode, rules)
    ) WITHOUT ROWID""",
    # `latest` rises with each of the player's misses. `due_since` is the same number until the
    # hand has been solved, and then NULL.
    "misses": """CREATE TABLE misses (
        profile INTEGER NOT NULL, target INTEGER NOT NULL, hand TEXT NOT NULL,
        highest INTEGER NOT NULL, times INTEGER NOT NULL, due_since INTEGER,
        latest INTEGER NOT NULL,
        PRIMARY KEY (profile, target, hand)
    ) WITHOUT ROWID""",
    # `state` and `open_hand` are JSON. A game replaces the others in its `slot`, and the one
    # that was saved last has the highest rowid.
    "games": """CREATE TABLE games (
        profile INTEGER NOT NULL, mode TEXT NOT NULL, state TEXT NOT NULL,
        open_hand TEXT, slot TEXT NOT NULL
    )""",
    "progress": """CREATE TABLE progress (
        profile INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, state TEXT NOT NULL,
        PRIMARY KEY (profile, kind, key)
    ) WITHOUT ROWID""",
    "one_game": "CREATE UNIQUE INDEX one_game ON games (profile, mode)",
    "latest_missed": "CREATE INDEX latest_missed ON misses (profile, latest)",
}

# A row may hold anything at all, so these must not fail on one: hence OR IGNORE.
_REFILL_2 = (
    """INSERT OR IGNORE INTO tallies
    SELECT old_tallies.*, ifnull(timed_rounds, 0), ifnull(timed_ms, 0)
    FROM old_tallies LEFT JOIN (
        SELECT profile, mode, rules,
            count(*) AS timed_rounds, CAST(total(spent_ms) AS INTEGER) AS timed_ms
        FROM rounds WHERE ending = 'solved' AND NOT helped GROUP BY profile, mode, rules
    ) USING (profile, mode, rules)""",
    """INSERT OR IGNORE INTO misses
    SELECT old_misses.*, coalesce(due_since, latest, 0)
    FROM old_misses LEFT JOIN (
        SELECT profile, target, hand, max(id) AS latest FROM rounds
        WHERE helped OR (answers = '' AND ending != 'no_solution') GROUP BY profile, target, hand
    ) USING (profile, target, hand)""",
    "INSERT OR IGNORE INTO games SELECT *, NULL, '' FROM old_games",
)

# Each format's tables and indexes by name. SQLite's `user_version` holds the format's number.
FORMATS = {1: _FORMAT_1, 2: _FORMAT_2}
# How the tables that a format changes are filled, from copies that are named `old_…`.
_REFILLS = {2: _REFILL_2}
VERSION = max(FORMATS)

# The columns that tell a table's rows apart, which come first. Every table has a `profile`.
KEYS = {
    "settings": ("profile", "name"),
    "rounds": ("id",),
    "tallies": ("profile", "mode", "rules"),
    "misses": ("profile", "target", "hand"),
    "games": ("profile", "mode"),
    "progress": ("profile", "kind", "key"),
}


def create(database: sqlite3.Connection, version: int = VERSION) -> None:
    for statement in FORMATS[version].values():
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {version}")


def migrate(database: sqlite3.Connection, version: int) -> None:
    """From this format to the latest, in the caller's transaction."""
    for number in range(version + 1, VERSION + 1):
        old, new = FORMATS[number - 1], FORMATS[number]
        changed = [name for name in old if name in KEYS and old[name] != new.get(name)]
        for table in changed:
            database.execute(f"CREATE TEMP TABLE old_{table} AS SELECT * FROM {table}")
            database.execute(f"DROP TABLE {table}")
        present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        for name, statement in new.items():
            if name not in present:
                database.execute(statement)
        for statement in _REFILLS[number]:
            database.execute(statement)
        for table in changed:
            database.execute(f"DROP TABLE old_{table}")
        database.execute(f"PRAGMA user_version = {number}")


def differences(stored: dict[str, object], version: int) -> list[str]:
    """The format's tables and indexes that are missing from `stored`, or are worded otherwise."""
    expected = FORMATS[version].items()
    return [name for name, text in expected if str(stored.get(name)).split() != text.split()]
