"""Opening a file of saves, and telling a sound one from a damaged or a newer one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from pocket24.store import files, schema
from pocket24.store.lock import LOCK_SECONDS

# A larger file would slow the start. Damage to it is found when it is touched.
_LARGEST_TO_CHECK = 1024 * 1024
_HEADER_BYTES = 100
# The header's "write version". SQLite takes a file with a higher one to be read-only.
_WRITE_VERSION_AT, _HIGHEST_WRITE_VERSION = 18, 2
# Our statements are right for our tables, so with any of these it is the file that is wrong.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
)


class NewerFileError(Exception):
    """A later release wrote the file."""


class DamagedFileError(Exception):
    """SQLite can read the file, but what it holds makes no sense."""


# Python raises UnicodeDecodeError when SQLite's own message quotes a damaged name, and
# MemoryError when SQLite believes a damaged length.
STORE_ERRORS = (
    sqlite3.Error,
    OSError,
    UnicodeDecodeError,
    MemoryError,
    DamagedFileError,
    NewerFileError,
)


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or locked."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE
    return isinstance(error, DamagedFileError | UnicodeDecodeError | MemoryError)


def in_words(path: Path, error: Exception) -> str:
    if isinstance(error, NewerFileError):
        return f"{path} is from a newer release: {error}."
    trouble = "is damaged" if is_damage(error) else "can't be used"
    return f"{path} {trouble}: {getattr(error, 'strerror', None) or error}."


def connect(name: str = ":memory:") -> sqlite3.Connection:
    """Transactions begin only where we say so, and a bad byte in a text spoils only that text."""
    database = sqlite3.connect(name, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def connect_to_file(path: Path) -> sqlite3.Connection:
    """Makes no file. It is not read-only, since SQLite may have a half-done write to undo."""
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    # SQLite would take an empty file for a new one, but ours are whole from the start.
    if len(header) < _HEADER_BYTES:
        raise DamagedFileError("it has been cut short")
    if header[_WRITE_VERSION_AT] > _HIGHEST_WRITE_VERSION:
        raise DamagedFileError("its header is wrong")
    # Not `as_uri`: SQLite refuses the host that it gives a folder on a Windows network.
    return connect(f"file:{quote(os.fsencode(path), safe='')}?mode=rw")


def new_database(version: int = schema.VERSION) -> sqlite3.Connection:
    """An empty one, in memory."""
    database = connect()
    schema.create(database, version)
    return database


def open_to_play(path: Path) -> sqlite3.Connection:
    """Makes the file or brings it up to date. The caller has locked the directory."""
    if not path.exists():
        with closing(new_database()) as empty:
            files.write_whole(path, empty.serialize())
    database = connect_to_file(path)
    try:
        version = format_of(database)
        # A rollback journal, synced in full, survives a pulled plug. Unlike WAL it can be read
        # from a read-only disk, and emptying it wears an SD card less than deleting it.
        database.execute("PRAGMA journal_mode = TRUNCATE")
        database.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain sync stops at the disk's cache.
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA cache_size = -256")
        database.execute("PRAGMA temp_store = MEMORY")
        # An erased player must not linger in free pages, where a rescue might find them.
        database.execute("PRAGMA secure_delete = ON")
        if path.stat().st_size <= _LARGEST_TO_CHECK:
            check_pages(database)
        schema.migrate(database, version)
    except BaseException:
        database.close()
        raise
    return database


def copy_into_memory(path: Path) -> sqlite3.Connection:
    """A copy in the latest format. The file stays as it is."""
    copy = connect()
    try:
        with closing(connect_to_file(path)) as database:
            database.execute("BEGIN")
            version = format_of(database)
            database.backup(copy)
        check_pages(copy)
        schema.migrate(copy, version)
    except BaseException:
        copy.close()
        raise
    return copy


def open_in_memory(contents: bytes) -> sqlite3.Connection:
    """A file's contents, checked and in the latest format."""
    if len(contents) < _HEADER_BYTES:
        raise DamagedFileError("it has been cut short")
    image = bytearray(contents)
    # Some viewers leave a file in WAL mode, which SQLite can't open in memory.
    image[_WRITE_VERSION_AT : _WRITE_VERSION_AT + 2] = 1, 1
    database = connect()
    try:
        database.deserialize(image)
        version = format_of(database)
        check_pages(database)
        schema.migrate(database, version)
    except BaseException:
        database.close()
        raise
    return database


def format_of(database: sqlite3.Connection) -> int:
    """The number of the format, once the tables are seen to be that format's."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    stored = dict(database.execute("SELECT name, sql FROM sqlite_master"))
    # No two formats have the same tables, so these tell a flipped bit from a later release.
    for known, tables in schema.FORMATS.items():
        flipped = (version ^ known).bit_count() == 1 and stored.keys() == tables.keys()
        if flipped and not schema.differences(stored, known):
            raise DamagedFileError(f"its format's number is {version}, but should be {known}")
    if version > schema.VERSION:
        raise NewerFileError(f"it has format {version}, and this release knows {schema.VERSION}")
    if version not in schema.FORMATS:
        raise DamagedFileError("it is not a file of pocket24's")
    if wrong := schema.differences(stored, version):
        raise DamagedFileError(f"its table {wrong[0]} is missing or altered")
    return version


def check_pages(database: sqlite3.Connection) -> None:
    if (finding := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise DamagedFileError(" ".join(finding.split()))
