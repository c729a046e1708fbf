"""A keypad that can be rewired while it is scanned, or read as bare leads for the keypad check."""

from collections import deque
from typing import TYPE_CHECKING, Any

from pocket24.core.presses import UNKNOWN_KEY
from pocket24_drivers.keypad import MatrixKeypad
from pocket24_drivers.ports import KeyChange, Keypad
from pocket24_drivers.wiring import KeypadWiring

if TYPE_CHECKING:
    from pocket24_drivers.continuity import Contacts


class RewirableKeypad:
    """Any thread may ask for a change. The next `poll` makes it, so one thread uses the pins.

    Every wiring is on the eight pins that `keypad` has claimed, and it is left to release them.
    """

    def __init__(self, keypad: Keypad, pin_factory: Any, wiring: KeypadWiring) -> None:
        self.contacts: deque[Contacts] = deque()
        self._keypad, self._pin_factory = keypad, pin_factory
        self._pins = wiring.rows + wiring.columns
        self._wanted: KeypadWiring | None = wiring
        self._in_force: KeypadWiring | None = wiring
        self._down: set[str] = set()

    @property
    def is_jammed(self) -> bool:
        return self._keypad.is_jammed

    @property
    def reads_bare_leads(self) -> bool:
        return self._wanted is None

    def rewire(self, wiring: KeypadWiring) -> None:
        self._wanted = wiring

    def read_bare_leads(self) -> None:
        """Until the next `rewire`, each change of the contacts is added to `contacts`."""
        self._wanted = None

    def poll(self, now: int) -> list[KeyChange]:
        if (wanted := self._wanted) != self._in_force:
            self._in_force = wanted
            self._keypad = self._open(wanted)
            changes = [KeyChange(key, False) for key in sorted(self._down)]
        else:
            changes = self._keypad.poll(now)
        for key, down in changes:
            (self._down.add if down else self._down.discard)(key)
        return changes

    def close(self) -> None:
        self._keypad.close()

    def _open(self, wiring: KeypadWiring | None) -> Keypad:
        if wiring:
            return MatrixKeypad(self._pin_factory, wiring)
        return _BareLeads(self._pin_factory, self._pins, self.contacts)


class _BareLeads:
    """Any contact is also a press of one unknown key, so that it clicks and wakes the screen."""

    is_jammed = False

    def __init__(self, pin_factory: Any, pins: tuple[int, ...], heard: "deque[Contacts]") -> None:
        from pocket24_drivers.continuity import ContinuityTester

        self._tester, self._heard = ContinuityTester(pin_factory, pins), heard
        self._down = False

    def poll(self, now: int) -> list[KeyChange]:
        if (contacts := self._tester.poll(now)) is None:
            return []
        self._heard.append(contacts)
        was_down, self._down = self._down, not contacts.is_open
        return [KeyChange(UNKNOWN_KEY, self._down)] if self._down != was_down else []

    def close(self) -> None:
        self._tester.close()
