"""Backing the saves up to the drive, and restoring them from it on a fresh card."""

from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pocket24.game.notice import Notice
from pocket24.game.phrase import _
from pocket24.hardware_setup import detected_wiring
from pocket24.runtime.journal import log
from pocket24.sd_image.drive import Drive
from pocket24.store import files, opening
from pocket24.store.backup import BackupError, back_up, restore

NOT_FRESH = Notice(
    _("Backup not used"), _("This SD card has saves. Only a newly written one takes a backup.")
)
FAILED = Notice(_("No backup made"), _("The SD card is full or damaged."))


def make_backup(drive: Drive, state_dir: Path, settled: Path) -> Notice:
    """`settled` is the file whose presence says that the drive's backups are not to be restored."""
    try:
        with TemporaryDirectory() as scratch:
            copy = Path(scratch, files.FILE_NAME)
            back_up(state_dir, copy)
            mark_restore_done(settled)
            number = drive.add_backup(copy.read_bytes())
    except (BackupError, OSError) as error:
        log(f"No backup was made: {error}")
        return FAILED
    return Notice(_("Backed up"), _("Backup {0} is on the SD card's POCKET24 drive.", number))


def restore_if_fresh(backups: list[Path], state_dir: Path, settled: Path) -> Notice:
    """From the first backup that is sound. A card stays fresh until a round is played on it."""
    if _has_rounds(state_dir / files.FILE_NAME):
        mark_restore_done(settled)
        return NOT_FRESH
    for backup in backups:
        try:
            # The backup may come from a console that is wired otherwise. With a file that knows
            # nothing, the keypad is checked although the saves have been played.
            if not (state_dir / detected_wiring.FILE_NAME).exists():
                detected_wiring.write_detected(state_dir, detected_wiring.DetectedWiring())
            restore(backup, state_dir)
        except (BackupError, OSError) as error:
            log(f"A backup can't be restored: {error}")
        else:
            mark_restore_done(settled)
            return Notice(_("Saves restored"), _("From {0}", backup.stem))
    text = _("{0} is damaged, or from a newer pocket24.", backups[0].stem)
    return Notice(_("Backup not used"), text)


def _has_rounds(saves: Path) -> bool:
    with suppress(*opening.STORE_ERRORS), closing(opening.copy_into_memory(saves)) as copy:
        return copy.execute("SELECT 1 FROM rounds").fetchone() is not None
    return False


def mark_restore_done(settled: Path) -> None:
    with suppress(OSError):
        files.write_whole(settled, b"")
