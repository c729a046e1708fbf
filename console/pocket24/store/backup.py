"""A backup of the saves as one file, and the way back. Both are safe while the console runs."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pocket24.store import files, opening
from pocket24.store.lock import LOCK_NAME, locked


class BackupError(Exception):
    """Nothing was changed. The message is one line that names the file and the cause."""


def back_up(state_dir: Path, target: Path) -> bool:
    """False if there are no saves, or if the target is the same already and so is left alone.

    Damaged saves are refused, so that they never replace a good backup.
    """
    path = state_dir / files.FILE_NAME
    if not path.exists():
        return False
    contents = _sound_contents(path)
    with _naming(target):
        if target.exists() and (target.samefile(path) or target.read_bytes() == contents):
            return False
        files.write_whole(target, contents)
    return True


def restore(source: Path, state_dir: Path) -> Path | None:
    """From a backup of any format up to this release's. Returns the replaced saves' new name."""
    contents = _sound_contents(source)
    path, replaced = state_dir / files.FILE_NAME, None
    with _naming(path):
        state_dir.mkdir(parents=True, exist_ok=True)
        with locked(state_dir):
            if path.exists():
                replaced = files.replace_keeping_a_copy(path, contents, "replaced")
            else:
                files.write_whole(path, contents)
            # The service could not write to a file of root's.
            if hasattr(os, "geteuid") and os.geteuid() == 0:
                owner = state_dir.stat()
                for made in path, state_dir / LOCK_NAME:
                    os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)
    return replaced


def _sound_contents(path: Path) -> bytes:
    with _naming(path), closing(opening.copy_into_memory(path)) as copy:
        return copy.serialize()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except opening.STORE_ERRORS as error:
        raise BackupError(opening.in_words(path, error)) from error
