"""The play: rounds, entry, dealing and records. Immutable values, with no I/O and no clock."""
