"""Where the file of saves is, and how a whole file is put in its place."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

FILE_NAME = "pocket24.sqlite3"
SERVICE_STATE_DIR = Path("/var/lib/pocket24")
LOCK_SECONDS = 2
_LOCK_TRIES = 1000


def default_state_dir() -> Path:
    if from_systemd := os.environ.get("STATE_DIRECTORY"):
        return Path(from_systemd)
    from platformdirs import user_data_path

    return user_data_path("pocket24", appauthor=False)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def identity(path: Path) -> tuple[int, int] | None:
    """This changes when the file is deleted or replaced, for as long as the old one is open."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    """One process at a time. SQLite's own locks can't cover making or replacing the file."""
    with _opened(directory) as descriptor:
        for _try in range(_LOCK_TRIES):
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                time.sleep(LOCK_SECONDS / _LOCK_TRIES)
        else:
            raise TimeoutError("another program holds it")
        yield


def write_whole(path: Path, contents: bytes) -> None:
    """A pulled plug leaves the old file or the new one, and never a part."""
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        # SQLite would play the old file's journal into the new one.
        journal_of(path).unlink(missing_ok=True)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with _opened(path.parent) as directory:
        os.fsync(directory)


def replace_keeping_a_copy(path: Path, contents: bytes, label: str) -> Path:
    """Returns the copy of the old file, which is named `….LABEL-N`."""
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    old = path.read_bytes()
    write_whole(copy, old)
    try:
        write_whole(path, contents)
    except OSError:
        if path.read_bytes() == old:  # Or else each try would leave another copy.
            copy.unlink()
        raise
    return copy


@contextmanager
def _opened(directory: Path) -> Iterator[int]:
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
