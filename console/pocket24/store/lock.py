"""One process at a time in a directory of saves.

SQLite's locks on the saves can't cover making or replacing that file. So the processes take turns
by locking a second, empty database, which SQLite can do on every system.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

LOCK_NAME = "pocket24.lock"
LOCK_SECONDS = 2
# SQLite's own waiting backs off to a tenth of a second, and a busy neighbour would starve it.
_TRIES = 1000


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    """Raises TimeoutError. Where no lock can be made, as on a read-only disk, it goes without."""
    with ExitStack() as held:
        for _try in range(_TRIES):
            try:
                held.enter_context(closing(_take(directory / LOCK_NAME)))
            except sqlite3.Error as error:
                if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                    time.sleep(LOCK_SECONDS / _TRIES)
                    continue
            break
        else:
            raise TimeoutError("another program holds it")
        yield


def _take(path: Path) -> sqlite3.Connection:
    """The transaction is never committed, so nothing is written."""
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
    except BaseException:
        lock.close()
        raise
    return lock
