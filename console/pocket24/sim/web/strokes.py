"""What the page sends: what the player did, and not yet what it means to the console."""

import json
from enum import StrEnum, auto
from typing import NamedTuple

from pocket24.config import KEYS

# Stands for Escape among the keypad's keys, in a request to /keys.
ESCAPE = "!"


class Action(StrEnum):
    TAP = auto()  # One of the keypad's own keys, pressed and let go.
    PRESS = auto()  # The same, but it stays down until LIFT.
    TEXT = auto()  # A character from the computer's keyboard. It too stays down.
    LIFT = auto()
    ENTER = auto()
    DELETE = auto()
    REPEAT = auto()  # Backspace is still held.
    ESCAPE = auto()
    CURSOR = auto()  # A try at moving the cursor along the line.
    OTHER = auto()  # A key that counts only as "any key".
    LEAVE = auto()  # Nobody can see the console any more.


class Stroke(NamedTuple):
    """Only TAP, PRESS and TEXT have a `character`."""

    action: Action
    character: str = ""


def read_keys(body: bytes) -> list[Stroke]:
    """Taps of the keypad's keys, a byte each. Raises ValueError."""
    keys = body.decode("latin-1")
    return [Stroke(Action.ESCAPE) if key == ESCAPE else _checked(Action.TAP, key) for key in keys]


def read_strokes(body: bytes) -> list[Stroke]:
    """A JSON list of [action, character]. Raises ValueError or TypeError."""
    return [_checked(Action(action), character) for action, character in json.loads(body)]


def _checked(action: Action, character: object) -> Stroke:
    length = int(action in (Action.TAP, Action.PRESS, Action.TEXT))
    if not isinstance(character, str) or len(character) != length:
        raise ValueError(f"{action} takes {length} characters")
    if action in (Action.TAP, Action.PRESS) and character not in KEYS:
        raise ValueError(f"the keypad has no key {character!r}")
    return Stroke(action, character)
