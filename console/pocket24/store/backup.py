"""The saves as one file, and the way back. The page, a laptop and an SD card all use this file."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from pocket24.game.names import player_title
from pocket24.game.phrase import Phrase, Text, _
from pocket24.store import files, opening
from pocket24.store.files import MOST_BYTES
from pocket24.store.lock import LOCK_NAME, locked
from pocket24.store.rows import CONSOLE
from pocket24.store.writing import Writer

DAMAGED = _("These saves are damaged.")
FOREIGN = _("This is not a copy of pocket24's saves.")
NEWER = _("These saves are from a newer pocket24.")
TOO_LARGE = _("This file is too large to be saves.")
UNUSABLE = _("The saves can't be read or written.")

# A file of ours has these in it, in every format. Damage rarely takes them all.
_OUR_MARKS = b"TABLE tallies", b"TABLE misses", b"best_streak"


class BackupError(Exception):
    """Nothing was changed. `reason` is for the player, and the message for the log."""

    def __init__(self, reason: Phrase, cause: object = "") -> None:
        super().__init__(f"{reason.english} {cause}".strip())
        self.reason = reason


@dataclass(frozen=True)
class _Wiring:
    """An SD card's backup carries the text of its parts.toml, as a row that only this reads."""

    kind: ClassVar[str] = "wiring"
    text: str = ""

    def is_valid(self) -> bool:
        return True


class Copy(NamedTuple):
    """Saves that have been checked, in the latest format."""

    contents: bytes
    # What each player in it is called, for a question before it replaces anything.
    players: list[Text]
    rounds: int
    wiring: str


def copy_of(state_dir: Path, wiring: str = "") -> bytes:
    """Safe while the console runs. Damaged saves are refused, so that every backup is sound."""
    with _refusing(), closing(opening.copy_into_memory(state_dir / files.FILE_NAME)) as database:
        if wiring:
            file = Writer(database, lambda bad_row: None)
            file.update_progress(_Wiring, lambda _old: _Wiring(wiring), "", CONSOLE)
        return database.serialize()


def check_copy(contents: bytes, erased: Iterable[int] = ()) -> Copy:
    """From a file of any format up to this release's, less the `erased` players."""
    from pocket24.store.erasing import contents_without

    if len(contents) > MOST_BYTES:
        raise BackupError(TOO_LARGE)
    if not any(mark in contents for mark in _OUR_MARKS):
        raise BackupError(FOREIGN)
    with _refusing(), closing(opening.open_in_memory(contents)) as database:
        file = Writer(database, lambda bad_row: None)
        wiring = file.progress(_Wiring, "", CONSOLE).text
        file.drop_progress(_Wiring, "", CONSOLE)
        sound = contents_without(database, erased)
        names = file.names()
        players = [player_title(player, names[player]) for player in file.players_in_use()]
        return Copy(sound, players, file.round_count(), wiring)


def restore(copy: Copy, state_dir: Path) -> Path | None:
    """Returns the new name of the saves that it replaced.

    A running console plays on from the copy, but reads its settings only at its next start.
    """
    path, replaced = state_dir / files.FILE_NAME, None
    with _refusing():
        state_dir.mkdir(parents=True, exist_ok=True)
        with locked(state_dir):
            if path.exists():
                replaced = files.replace_keeping_a_copy(path, copy.contents, "replaced")
            else:
                files.write_whole(path, copy.contents)
            # The service could not write to a file of root's. On Windows every owner is 0.
            owner = state_dir.stat()
            if owner.st_uid and os.geteuid() == 0:
                for made in path, state_dir / LOCK_NAME:
                    os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)
    return replaced


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except opening.NewerFileError as error:
        raise BackupError(NEWER, error) from error
    except opening.STORE_ERRORS as error:
        raise BackupError(DAMAGED if opening.is_damage(error) else UNUSABLE, error) from error
