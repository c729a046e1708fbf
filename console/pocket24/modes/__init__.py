"""The modes. Each is a folder here that exports `MODE`, and a name in `NAMES`.

A mode is imported only when it is needed, so that more modes don't slow the start.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pocket24.in_game.mode import Mode

# In the order of the menu.
NAMES = (
    *("learn", "classic", "versus", "duel", "practice", "sprint", "findall", "target"),
    *("today", "homework"),
)


def load(name: str) -> "Mode[Any]":
    mode: Mode[Any] = import_module(f"{__name__}.{name}").MODE
    return mode
