"""What each key of the config may be set to."""

import unicodedata
from typing import Literal, get_args, get_origin

from pocket24.config.mistakes import ConfigError
from pocket24.game.phrase import _

KEYS = "123A456B789C*0#D"
PANEL_SIZE = {"width": "128", "height": "64", "size": "128x64", "resolution": "128x64"}
HEADER_PINS = range(2, 28)
_RANGES = {
    "display.bus": range(256),
    "idle.dim_seconds": range(86_401),
    "idle.sleep_seconds": range(86_401),
    "idle.off_seconds": range(86_401),
}


def check_panel_size(field: str, value: object) -> None:
    """Other programs' configs have these keys. Here they are no settings, so only one size fits."""
    typed = "x".join(map(str, value)) if isinstance(value, list) else str(value)
    if _plain(typed).lower().replace("×", "x").replace("*", "x") != PANEL_SIZE[field]:
        key, given = f"display.{field}", repr(typed[:20])
        raise ConfigError(_("{0} is {1}, but the game needs a 128x64 panel.", key, given))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace(" ", "")


def checked(key: str, value: object, kind: object) -> object:
    if get_origin(kind) is Literal:
        choices = get_args(kind)
        choice = _plain(value).lower() if isinstance(value, str) else value
        if type(choice) is type(choices[0]) and choice in choices:
            return choice
        show = "0x{:02X}".format if key == "display.address" else repr
        *most, last = map(show, choices)
        wanted = _("{0} or {1}", ", ".join(most), last)
    elif key == "keypad.layout":
        rows = [_plain(str(row)).upper() for row in value] if type(value) is list else []
        if [len(row) for row in rows] == [4] * 4 and set("".join(rows)) == set(KEYS):
            return tuple(rows)
        wanted = _("four rows of four keys, with each of {0} once", KEYS)
    elif get_origin(kind) is tuple:
        if type(value) is list and [type(pin) for pin in value] == [int] * 4:
            return tuple(value)
        wanted = _("a list of four GPIO numbers, such as [5, 6, 13, 19]")
    elif kind is bool:
        if type(value) is bool:
            return value
        wanted = _("{0} or {1}", "true", "false")
    elif kind is str:
        if type(value) is str and "\0" not in value:
            return value
        wanted = _("a path in quotes")
    else:
        allowed = _RANGES.get(key, HEADER_PINS)
        if type(value) is int and value in allowed:
            return value
        wanted = _("a whole number from {0} to {1}", allowed[0], allowed[-1])
    raise ConfigError(_("{0} must be {1}, not {2}.", key, wanted, repr(value)[:60]))
