"""The file's formats, and the way from each to the next. A released format never changes.

Profile 0 is the console itself.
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

# The tables come before the indexes, as VACUUM lays them out. See `migrate`.
_FORMAT_3 = {
    "settings": _FORMAT_2["settings"],
    # In the order of play. `day` is an ISO date, or NULL where the date was not known.
    # `wrong_tries` and `timed` are NULL in the rounds of earlier formats.
    "rounds": """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        hand TEXT NOT NULL, target INTEGER NOT NULL, ending TEXT NOT NULL,
        helped INTEGER NOT NULL, spent_ms INTEGER NOT NULL, answers TEXT NOT NULL,
        whole INTEGER NOT NULL, subset INTEGER NOT NULL,
        day TEXT, lesson INTEGER, wrong_tries INTEGER, timed INTEGER
    )""",
    "tallies": """CREATE TABLE tallies (
        profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        rounds INTEGER NOT NULL, right_rounds INTEGER NOT NULL,
        fastest_ms INTEGER, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, best INTEGER,
        timed_rounds INTEGER NOT NULL, timed_ms INTEGER NOT NULL,
        PRIMARY KEY (profile, mode, rules)
    ) WITHOUT ROWID""",
    # `cards` and `highest` follow from the hand, and are there for a review to choose by.
    "misses": """CREATE TABLE misses (
        profile INTEGER NOT NULL, target INTEGER NOT NULL, hand TEXT NOT NULL,
        whole INTEGER NOT NULL, subset INTEGER NOT NULL,
        cards INTEGER NOT NULL, highest INTEGER NOT NULL,
        times INTEGER NOT NULL, due_since INTEGER, latest INTEGER NOT NULL,
        PRIMARY KEY (profile, target, hand, whole, subset)
    ) WITHOUT ROWID""",
    # One game for each mode. The one that was saved last has the highest rowid.
    "games": """CREATE TABLE games (
        profile INTEGER NOT NULL, mode TEXT NOT NULL, state TEXT NOT NULL, open_hand TEXT
    )""",
    "progress": _FORMAT_2["progress"],
    # The totals of each date's rounds. `points` is the rating after its last rated round.
    "days": """CREATE TABLE days (
        profile INTEGER NOT NULL, day TEXT NOT NULL,
        rounds INTEGER NOT NULL, right_rounds INTEGER NOT NULL, wrong_tries INTEGER NOT NULL,
        spent_ms INTEGER NOT NULL, points INTEGER,
        PRIMARY KEY (profile, day)
    ) WITHOUT ROWID""",
    # The hands of four playing cards from which the player has made 24, with no hint.
    "solved": """CREATE TABLE solved (
        profile INTEGER NOT NULL, hand TEXT NOT NULL, PRIMARY KEY (profile, hand)
    ) WITHOUT ROWID""",
    "due": "CREATE INDEX due ON misses (profile, target, whole, subset, cards, due_since, highest)",
    "latest_missed": _FORMAT_2["latest_missed"],
    "one_game": _FORMAT_2["one_game"],
    "in_lessons": "CREATE INDEX in_lessons ON rounds (profile, lesson) WHERE lesson IS NOT NULL",
}

_REFILL_3 = (
    "INSERT OR IGNORE INTO rounds SELECT *, 0, 0, NULL, NULL, NULL, NULL FROM old_rounds",
    """INSERT OR IGNORE INTO tallies
    SELECT profile, mode, rules, rounds, right_rounds, fastest_ms, streak, best_streak,
        games, wins, best, timed_rounds, timed_ms
    FROM old_tallies""",
    """INSERT OR IGNORE INTO misses
    SELECT profile, target, hand, 0, 0, 4, highest, times, due_since, latest FROM old_misses""",
    """INSERT OR IGNORE INTO games
    SELECT profile, mode, state, open_hand FROM old_games ORDER BY rowid""",
    # A hand's text is in rising order, so its last card is its highest.
    """INSERT OR IGNORE INTO solved
    SELECT profile, hand FROM old_rounds
    WHERE target = 24 AND NOT helped AND (ending = 'solved' OR answers != '')
        AND (hand GLOB '* * * [1-9]' OR hand GLOB '* * * 1[0-3]')""",
)

# Each format's tables and indexes by name. SQLite's `user_version` holds the format's number.
FORMATS = {1: _FORMAT_1, 2: _FORMAT_2, 3: _FORMAT_3}
# How the tables that a format changes are filled, from copies that are named `old_…`.
_REFILLS = {2: _REFILL_2, 3: _REFILL_3}
VERSION = max(FORMATS)

# The columns that tell a table's rows apart, which come first. Every table has a `profile`.
KEYS = {
    "settings": ("profile", "name"),
    "rounds": ("id",),
    "tallies": ("profile", "mode", "rules"),
    "misses": ("profile", "target", "hand", "whole", "subset"),
    "games": ("profile", "mode"),
    "progress": ("profile", "kind", "key"),
    "days": ("profile", "day"),
    "solved": ("profile", "hand"),
}


def create(database: sqlite3.Connection, version: int = VERSION) -> None:
    for statement in FORMATS[version].values():
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {version}")


def migrate(database: sqlite3.Connection, version: int) -> None:
    """From this format to the latest, in one transaction."""
    if version == VERSION:
        return
    database.execute("BEGIN IMMEDIATE")
    for number in range(version + 1, VERSION + 1):
        old, new = FORMATS[number - 1], FORMATS[number]
        tables = [name for name in old if name in KEYS]
        for table in tables:
            database.execute(f"CREATE TEMP TABLE old_{table} AS SELECT * FROM {table}")
            database.execute(f"DROP TABLE {table}")
        create(database, number)
        for table in tables:
            if old[table] == new[table]:
                database.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM old_{table}")
        for statement in _REFILLS[number]:
            database.execute(statement)
        for table in tables:
            database.execute(f"DROP TABLE old_{table}")
    database.commit()
    # Each table now begins where a new file has it, which is where a rescue looks if it must.
    database.execute("VACUUM")


def differences(stored: dict[str, object], version: int) -> list[str]:
    """The format's tables and indexes that are missing from `stored`, or are worded otherwise."""
    expected = FORMATS[version].items()
    return [name for name, text in expected if str(stored.get(name)).split() != text.split()]
