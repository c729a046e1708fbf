"""The part that needs a person: the test picture, and each key as it is pressed."""

from collections.abc import Callable

from pocket24.doctor import picture
from pocket24.doctor.findings import Commands, Finding, fault, fault_from, note, ok
from pocket24.doctor.system import POLL_MS, System
from pocket24.hardware_setup.leads import leads_of
from pocket24.ui.typeface import Typeface
from pocket24_drivers.ports import DisplayError, Hardware
from pocket24_drivers.wiring import Wiring

_STUCK_MS = 5000
_REPAIR_MS = 1000
_BEEP_HERTZ, _BEEP_MS = 880, 80


class HandsOnTest:
    """Without `has_panel`, only the terminal shows the keys."""

    def __init__(
        self,
        system: System,
        hardware: Hardware,
        wiring: Wiring,
        commands: Commands,
        *,
        has_panel: bool,
    ) -> None:
        self._system, self._hardware, self._wiring, self._commands = (
            system,
            hardware,
            wiring,
            commands,
        )
        self._has_panel = has_panel
        self._typeface = Typeface()
        self._keys = "".join(wiring.keypad.layout)
        self._seen: set[str] = set()
        self._held_since: dict[str, int] = {}
        self._panel_error: DisplayError | None = None

    def run(self) -> None:
        self._introduce()
        display = self._hardware.display
        self._draw()
        now = self._hardware.clock.now()
        deadline, repair_at = now + self._system.key_timeout_ms, now + _REPAIR_MS
        while now < deadline and (self._held_since or len(self._seen) < len(self._keys)):
            seen_before = len(self._seen)
            self._poll(now)
            # Only a new key buys time, or a chattering contact would keep this going for ever.
            if len(self._seen) > seen_before:
                deadline = now + self._system.key_timeout_ms
            if now >= repair_at:
                self._on_panel(display.repair)
                repair_at = now + _REPAIR_MS
            self._system.sleep(POLL_MS)
            now = self._hardware.clock.now()
        self._system.terminal.say("")

    def judge_picture(self) -> Finding:
        if self._panel_error:
            return fault_from(self._panel_error, self._commands.doctor)
        return ok("It was sent without an error. Only you can tell whether it looked right.")

    def judge_keys(self) -> Finding:
        now, again = self._hardware.clock.now(), self._commands.doctor
        if stuck := [key for key, since in self._held_since.items() if now - since >= _STUCK_MS]:
            return fault(
                f"Stuck down: {' '.join(stuck)}. Free the key, or part the wires that touch.", again
            )
        unseen = [key for key in self._keys if key not in self._seen]
        if not unseen:
            return ok(f"All {len(self._keys)} keys work.")
        leads = leads_of(self._wiring.keypad)
        silent = [lead for lead in leads if self._seen.isdisjoint(lead.keys)]
        # Every other key was tried, so these were hardly just left out.
        if 0 < len(silent) <= 2 and set(unseen) == {key for lead in silent for key in lead.keys}:
            names = " or ".join(f"{lead} on GPIO {lead.pin}" for lead in silent)
            return fault(f"Nothing came from {names}. Check the wire.", again)
        return note(
            f"Not seen: {' '.join(unseen) if self._seen else 'any key'}. "
            "If you did press, the leads may be loose or in another order.",
            self._commands.learn_keypad,
        )

    def _introduce(self) -> None:
        say, seconds = self._system.terminal.say, self._system.key_timeout_ms // 1000
        if self._has_panel:
            say("", *picture.what_to_look_for(self._wiring.display, self._commands))
        say(
            "",
            f"Press each key once. This ends with the last, after {seconds} s without a new one, "
            "or with Ctrl-C.",
            f"  If another key is shown than you pressed, run: {self._commands.learn_keypad}",
        )
        if self._hardware.buzzer:
            say(f"  If the keys don't beep, check the buzzer on GPIO {self._wiring.buzzer.pin}.")

    def _poll(self, now: int) -> None:
        changes = self._hardware.keypad.poll(now)
        for key, down in changes:
            if down:
                self._seen.add(key)
                self._held_since[key] = now
                self._system.terminal.say(f"Key {key}  ({len(self._seen)} of {len(self._keys)})")
            else:
                del self._held_since[key]
        if buzzer := self._hardware.buzzer:
            fresh = any(now - since < _BEEP_MS for since in self._held_since.values())
            buzzer.sound(_BEEP_HERTZ if fresh else 0)
        if changes:
            self._draw()

    def _draw(self) -> None:
        frame = picture.draw(self._typeface, self._wiring, self._seen, self._held_since)
        self._on_panel(lambda: self._hardware.display.show(frame))

    def _on_panel(self, send: Callable[[], None]) -> None:
        """A panel that drops out is reported afterwards, and the keys' test goes on."""
        try:
            if self._has_panel:
                send()
        except DisplayError as error:
            self._panel_error = error
