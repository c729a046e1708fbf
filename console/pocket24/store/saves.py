"""The saves as the game sees them. Whatever the disk does, play goes on."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from pocket24.arithmetic.cards import Hand
from pocket24.game.modes import MODES
from pocket24.game.modes.base import Game
from pocket24.game.phrase import _
from pocket24.game.records import Miss, Notice, Tally
from pocket24.game.round import Round
from pocket24.game.settings import CONSOLE_WIDE, Settings
from pocket24.store import files, tables
from pocket24.store.files import DamagedFileError, NewerFileError
from pocket24.store.tables import CONSOLE, Contents, Write

DAMAGED = Notice(_("Saves damaged"), _("The damaged file is kept aside. I began a new one."))
NEWER = Notice(_("Saves too new"), _("A newer pocket24 made them. Play on, but nothing is saved."))
CANT_SAVE = Notice(_("Can't save"), _("The card is full or read-only. You can still play."))

# Some 2,000 rounds wait for a disk that has room again.
_MOST_UNWRITTEN = 8000
_TROUBLES = (sqlite3.Error, OSError, DamagedFileError, NewerFileError)
Row = TypeVar("Row")


class Store:
    """The small tables are held in memory, so that the screens are right even when writes fail."""

    def __init__(self, state_dir: Path, log: Callable[[str], None]) -> None:
        self._path, self._log = state_dir / files.FILE_NAME, log
        self._notice: Notice | None = None
        self._unwritten: deque[Write] = deque(maxlen=_MOST_UNWRITTEN)
        self._failing = False
        self._contents = Contents({}, {}, {})
        self._database: sqlite3.Connection | None = None
        try:
            self._database = files.open_to_play(self._path)
            self._contents = tables.read_contents(self._database)
        except _TROUBLES as error:
            self._start_afresh(error)
        self._refresh_settings()

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def game(self) -> Game | None:
        return self._contents.games.get(self._profile)

    def change(self, name: str, value: object) -> None:
        owner = CONSOLE if name in CONSOLE_WIDE else self._profile
        self._contents.settings.setdefault(owner, {})[name] = value
        self._refresh_settings()
        self._write([tables.put_setting(owner, name, value)])

    def save(self, game: Game, finished: Round | None = None) -> None:
        profile = self._profile
        self._contents.games[profile] = game
        if game.over:
            del self._contents.games[profile]
        writes = [tables.put_game(profile, game)]
        if finished or game.over:
            self._reread_tallies()
            tallies = self._contents.tallies.setdefault(profile, {})
            key = game.name, game.rules
            tally = tallies.get(key, Tally(*key)).with_game(game)
            tallies[key] = tally.with_round(finished) if finished else tally
            writes.append(tables.put_tally(profile, tallies[key]))
        if finished:
            writes += tables.put_round(profile, game, finished)
        self._write(writes)

    def erase_profile(self) -> None:
        profile = self._profile
        for table in self._contents:
            table.pop(profile, None)
        self._refresh_settings()
        self._write(tables.erase(profile))

    def tallies(self) -> list[Tally]:
        tallies = self._contents.tallies.get(self._profile, {}).values()
        return sorted(tallies, key=lambda tally: (list(MODES).index(tally.mode), -tally.rounds))

    def most_missed(self) -> list[Miss]:
        return self._read(lambda database: tables.most_missed(database, self._profile))

    def due_for_review(self, target: int, highest: int) -> list[Hand]:
        return self._read(lambda db: tables.due_for_review(db, self._profile, target, highest))

    def take_notice(self) -> Notice | None:
        notice, self._notice = self._notice, None
        return notice

    def close(self) -> None:
        if self._unwritten:
            self._write([])
        assert self._database
        self._database.close()

    @property
    def _profile(self) -> int:
        return self._settings.profile

    def _refresh_settings(self) -> None:
        shared = Settings(**self._contents.settings.get(CONSOLE, {}))
        self._settings = shared._replace(**self._contents.settings.get(shared.profile, {}))

    def _reread_tallies(self) -> None:
        """A second simulator may share the file, and its rounds must not be counted away."""
        if not self._unwritten:
            for stored in self._read(lambda database: [tables.read_contents(database)]):
                self._contents.tallies.update(stored.tallies)

    def _read(self, query: Callable[[sqlite3.Connection], list[Row]]) -> list[Row]:
        assert self._database
        try:
            return query(self._database)
        except _TROUBLES as error:
            self._cope_with(error)
            return []

    def _write(self, writes: Iterable[Write]) -> None:
        self._unwritten.extend(writes)
        try:
            self._flush()
        except _TROUBLES as error:
            self._cope_with(error)

    def _flush(self) -> None:
        assert self._database
        with self._database:
            for statement, values in self._unwritten:
                self._database.execute(statement, values)
        self._unwritten.clear()
        self._failing = False

    def _cope_with(self, error: Exception) -> None:
        if files.is_damage(error):
            self._start_afresh(error)
        elif not self._failing:
            self._failing = True
            self._tell(CANT_SAVE, f"can't be written ({error}). Play goes on, and it is retried.")

    def _start_afresh(self, error: Exception) -> None:
        """With a new file in place of a damaged one, or else with none."""
        if self._database:
            self._database.close()
        if files.is_damage(error):
            try:
                aside = files.set_aside(self._path)
                self._database = files.open_to_play(self._path)
                self._unwritten.extend(self._contents.writes())
                self._flush()
                self._tell(DAMAGED, f"is damaged ({error}). It is set aside as {aside.name}.")
                return
            except _TROUBLES as further_error:
                error = further_error
        self._database = files.open_in_memory()
        notice = NEWER if isinstance(error, NewerFileError) else CANT_SAVE
        self._tell(notice, f"can't be used ({error}). Play goes on, but nothing is saved.")

    def _tell(self, notice: Notice, detail: str) -> None:
        self._notice = notice
        self._log(f"{self._path} {detail}")
