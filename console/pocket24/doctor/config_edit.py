"""Puts the keypad's pins into a config file, and keeps its other settings and its comments."""

import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from pocket24.config import ConfigError, load_config
from pocket24_drivers.wiring import KeypadWiring

_BYTE_ORDER_MARK = "\ufeff"


def as_toml(keypad: KeypadWiring) -> list[str]:
    return ["[keypad]", f"rows = {list(keypad.rows)}", f"columns = {list(keypad.columns)}"]


def save_pins(path: Path, keypad: KeypadWiring) -> Path | None:
    """Returns the backup, if there was a file. Raises ConfigError or OSError, and then the file
    is as it was."""
    path = path.resolve()
    existed = path.exists()
    if existed and not path.is_file():
        raise ConfigError(f"{path} is not an ordinary file.")
    config = load_config(path if existed else None)
    wanted = config.keypad._replace(rows=keypad.rows, columns=keypad.columns)
    text = path.read_bytes().decode() if existed else ""
    text = _with_pins(text, {"rows": keypad.rows, "columns": keypad.columns})
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if not _loads_as(draft, config._replace(keypad=wanted).sections):
            raise ConfigError(f"{path} is laid out in a way that can't be edited safely.")
        backup = _back_up(path) if existed else None
        _take_permissions(draft, path if existed else None)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return backup


def _with_pins(text: str, settings: Mapping[str, Sequence[int]]) -> str:
    import tomlkit

    document = tomlkit.parse(text.removeprefix(_BYTE_ORDER_MARK).replace("\r\n", "\n"))
    sections = _spellings("keypad", document) or ["keypad"]
    for key, pins in settings.items():
        tables = [document.setdefault(name, tomlkit.table()) for name in sections]
        arrays = [table[name] for table in tables for name in _spellings(key, table)]
        array = arrays[0] if arrays else tables[0].setdefault(key, list(pins))
        # One number at a time, which keeps the comments between them.
        for index, pin in enumerate(pins):
            array[index] = pin
    edited = tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in text else "\n")
    return _BYTE_ORDER_MARK + edited if text.startswith(_BYTE_ORDER_MARK) else edited


def _spellings(name: str, table: Iterable[str]) -> list[str]:
    """The config's names may be in any letter case."""
    return [typed for typed in table if typed.lower() == name]


def _loads_as(path: Path, expected: object) -> bool:
    try:
        return load_config(path).sections == expected
    except ConfigError:
        return False


def _back_up(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.backup-{number}") for number in count(1))
    backup = next(name for name in names if not name.exists())
    shutil.copy2(path, backup)
    return backup


def _take_permissions(draft: Path, original: Path | None) -> None:
    if original is None:
        draft.chmod(0o644)  # Whatever root's umask, the service must read it.
        return
    shutil.copymode(original, draft)
    if os.geteuid() == 0:
        owner = original.stat()
        os.chown(draft, owner.st_uid, owner.st_gid)
