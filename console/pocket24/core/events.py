"""What a front end can tell the console. `at` is the time on its clock, in milliseconds."""

from collections.abc import Sequence
from typing import NamedTuple


class KeyChange(NamedTuple):
    key: str
    down: bool


class KeyScan(NamedTuple):
    """The keypad's keys that went down or up at one moment."""

    changes: Sequence[tuple[str, bool]]
    at: int
    # More keys are down, which can't be told from their ghosts.
    is_jammed: bool = False


class Stroke(NamedTuple):
    """A key of a computer's keyboard: one character, or a browser's name such as "Enter"."""

    key: str
    down: bool
    at: int
    # The keyboard is repeating a key that has stayed down.
    repeat: bool = False


class Touch(NamedTuple):
    """A finger or a click on this pixel of the panel."""

    x: int
    y: int
    at: int


class Drag(NamedTuple):
    """A finger has pulled a list along, to show this many more rows below, or above if negative."""

    rows: int
    at: int


class Choice(NamedTuple):
    """A program picks one of the screen's items by its name."""

    name: str
    at: int


class PauseRequest(NamedTuple):
    """Nobody can see the console any more, as when its page is hidden."""

    at: int


class Tick(NamedTuple):
    """Time has passed."""

    at: int


class Battery(NamedTuple):
    """A reading of the gauge. `percent` is None for no answer, and `charging` for not known."""

    percent: float | None
    charging: bool | None
    at: int


class GaugeFound(NamedTuple):
    name: str
    at: int


Event = KeyScan | Stroke | Touch | Drag | Choice | PauseRequest | Tick | Battery | GaugeFound
