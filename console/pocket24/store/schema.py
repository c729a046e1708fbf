"""The file's format. A change is a new migration at the end: the earlier ones never change."""

MIGRATIONS = (
    """
    -- Profile 0 holds what belongs to the console. Values are JSON.
    CREATE TABLE settings (
        profile INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    ) WITHOUT ROWID;

    -- In the order of play. There are no dates, because a Pi doesn't know the date.
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        hand TEXT NOT NULL, target INTEGER NOT NULL, ending TEXT NOT NULL,
        helped INTEGER NOT NULL, spent_ms INTEGER NOT NULL, answers TEXT NOT NULL
    );

    -- Kept up to date with each round, so that no screen has to read the rounds.
    CREATE TABLE tallies (
        profile INTEGER NOT NULL, mode TEXT NOT NULL, rules TEXT NOT NULL,
        rounds INTEGER NOT NULL, right_rounds INTEGER NOT NULL, right_ms INTEGER NOT NULL,
        fastest_ms INTEGER, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, best INTEGER,
        PRIMARY KEY (profile, mode, rules)
    ) WITHOUT ROWID;

    -- `due_since` is the round of the last miss, or NULL once the hand has been solved.
    CREATE TABLE misses (
        profile INTEGER NOT NULL, target INTEGER NOT NULL, hand TEXT NOT NULL,
        highest INTEGER NOT NULL, times INTEGER NOT NULL, due_since INTEGER,
        PRIMARY KEY (profile, target, hand)
    ) WITHOUT ROWID;
    CREATE INDEX most_missed ON misses (profile, times);
    CREATE INDEX due ON misses (profile, target, due_since, highest);

    -- `state` is the mode's fields as JSON.
    CREATE TABLE games (profile INTEGER PRIMARY KEY, mode TEXT NOT NULL, state TEXT NOT NULL);
    """,
)
VERSION = len(MIGRATIONS)
PROFILE_TABLES = ("settings", "rounds", "tallies", "misses", "games")
