"""The file of saves, behind a front that never fails.

A change waits in a backlog until it is committed. While the file can't be written, reads are
answered by a copy in memory that has had the backlog applied, so the screens stay right.
"""

import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pocket24.game.notice import Notice
from pocket24.game.phrase import _
from pocket24.store import files, opening
from pocket24.store.backlog import Backlog, Change
from pocket24.store.lock import locked
from pocket24.store.opening import STORE_ERRORS, NewerFileError, is_damage
from pocket24.store.rows import Row

DAMAGED = Notice(_("Saves damaged"), _("The damaged file is kept aside. I rescued what I could."))
NEWER = Notice(_("Saves too new"), _("A newer pocket24 made them. Play on, but nothing is saved."))
CANT_SAVE = Notice(_("Can't save"), _("The SD card is\nfull or read-only.\nYou can still play."))

# These are small enough to keep a copy of, in case the file is ruined in play.
_REMEMBERED = "settings", "tallies", "games", "progress"
Result = TypeVar("Result")


class Database:
    """`tell` is given a notice for the screen, or None, and a line for the log."""

    def __init__(
        self,
        path: Path,
        tell: Callable[[Notice | None, str], None],
        after_deletion: Callable[[], None],
    ) -> None:
        self._path, self._tell, self._after_deletion = path, tell, after_deletion
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._backlog = Backlog()
        # The end of the backlog that the open transaction has not had yet.
        self._unapplied: list[Change] = []
        self._last_seen: dict[str, list[Row]] = {}
        self._open_groups = 0
        self._after_commit: dict[Callable[[], None], None] = {}
        self._commit()

    def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        if not self._stand_in:
            try:
                return self._use_file(query)
            except STORE_ERRORS as error:
                self._fall_back(error)
        assert self._stand_in
        return query(self._stand_in)

    def write(self, change: Change, key: Hashable = None) -> None:
        """See `Backlog.add` for the key. The change may be run more than once."""
        self._backlog.add(change, key)
        if self._stand_in:
            change(self._stand_in)
            _forget_rounds(self._stand_in)
            self._backlog.trim()
        else:
            self._unapplied.append(change)
        if not self._open_groups:
            self._commit()

    @contextmanager
    def one_write(self) -> Iterator[None]:
        before = self._backlog.added
        self._open_groups += 1
        try:
            yield
        finally:
            self._open_groups -= 1
            if not self._open_groups and self._backlog.added != before:
                self._commit()

    def after_commit(self, action: Callable[[], None]) -> None:
        """Runs it once what has been written so far is in the file."""
        self._after_commit[action] = None

    def flush(self) -> bool:
        """Tries again to commit the backlog. True if nothing is left in it."""
        if self._backlog:
            self._commit()
        return not self._backlog

    def close(self) -> None:
        self.flush()
        self._close_file()
        self._drop_stand_in()

    def _commit(self) -> None:
        def commit(file: sqlite3.Connection) -> None:
            seen = {name: file.execute(f"SELECT * FROM {name}").fetchall() for name in _REMEMBERED}
            file.commit()
            self._last_seen = seen

        try:
            self._use_file(commit)
        except STORE_ERRORS as error:
            self._fall_back(error)
        else:
            self._backlog.clear()
            self._drop_stand_in()
            actions, self._after_commit = self._after_commit, {}
            for action in actions:
                action()

    def _use_file(self, action: Callable[[sqlite3.Connection], Result]) -> Result:
        """If the file proves to be damaged, the action is tried again on its rescued rows."""
        with ExitStack() as turn:
            # In an open transaction it is our turn already, and the others are waiting for us.
            if not (self._file and self._file.in_transaction):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                turn.enter_context(locked(self._path.parent))
            turn.callback(self._end_turn)
            try:
                return action(self._file_with_backlog())
            except STORE_ERRORS as error:
                if not is_damage(error):
                    raise
                self._set_aside(error)
            return action(self._file_with_backlog())

    def _end_turn(self) -> None:
        """On Windows, a file that is kept open can't be mended or restored by another process."""
        if files.ON_WINDOWS and not (self._file and self._file.in_transaction):
            self._close_file()

    def _file_with_backlog(self) -> sqlite3.Connection:
        identity = files.identity(self._path)
        if identity != self._identity:
            self._close_file()
        if not self._file:
            if self._identity and not identity:
                self._begin_anew()
            self._file = opening.open_to_play(self._path)
            self._identity = files.identity(self._path)
        if self._backlog and not self._file.in_transaction:
            self._file.execute("BEGIN IMMEDIATE")
            self._unapplied = list(self._backlog)
        changes, self._unapplied = self._unapplied, []
        for change in changes:
            change(self._file)
        return self._file

    def _begin_anew(self) -> None:
        """Whoever deleted the file meant to lose the records. The settings in force stay."""
        self._after_deletion()
        with closing(opening.new_database()) as new:
            settings = self._last_seen.get("settings", [])
            new.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?, ?)", settings)
            files.write_whole(self._path, new.serialize())
        self._tell(None, "was deleted. A new one is begun.")

    def _set_aside(self, error: Exception) -> None:
        from pocket24.store.rescue import rescue

        self._close_file()
        with closing(rescue(self._path, self._last_seen)) as rescued:
            aside = files.replace_keeping_a_copy(self._path, rescued.serialize(), "damaged")
        self._tell(DAMAGED, f"is damaged ({error}). It is set aside as {aside.name}.")

    def _fall_back(self, error: Exception) -> None:
        self._close_file()
        if self._stand_in:
            return
        self._stand_in = self._best_copy()
        for change in self._backlog:
            change(self._stand_in)
        _forget_rounds(self._stand_in)
        self._stand_in.execute("VACUUM")
        if isinstance(error, NewerFileError):
            self._tell(NEWER, f"can't be used ({error}). Play goes on, but nothing is saved.")
        else:
            self._tell(CANT_SAVE, f"can't be written ({error}). Play goes on, and it is retried.")

    def _best_copy(self) -> sqlite3.Connection:
        from pocket24.store.rescue import insert_rows, rescue

        try:
            return opening.copy_into_memory(self._path)
        except STORE_ERRORS as error:
            if is_damage(error):
                with suppress(OSError):
                    return rescue(self._path, self._last_seen)
        copy = opening.new_database()
        for table, rows in self._last_seen.items():
            insert_rows(copy, table, rows)
        return copy

    def _close_file(self) -> None:
        """Closing undoes an open transaction."""
        if self._file:
            self._file.close()
        self._file, self._unapplied = None, []

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def _forget_rounds(stand_in: sqlite3.Connection) -> None:
    """No screen reads them, beyond asking whether there are any."""
    stand_in.execute("DELETE FROM rounds WHERE id < (SELECT max(id) FROM rounds)")
