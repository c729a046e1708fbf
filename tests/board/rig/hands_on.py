"""Someone at the guest's keypad and panel, who has nothing else to go by.

Presses are timed in scans of the keypad and not in seconds, so a slow host loses none.
"""

from pocket24.arithmetic.cards import TARGET
from pocket24.core.stray_keys import UNSEEN_MS
from pocket24.core.view import MENU_SCAN_MS, PLAY_SCAN_MS
from pocket24.ui.widgets import NEXT
from pocket24_drivers.debounce import RELEASE_MS
from rig import screen
from rig.guest import Guest
from support.answer_keys import right_keys

BOOT_SECONDS = 400
TITLE, KEYPAD_CHECK, WAY_UP = "Press any key", "Press this key", "This way up?"
MAIN_MENU, OPERATORS = "pocket24", "[D]÷"
_READS_A_SCAN = 4
_SCANS_TO_PRESS = 6
_SCANS_TO_RELEASE = RELEASE_MS // PLAY_SCAN_MS + 3
_SCANS_TO_SETTLE = 20
_SCANS_OF_A_GUARD = UNSEEN_MS // MENU_SCAN_MS
# The keypad check makes 64 reads for each scan of its own.
_SCANS_OF_BARE_LEADS = 2 * 64 // _READS_A_SCAN
_MOST_STEPS = 30


class HandsOn:
    def __init__(self, guest: Guest) -> None:
        self._guest, self._board = guest, guest.board

    def sees(self, words: str) -> bool:
        return screen.shows(self._board.seen, words)

    def wait_to_see(self, words: str, seconds: int = 60) -> None:
        self._guest.wait_for(f"{words!r} on the panel", lambda: self.sees(words), seconds)

    def wait_for_the_title(self) -> None:
        """On a first start, through whatever the console asks about its parts."""

        def asked() -> str | None:
            return next(filter(self.sees, (TITLE, WAY_UP)), None) or self._key_asked_for()

        while (wanted := self._guest.wait_for("the title", asked, BOOT_SECONDS)) != TITLE:
            if wanted == WAY_UP:
                self.step()
            else:
                self._press_as_asked(wanted)

    def wait_for_one_of(self, *words: str) -> str:
        def seen() -> str | None:
            return next(filter(self.sees, words), None)

        return self._guest.wait_for(f"one of {words}", seen, BOOT_SECONDS)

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

    def step(self, key: str = "#") -> bytes:
        """Waits out any guard, taps a key that changes the picture, and lets that come to rest."""
        before = self._picture_at_rest(max(_SCANS_OF_A_GUARD, _SCANS_TO_SETTLE))
        self.tap(key)
        self._guest.wait_for(f"an answer to {key}", lambda: self._board.seen != before)
        return self._picture_at_rest()

    def step_until(self, words: str, key: str = "#", *, marked: bool = False) -> None:
        picture = self._picture_at_rest()
        for _ in range(_MOST_STEPS):
            if screen.shows(picture, words, marked=marked):
                return
            picture = self.step(key)
        raise AssertionError(f"Pressing {key} never led to {words!r}.")

    def mark(self, label: str) -> None:
        self.step_until(label, "B", marked=True)
        self.wait_for_scans(_SCANS_OF_A_GUARD)

    def choose(self, *labels: str) -> None:
        """A menu's items by their words, wherever they stand."""
        for label in labels:
            self.mark(label)
            self.step()

    def open_the_first_menu(self) -> None:
        self.wait_for_the_title()
        self.step()
        self.choose("English")
        self.wait_to_see(MAIN_MENU)

    def start_the_first_game(self, mode: str = "Classic") -> None:
        self.open_the_first_menu()
        self.choose("Play", mode)
        self.step_until(OPERATORS)

    def resume(self) -> None:
        self.wait_for_the_title()
        self.step()
        self.wait_to_see("Keep playing?")
        self.step_until(OPERATORS)

    def resume_at(self, score: int) -> None:
        self.resume()
        self.wait_to_see(f"★{score}")

    def read_the_cards(self) -> list[int]:
        self.wait_to_see(OPERATORS)
        return self._guest.wait_for("four cards", lambda: screen.hand_on(self._picture_at_rest()))

    def type_the_answer(self) -> list[int]:
        """Returns the hand, with the last key just pressed and still down."""
        hand = self.read_the_cards()
        keys = right_keys({"hand": hand, "target": TARGET, "style": "type"})
        self.tap(keys[:-1])
        self._board.keypad.press(keys[-1])
        return hand

    def answer(self) -> list[int]:
        """Returns the hand, at the first sign of its result."""
        hand = self.type_the_answer()
        self.wait_to_see(NEXT)
        self._board.keypad.release("#")
        return hand

    def go_on(self) -> None:
        self.step_until(OPERATORS)

    def quit_to_the_menu(self) -> None:
        """From a result."""
        self.step("*")
        self.choose("Quit to the menu")

    def switch_off(self) -> None:
        """From the main menu."""
        self.choose("Switch off")
        self.wait_for_scans(_SCANS_OF_A_GUARD)
        self._board.keypad.press("D")
        self._guest.wait_for_the_power_to_go_off()

    def _key_asked_for(self) -> str | None:
        return screen.key_asked_for(self._board.seen)

    def _press_as_asked(self, key: str) -> None:
        self._board.keypad.press(key)
        self._guest.wait_for(f"{key} to be felt", lambda: self._key_asked_for() != key)
        self.wait_for_scans(_SCANS_OF_BARE_LEADS)
        self._board.keypad.release(key)

    def _picture_at_rest(self, scans: int = _SCANS_TO_SETTLE) -> bytes:
        """A picture arrives in pieces, so for a moment two can share the panel."""

        def unchanged() -> bytes | None:
            picture = self._board.seen
            self.wait_for_scans(scans)
            return picture if picture == self._board.seen else None

        return self._guest.wait_for("the picture to rest", unchanged)
