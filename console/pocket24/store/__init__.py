"""SQLite: settings, profiles, rounds, records and the game to resume."""
