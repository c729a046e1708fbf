"""Puts the keypad's pins into a config file, and leaves every other character as it was."""

import os
import re
import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from pocket24.config import ConfigError, load_config
from pocket24_drivers.wiring import KeypadWiring

_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'|(#[^\r\n]*)""")
_SECTION = re.compile(r"""(?im)^\ufeff?[ \t]*\[[ \t]*["']?keypad["']?[ \t]*\].*""")
_NEXT_SECTION = re.compile(r"(?m)^[ \t]*\[|\Z")


def as_toml(keypad: KeypadWiring) -> list[str]:
    return ["[keypad]", _setting("rows", keypad.rows), _setting("columns", keypad.columns)]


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
    # Each new line goes to the top of its section, so rows ends up first.
    text = _with_setting(_with_setting(text, "columns", keypad.columns), "rows", keypad.rows)
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if not _loads_as(draft, config._replace(keypad=wanted)):
            raise ConfigError(f"{path} is laid out in a way that can't be edited safely.")
        backup = _back_up(path) if existed else None
        _take_permissions(draft, path if existed else None)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return backup


def _setting(key: str, pins: Sequence[int]) -> str:
    return f"{key} = {list(pins)}"


def _with_setting(text: str, key: str, pins: Sequence[int]) -> str:
    # The same text with its comments blanked out, so that places in one hold in the other.
    code = _STRING_OR_COMMENT.sub(lambda found: " " * len(found[0]) if found[1] else found[0], text)
    if array := re.search(rf"""(?i)\b{key}["']?[ \t]*=[ \t]*\[([^\]]*)\]""", code):
        numbers = re.compile(r"[^\s,]+").finditer(code, *array.span(1))
        for number, pin in reversed(list(zip(numbers, pins, strict=False))):
            text = f"{text[: number.start()]}{pin}{text[number.end() :]}"
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    if not (section := _SECTION.search(code)):
        gap = newline if text else ""
        return f"{text}{gap}[keypad]{newline}{_setting(key, pins)}{newline}"
    end = min(found.start() for found in _NEXT_SECTION.finditer(code, section.end()))
    example = re.compile(rf"(?m)^# *{key} *=.*").search(text, section.end(), end)
    above = example or section
    place = above.start() + len(above[0].removesuffix("\r"))
    return f"{text[:place]}{newline}{_setting(key, pins)}{text[place:]}"


def _loads_as(path: Path, expected: object) -> bool:
    try:
        return load_config(path) == expected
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
