"""What the page sends: what the player did, and not yet what it means to the console."""

import json
import re
from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from pocket24.core import events


class Action(StrEnum):
    TAP = auto()  # A key of the keypad, pressed and let go.
    PRESS = auto()  # Keys of the keypad that go down together, and stay down.
    LIFT = auto()  # That key comes up. With none named, they all do.
    TEXT = auto()  # A key of the computer's keyboard, pressed and let go.
    DOWN = auto()
    REPEAT = auto()
    UP = auto()
    TOUCH = auto()  # A pixel of the panel, as "X Y".
    DRAG = auto()  # The rows by which a finger has pulled a list up, or down if negative.
    LEAVE = auto()  # Nobody is looking at the console any more.


class Stroke(NamedTuple):
    action: Action
    detail: str = ""


# These stand for TEXT with a key's name.
_NAMED = {"enter": "Enter", "delete": "Backspace", "escape": "Escape"}
_KEYPAD, _KEYBOARD = "[0-9A-D*#]", "(?s:.)|[A-Z][A-Za-z0-9]{1,23}"
_DETAILS = {
    Action.TAP: _KEYPAD,
    Action.PRESS: _KEYPAD + "{1,16}",
    Action.LIFT: _KEYPAD + "?",
    Action.TOUCH: "[0-9]{1,3} [0-9]{1,2}",
    Action.DRAG: "-?[0-9]{1,3}",
    Action.LEAVE: "",
}


def read_strokes(body: str | bytes) -> list[Stroke]:
    """A JSON list of [action, detail]. Raises ValueError or TypeError."""
    return [checked(action, detail) for action, detail in json.loads(body)]


def checked(action: str, detail: str) -> Stroke:
    if action in _NAMED:
        return Stroke(Action.TEXT, _NAMED[action])
    stroke = Stroke(Action(action), detail)
    if not re.fullmatch(_DETAILS.get(stroke.action, _KEYBOARD), detail):
        raise ValueError(f"{action} can't take {detail!r}")
    return stroke


def events_of(stroke: Stroke) -> list[Callable[[int], events.Event]]:
    """Each still needs its time. The keypad's strokes give none: they are the front end's."""
    down, up = (partial(events.Stroke, stroke.detail, is_down) for is_down in (True, False))
    match stroke.action:
        case Action.TEXT:
            return [down, up]
        case Action.DOWN:
            return [down]
        case Action.REPEAT:
            return [partial(down, repeat=True)]
        case Action.UP:
            return [up]
        case Action.TOUCH:
            x, y = map(int, stroke.detail.split())
            return [partial(events.Touch, x, y)]
        case Action.DRAG:
            return [partial(events.Drag, int(stroke.detail))]
        case Action.LEAVE:
            return [events.PauseRequest]
        case _:
            return []
