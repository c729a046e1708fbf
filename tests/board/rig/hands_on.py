"""Someone at the guest's keypad and panel, who has nothing else to go by.

Presses are timed in scans of the keypad and not in seconds, so a slow host loses none.
"""

from keying import right_keys
from pocket24.arithmetic.cards import TARGET
from pocket24.runtime.engine import MENU_SCAN_MS, PLAY_SCAN_MS
from pocket24.scenes.base import GUARD_MS
from pocket24.ui.widgets import NEXT
from pocket24_drivers.debounce import RELEASE_MS
from rig import screen
from rig.guest import Guest

BOOT_SECONDS = 180
_READS_A_SCAN = 4
_SCANS_TO_PRESS = 6
_SCANS_TO_RELEASE = RELEASE_MS // PLAY_SCAN_MS + 3
_SCANS_TO_SETTLE = 20


class HandsOn:
    def __init__(self, guest: Guest) -> None:
        self._guest, self._board = guest, guest.board

    def sees(self, words: str) -> bool:
        return screen.shows(self._board.seen, words)

    def wait_to_see(self, words: str, seconds: int = 30) -> None:
        self._guest.wait_for(f"{words!r} on the panel", lambda: self.sees(words), seconds)

    def wait_for_the_title(self) -> None:
        self.wait_to_see("Press any key", BOOT_SECONDS)

    def wait_for_scans(self, scans: int) -> None:
        gpio = self._guest.gpio
        enough = gpio.reads + scans * _READS_A_SCAN
        self._guest.wait_for("the keypad to be scanned", lambda: gpio.reads >= enough)

    def tap(self, keys: str) -> None:
        for key in keys:
            self.hold(key, _SCANS_TO_PRESS)
            self.wait_for_scans(_SCANS_TO_RELEASE)

    def hold(self, key: str, scans: int) -> None:
        self._board.keypad.press(key)
        self.wait_for_scans(scans)
        self._board.keypad.release(key)

    def open_the_first_menu(self) -> None:
        self.wait_for_the_title()
        self.tap("#")
        self.wait_to_see("English")
        self.tap("1")
        self.wait_to_see("I ask")

    def start_the_first_game(self) -> None:
        self.open_the_first_menu()
        self.tap("11")
        self.wait_to_see("1/5")
        self.tap("#####")
        self.wait_to_see("★0")

    def resume_at(self, score: int) -> None:
        self.wait_for_the_title()
        self.tap("#")
        self.wait_to_see("Go on with your game?")
        self.tap("#")
        self.wait_to_see("Lv")
        self.wait_to_see(f"★{score}")

    def read_the_cards(self) -> list[int]:
        self.wait_to_see("[D]÷")
        return self._guest.wait_for("four cards", self._cards_at_rest)

    def answer(self) -> list[int]:
        """Returns the hand, at the first sign of its result."""
        hand = self.read_the_cards()
        keys = right_keys({"hand": hand, "target": TARGET, "style": "type"})
        self.tap(keys[:-1])
        self._board.keypad.press(keys[-1])
        self.wait_to_see(NEXT)
        self._board.keypad.release(keys[-1])
        return hand

    def go_on(self) -> None:
        self.wait_for_scans(GUARD_MS // MENU_SCAN_MS + _SCANS_TO_RELEASE)
        self.tap("#")

    def _cards_at_rest(self) -> list[int] | None:
        """A picture arrives in pieces, so for a moment two hands can share the panel."""
        hand = screen.hand_on(self._board.seen)
        self.wait_for_scans(_SCANS_TO_SETTLE)
        return hand if hand == screen.hand_on(self._board.seen) else None
