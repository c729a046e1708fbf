"""The changes that are not in the file yet. There are many only while the disk is full."""

import sqlite3
from collections import deque
from collections.abc import Callable, Hashable, Iterator

Change = Callable[[sqlite3.Connection], None]

# A round is one such change, and one more for each kind of progress that it makes.
MOST_WITHOUT_A_KEY = 4000


class Backlog:
    def __init__(self) -> None:
        self.added = 0
        self._changes: dict[Hashable, Change] = {}
        self._without_a_key: deque[int] = deque()

    def __iter__(self) -> Iterator[Change]:
        return iter(self._changes.values())

    def __bool__(self) -> bool:
        return bool(self._changes)

    def add(self, change: Change, key: Hashable = None) -> None:
        """A change with a key makes an earlier one with that key needless."""
        self.added += 1
        if key is None:
            key = self.added
            self._without_a_key.append(key)
        self._changes.pop(key, None)
        self._changes[key] = change

    def trim(self) -> None:
        """Forgets the oldest of the changes with no key, which only add to a count."""
        while len(self._without_a_key) > MOST_WITHOUT_A_KEY:
            del self._changes[self._without_a_key.popleft()]

    def clear(self) -> None:
        self._changes.clear()
        self._without_a_key.clear()
