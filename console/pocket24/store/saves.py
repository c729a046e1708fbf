"""The saves as the game sees them: `Saves` in game/saves.py says what each method does."""

import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TypeVar

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.game.game import Game
from pocket24.game.notice import Notice
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import _
from pocket24.game.rating import Rating
from pocket24.game.records import PlayerRecords, Tally
from pocket24.game.round import Round
from pocket24.game.saves import Kind, SavedGame, Unsaved
from pocket24.game.settings import SETTINGS, Settings
from pocket24.store import files
from pocket24.store.database import Database
from pocket24.store.reading import BadRow, Reader
from pocket24.store.rows import CONSOLE
from pocket24.store.turns import Turns
from pocket24.store.writing import Writer

ROW_DROPPED = Notice(_("A save is lost"), _("One saved item was damaged. All the rest is kept."))
# More would slow the start, and nobody pages that far on the console.
_MOST_MISSES = 300

Result = TypeVar("Result")


class Store:
    """Only the settings are held in memory. Other processes may change all the rest.

    `after_deletion` is called when the file is found gone, to put back whatever lay beside it.
    `today` dates each round, where the front end knows the date.
    """

    def __init__(
        self,
        state_dir: Path,
        log: Callable[[str], None],
        after_deletion: Callable[[], None] = lambda: None,
        *,
        today: Callable[[], date | None] = lambda: None,
    ) -> None:
        self._today = today
        self._path, self._log = state_dir / files.FILE_NAME, log
        self._notice: Notice | None = None
        self._bad_rows: list[BadRow] = []
        self._playing_as: int | None = None
        self._unsaved_rounds = 0
        self._database = Database(self._path, self._tell, after_deletion)
        self._chosen = self._read(Reader.settings)
        self._refresh_settings()
        # A bad record is told of now, and not in the middle of a game.
        self.tallies()
        self._read(lambda file: file.missed(self._settings.profile, _MOST_MISSES))

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def has_been_played(self) -> bool:
        return self._read(Reader.has_been_played)

    def settings_of(self, player: int) -> Settings:
        chosen = self._chosen.get(CONSOLE, {}) | self._chosen.get(player, {})
        return Settings(**chosen | {"profile": player})

    def change(self, name: str, value: object, player: int | None = None) -> None:
        owner = CONSOLE if SETTINGS[name].console_wide else self._or_present(player)
        with self.one_write():
            if name == "profile":
                self._playing_as, leaving = None, self._settings.profile
                self.update_progress(Turns, lambda turns: turns.after(leaving), player=CONSOLE)
            self._write(lambda file: file.put_setting(owner, name, value), ("setting", owner, name))
        self._chosen.setdefault(owner, {})[name] = value
        self._refresh_settings()

    def players_in_use(self) -> list[int]:
        return self._read(Reader.players_in_use)

    def play_as(self, player: int) -> None:
        self._playing_as = player
        self._refresh_settings()

    def erase_player(self) -> None:
        from pocket24.store.erasing import erase, erase_from_kept_copies

        player = self._or_present(None)
        with self.one_write():
            self._write(lambda file: erase(file, player), ("erase", player))
            # Not before, since this very write may find damage and set a copy aside.
            self._database.after_commit(lambda: erase_from_kept_copies(self._path, player))
        self._playing_as, self._chosen = None, self._read(Reader.settings)
        self._refresh_settings()

    def saved_games(self) -> list[SavedGame]:
        return self._read(lambda file: file.games(self._or_present(None)))

    def saved_game(self, mode: type[Game]) -> SavedGame | None:
        owner = CONSOLE if mode.shared else self._or_present(None)
        return self._read(lambda file: file.game_of(owner, mode.name))

    def save(
        self,
        game: Game,
        finished: Round | None = None,
        open_hand: OpenHand | None = None,
        player: int | None = None,
    ) -> None:
        owner = CONSOLE if game.shared else self._or_present(player)
        scorer = player if game.shared else owner
        key, day = ("game", owner, game.name), self._day()
        with self.one_write():
            self._write(lambda file: file.put_game(owner, game, open_hand), key)
            if scorer and (finished or (game.over and not game.shared)):
                self._write(lambda file: file.record(scorer, game, finished, day))
            if finished:
                self._unsaved_rounds += 1
                self._database.after_commit(self._forget_unsaved_rounds)

    def forget_game(self, mode: type[Game]) -> None:
        owner = self._or_present(None)
        self._write(lambda file: file.drop_game(owner, mode.name), ("game", owner, mode.name))

    def tallies(self, player: int | None = None) -> list[Tally]:
        return self._read(lambda file: file.tallies(self._or_present(player)))

    def records(self) -> PlayerRecords:
        from pocket24.store.player_records import records_of

        return self._read(lambda file: records_of(file, self._or_present(None), _MOST_MISSES))

    def due_for_review(
        self,
        target: int,
        highest: int,
        size: int = HAND_SIZE,
        whole: bool = False,
        subset: bool = False,
    ) -> list[Hand]:
        player = self._or_present(None)
        return self._read(
            lambda file: file.due_for_review(player, target, highest, size, whole, subset)
        )

    def progress(self, kind: type[Kind], key: str = "", player: int | None = None) -> Kind:
        return self._read(lambda file: file.progress(kind, key, self._or_present(player)))

    def all_progress(self, kind: type[Kind], player: int | None = None) -> dict[str, Kind]:
        return self._read(lambda file: file.all_progress(kind, self._or_present(player)))

    def update_progress(
        self,
        kind: type[Kind],
        change: Callable[[Kind], Kind],
        key: str = "",
        player: int | None = None,
    ) -> None:
        owner, day = self._or_present(player), self._day()

        def update(file: Writer) -> None:
            changed = file.update_progress(kind, change, key, owner)
            if day and isinstance(changed, Rating):
                file.date_rating(owner, day, changed)

        self._write(update)

    @contextmanager
    def one_write(self) -> Iterator[None]:
        with self._database.one_write():
            yield
        self._drop_bad_rows()

    def unsaved(self) -> Unsaved | None:
        return None if self._database.flush() else Unsaved(self._unsaved_rounds)

    def take_notice(self) -> Notice | None:
        notice, self._notice = self._notice, None
        return notice

    def close(self) -> None:
        self._database.close()

    def _day(self) -> str | None:
        today = self._today()
        return today.isoformat() if today else None

    def _forget_unsaved_rounds(self) -> None:
        self._unsaved_rounds = 0

    def _or_present(self, player: int | None) -> int:
        return self._settings.profile if player is None else player

    def _refresh_settings(self) -> None:
        saved_choice = Settings(**self._chosen.get(CONSOLE, {})).profile
        self._settings = self.settings_of(self._playing_as or saved_choice)

    def _read(self, query: Callable[[Reader], Result]) -> Result:
        result = self._database.read(lambda file: query(Reader(file, self._bad_rows.append)))
        self._drop_bad_rows()
        return result

    def _write(self, change: Callable[[Writer], None], key: Hashable = None) -> None:
        self._database.write(lambda file: change(Writer(file, self._bad_rows.append)), key)
        self._drop_bad_rows()

    def _drop_bad_rows(self) -> None:
        if not self._bad_rows:
            return
        bad_rows = dict.fromkeys(self._bad_rows)
        for bad in bad_rows:
            self._tell(ROW_DROPPED, f"has a bad row in {bad.table} ({bad.reason}). It is dropped.")

        def drop(file: sqlite3.Connection) -> None:
            for bad in bad_rows:
                Writer(file, self._bad_rows.append).drop(bad)

        self._database.write(drop, ("drop", *bad_rows))
        # A backlog that is run again meets the same rows again.
        self._bad_rows.clear()

    def _tell(self, notice: Notice | None, detail: str) -> None:
        # Trouble with the whole file matters more than one row.
        if notice and not (notice is ROW_DROPPED and self._notice):
            self._notice = notice
        self._log(f"{self._path} {detail}")
