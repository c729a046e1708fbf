"""What a scene can be told. `at` is the time on the console's clock, in milliseconds."""

from typing import NamedTuple

HOLD_MS = 600


class Press(NamedTuple):
    """A key went down."""

    key: str
    at: int
    # The press before was of the same key, and so recent that this one may be an accident.
    doubled: bool = False
    # Every key that went down in the same scan, this one included. Each gets its own Press.
    together: str = ""


class Hold(NamedTuple):
    """A key has stayed down for HOLD_MS. Only the scene that had the Press is told."""

    key: str
    at: int


class Tick(NamedTuple):
    """Time has passed."""

    at: int


class Battery(NamedTuple):
    """A reading of the gauge. `percent` is None for no answer, and `charging` for not known."""

    percent: float | None
    charging: bool | None
    at: int
