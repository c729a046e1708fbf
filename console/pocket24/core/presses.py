"""From keys going down and up to presses, holds and stuck keys."""

from collections.abc import Iterator
from typing import NamedTuple

from pocket24.core.events import KeyScan, Stroke
from pocket24.game.phrase import Phrase, _
from pocket24.inputs import keypad
from pocket24.inputs.meanings import Device, Offers

STUCK_MS = 5000
# While the keypad's wiring is being learnt, every key goes by this name.
UNKNOWN_KEY = "?"


class Press(NamedTuple):
    """`offers` are its meanings, and `when_held` those that it gains by staying down."""

    device: Device
    key: str
    at: int
    offers: Offers
    when_held: Offers = ()


class KeyWatch:
    def __init__(self) -> None:
        self._down_since: dict[str, int] = {}
        self._jammed_since: int | None = None
        # The latest press, for as long as its key is down and its screen is in sight.
        self._down: Press | None = None
        self.hold_at: int | None = None

    @property
    def stuck_at(self) -> int | None:
        times = [t for t in (*self._down_since.values(), self._jammed_since) if t is not None]
        return min(times) + STUCK_MS if times else None

    @property
    def stuck_notice(self) -> Phrase:
        if self._jammed_since is not None:
            return _("Several keys are stuck")
        key = next(iter(self._down_since))
        return _("A key is stuck") if key == UNKNOWN_KEY else _("Key [{0}] is stuck", key)

    def presses_in(self, scan: KeyScan) -> Iterator[Press]:
        if not scan.is_jammed:
            self._jammed_since = None
        elif self._jammed_since is None:
            self._jammed_since = scan.at
        together = "".join(key for key, down in scan.changes if down)
        for key, down in scan.changes:
            self._down_since.pop(key, None)
            if down:
                self._down_since[key] = scan.at
                yield Press("keypad", key, scan.at, keypad.pressed(key, together), keypad.held(key))
            elif self._down and self._down.key == key:
                self.watch(None)

    def press_in(self, stroke: Stroke) -> Press | None:
        from pocket24.inputs import keyboard

        key, at = stroke.key, stroke.at
        if not stroke.down:
            # Letting Shift go first turns * into 8, so any key's rise ends a hold.
            self.watch(None)
            return None
        if not stroke.repeat:
            return Press("keyboard", key, at, keyboard.pressed(key), keyboard.held(key))
        repeats = self._down and self._down.key == key and keyboard.repeated(key)
        return Press("keyboard", key, at, repeats) if repeats else None

    def watch(self, press: Press | None) -> None:
        self._down = press
        self.hold_at = press.at + keypad.HOLD_MS if press and press.when_held else None

    def take_hold(self, now: int) -> Press | None:
        """The press that has just lasted long enough to be a hold."""
        if self.hold_at is None or now < self.hold_at:
            return None
        self.hold_at = None
        return self._down
