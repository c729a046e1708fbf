"""Where the file of saves is, and how a whole file is put in its place."""

import os
from itertools import count
from pathlib import Path
from typing import Literal, get_args

FILE_NAME = "pocket24.sqlite3"
SERVICE_STATE_DIR = Path("/var/lib/pocket24")
# The most that is read whole: some 700,000 rounds. A Pi Zero must hold it several times over.
MOST_BYTES = 64 * 1024 * 1024
# Windows can't open a directory, nor rename or delete a file that some process has open.
ON_WINDOWS = os.name == "nt"

Label = Literal["damaged", "replaced"]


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
    if not ON_WINDOWS:
        _sync_directory(path.parent)


def replace_keeping_a_copy(path: Path, contents: bytes, label: Label) -> Path:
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


def kept_copies(path: Path) -> list[Path]:
    """Those that `replace_keeping_a_copy` has made."""
    return [
        copy for label in get_args(Label) for copy in path.parent.glob(f"{path.name}.{label}-*")
    ]


def _sync_directory(directory: Path) -> None:
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
