"""Backing the saves up to the drive, and restoring them from it on a fresh card."""

import re
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

from pocket24.game.notice import Notice
from pocket24.game.phrase import _
from pocket24.hardware_setup import detected_wiring
from pocket24.runtime.journal import log
from pocket24.sd_image.drive import Drive
from pocket24.store import files, opening
from pocket24.store.backup import BackupError, check_copy, copy_of, restore

NOT_FRESH = Notice(
    _("Backup not used"), _("This SD card has saves. Only a newly written one takes a backup.")
)
FAILED = Notice(_("No backup made"), _("The SD card is full or damaged."))
NOT_NOTED = Notice(_("Still in backups"), _("The SD card is full or damaged."))

_NOTE = """\
Player {player} was erased. The console leaves them out if it restores one of the backups with the
checksums below. The backups themselves still hold them.
"""


def make_backup(drive: Drive, state_dir: Path, settled: Path) -> Notice:
    """`settled` is the file whose presence says that the drive's backups are not to be restored."""
    try:
        contents = copy_of(state_dir, _wiring_in(state_dir))
        mark_restore_done(settled)
        number = drive.add_backup(contents)
    except (BackupError, OSError) as error:
        log(f"No backup was made: {error}")
        return FAILED
    return Notice(_("Backed up"), _("Backup {0} is on the SD card's POCKET24 drive.", number))


def note_erasure(drive: Drive, player: int) -> Notice | None:
    """It goes on the drive, since a backup restores by itself when all the rest is lost."""
    try:
        if checksums := [_checksum(_read(backup)) for backup in drive.backups()]:
            drive.add_erasure_note("\n".join([_NOTE.format(player=player), *checksums]).encode())
    except OSError as error:
        log(f"An erased player could come back with a backup: {error}")
        return NOT_NOTED
    return None


def restore_if_fresh(drive: Drive, state_dir: Path, settled: Path, *, is_remade: bool) -> Notice:
    """From the first backup that is sound. A card stays fresh until a round is played on it."""
    if _has_rounds(state_dir / files.FILE_NAME):
        mark_restore_done(settled)
        return NOT_FRESH
    backups = drive.backups()
    for backup in backups:
        try:
            contents = _read(backup)
            copy = check_copy(contents, _erased_from(contents, drive))
            _take_wiring(copy.wiring, state_dir, is_remade=is_remade)
            restore(copy, state_dir)
        except (BackupError, OSError) as error:
            log(f"{backup.name} can't be restored: {error}")
        else:
            mark_restore_done(settled)
            return Notice(_("Saves restored"), _("From {0}", backup.stem))
    text = _("{0} is damaged, or from a newer pocket24.", backups[0].stem)
    return Notice(_("Backup not used"), text)


def _read(backup: Path) -> bytes:
    """Enough of a file that is too large for it to be refused."""
    with backup.open("rb") as file:
        return file.read(min(backup.stat().st_size, files.MOST_BYTES) + 1)


def _checksum(contents: bytes) -> str:
    return sha256(contents).hexdigest()


def _erased_from(backup: bytes, drive: Drive) -> set[int]:
    """A backup is known by its checksum, since a number is used again once its file is deleted."""
    checksum = _checksum(backup)
    notes = (note.read_text("utf-8", "replace") for note in drive.erasure_notes())
    named = (re.search("Player ([1-8]) ", note) for note in notes if checksum in note)
    return {int(found[1]) for found in named if found}


def _wiring_in(state_dir: Path) -> str:
    with suppress(OSError):
        return (state_dir / detected_wiring.FILE_NAME).read_text("utf-8", "replace")
    return ""


def _take_wiring(wiring: str, state_dir: Path, *, is_remade: bool) -> None:
    """What this console has found out for itself wins.

    Only a card that has remade its saves is surely in the console that made the backup. A backup
    with no wiring leaves an empty file, which counts as lost wiring on any card.
    """
    if detected_wiring.read_detected(state_dir) == detected_wiring.DetectedWiring():
        state_dir.mkdir(parents=True, exist_ok=True)
        if not is_remade:
            files.write_whole(state_dir / detected_wiring.UNCHECKED, b"")
        files.write_whole(state_dir / detected_wiring.FILE_NAME, wiring.encode())


def _has_rounds(saves: Path) -> bool:
    with suppress(*opening.STORE_ERRORS), closing(opening.copy_into_memory(saves)) as copy:
        return copy.execute("SELECT 1 FROM rounds").fetchone() is not None
    return False


def mark_restore_done(settled: Path) -> None:
    with suppress(OSError):
        files.write_whole(settled, b"")
