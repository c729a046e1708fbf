"""Turns what is typed on a computer's keyboard into the keypad's keys, and never into another sum.

A slip is held back from the console with all that is typed after it, until Backspace takes it away.
Dropping only the slip would not do: 9+3)*3 would arrive as 9+3*3.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pocket24.arithmetic.reading import plain
from pocket24.config import KEYS
from pocket24.game.controls import DELETE, ENTER, OPERATOR_KEYS
from pocket24.game.entry import LONGEST_LINE
from pocket24.home.naming import LETTERS
from pocket24.sim.web import paper
from pocket24.sim.web.paper import DIGITS, SIGN_KEYS, Slip
from pocket24.sim.web.screen import Screen
from pocket24.sim.web.strokes import Action, Stroke
from pocket24.sim.web.typist import NO_KEY

# Typing that stops for this long has ended, and the next key is a new thought.
LULL_MS = 1500
_CARD_SEPARATORS = " ,;、"
# A letter is keyed as on an old phone. A press of A, which does nothing there, ends the one before.
_TAPS_FOR_LETTER = {
    letter: f"A{key * taps}A"
    for key, letters in LETTERS.items()
    for taps, letter in enumerate(letters, 1)
}

Keys = Iterator[str]


class HeldBack(NamedTuple):
    """`text` was typed on `screen`, and lapses with it. It is empty if the slip was Enter's."""

    slip: Slip
    text: str
    screen: Screen


class Keyboard:
    def __init__(
        self, screen: Callable[[], Screen], pause: Callable[[], None], now: Callable[[], int]
    ) -> None:
        self._screen, self._pause, self._now = screen, pause, now
        self.held_back: HeldBack | None = None
        # What has been typed past the end of an answer, such as "=24". It presses nothing.
        self._overrun = ""
        # How many digits a card's letter stood for, by the line that they ended.
        self._letters: dict[str, int] = {}
        self._previous, self._previous_at = "", 0

    def keys_for(self, stroke: Stroke) -> Keys:
        """The console must have handled each key before the next is asked for."""
        screen = self._screen()
        if stroke.action is Action.OTHER and not screen.wants_any_key:
            return
        if self.held_back and (self.held_back.screen != screen or not self.held_back.text):
            self.held_back = None
        if not screen.line:
            self._letters.clear()
        typed = paper.standard(stroke.character) if stroke.action is Action.TEXT else ""
        if not typed and stroke.action is not Action.ENTER:
            self._overrun = ""
        yield from self._act(stroke, typed, screen)
        self._previous, self._previous_at = typed, self._now()

    def _act(self, stroke: Stroke, typed: str, screen: Screen) -> Keys:
        match stroke.action:
            case Action.LEAVE:
                self._pause()
            case Action.TAP | Action.PRESS:
                self.held_back = None
                yield stroke.character
            case Action.REPEAT:
                # It stops at the start of the line, where one more * would leave the screen.
                if self.held_back or (screen.line and screen.scene in ("play", "pose", "name")):
                    yield from self._delete(screen)
            case _ if screen.wants_any_key:
                yield ENTER
            case Action.TEXT if plain(stroke.character) == DELETE and screen.means_the_star:
                yield from self._delete(screen)
            case Action.TEXT if screen.scene == "name":
                yield from self._type_in_name(plain(stroke.character).upper())
            case Action.TEXT:
                yield from self._type(typed, screen)
            case Action.ENTER:
                yield from self._enter(screen)
            case Action.DELETE:
                yield from self._delete(screen)
            case Action.ESCAPE:
                yield from self._escape(screen)
            case Action.CURSOR if screen.takes_sum and screen.line and not self.held_back:
                self._hold(Slip.CURSOR)

    def _type(self, character: str, screen: Screen) -> Keys:
        if held := self.held_back:
            self.held_back = held._replace(text=(held.text + character)[:LONGEST_LINE])
        elif character == ENTER:
            self._overrun = ""
            yield ENTER
        elif self._overrun:
            yield from self._run_over(character, screen)
        elif screen.takes_sum and screen.merging:
            yield from self._type_in_merge(character, screen)
        elif screen.takes_sum:
            yield from self._type_in_sum(character, screen)
        elif screen.scene == "pose" and character != "=":
            yield from self._type_in_hand(character)
        elif screen.scene == "result" and character in "=()JQK":
            self._overrun = character
        elif key := ENTER if character == "=" else _key_for(character):
            yield key

    def _type_in_sum(self, character: str, screen: Screen) -> Keys:
        line = screen.line
        if character == " ":
            return
        if character == "=" and (screen.claiming or not line):
            yield from self._enter(screen)
            return
        # A is the keypad's key wherever that has a use, and otherwise an ace.
        if character != "A" or not paper.number_is_due(line) or screen.offers_finds:
            character = OPERATOR_KEYS.get(character, character)
        number_ended = self._previous == " " or line in self._letters
        if slip := paper.slip_in(line, character, number_ended=number_ended):
            self._hold(slip, character)
        elif character == "=":
            self._overrun = character
            yield ENTER
        else:
            yield from self._add_to_line(character, screen)

    def _add_to_line(self, character: str, screen: Screen) -> Keys:
        if character == "(" and screen.claiming:
            yield DELETE  # Or else the bracket's # would confirm "no solution".
        digits = paper.card_digits(character)
        yield from digits or SIGN_KEYS.get(character, ENTER)
        after = self._screen()
        self._letters.pop(after.line, None)
        if after == screen and screen.line and not screen.next_key:
            self._hold(Slip.REFUSED, character)
        elif character.isalpha() and after.line != screen.line:
            self._letters[after.line] = len(digits)

    def _type_in_merge(self, character: str, screen: Screen) -> Keys:
        if character in "()JQK" or (character in DIGITS and int(character) > len(screen.hand)):
            self._hold(Slip.BY_PLACE, character)
        elif key := ENTER if character == "=" else _key_for(character):
            yield key
        elif character != " ":
            self._hold(Slip.UNKNOWN, character)

    def _type_in_hand(self, character: str) -> Keys:
        """Each card of a posed hand is ended by #, which a space or a card's letter implies."""
        digits = paper.card_digits(character)
        if not digits and character not in _CARD_SEPARATORS:
            self._hold(Slip.NOT_A_CARD, character)
            return
        if paper.card_digits(self._previous) and not {self._previous, character} <= DIGITS:
            yield ENTER
        if self._screen().scene == "pose":
            yield from digits

    def _type_in_name(self, character: str) -> Keys:
        if character in DIGITS or character == ENTER:
            yield character
        elif character in _TAPS_FOR_LETTER:
            yield from _TAPS_FOR_LETTER[character]
        else:
            self._hold(Slip.NOT_A_LETTER)

    def _run_over(self, character: str, screen: Screen) -> Keys:
        self._overrun += character
        after_equals = self._overrun[1:].strip()
        if screen.takes_sum and screen.line:  # The answer was refused, and is still there.
            if not set(after_equals) <= DIGITS:
                self._hold(Slip.AFTER_EQUALS, self._overrun)
        elif self._after_lull():
            self._overrun = ""
            yield from self._type(character, screen)
        elif screen.scene == "play" and not screen.target.startswith(after_equals):
            # The round goes on, so this is no "=24" but a buzzer, or the start of the next answer.
            self._overrun = ""
            for each in after_equals.removeprefix(screen.target) if screen.takes_sum else character:
                yield from self._type(each, self._screen())

    def _enter(self, screen: Screen) -> Keys:
        overrun, self._overrun = self._overrun, ""
        if self.held_back or (overrun and not self._after_lull()):
            return
        if not screen.takes_sum or screen.merging or screen.claiming or screen.next_key == ENTER:
            yield ENTER
        elif not screen.line:
            return
        elif slip := paper.slip_in(screen.line, "=", number_ended=True):
            self._hold(slip)
        else:
            yield ENTER

    def _delete(self, screen: Screen) -> Keys:
        if held := self.held_back:
            self.held_back = held._replace(text=held.text[:-1]) if held.text[:-1] else None
        else:
            yield from DELETE * self._letters.pop(screen.line, 1)

    def _escape(self, screen: Screen) -> Keys:
        self.held_back = None
        self._pause()
        yield NO_KEY
        # Where nothing pauses, * goes back, but only once it has rubbed out any digits.
        for _ in range(LONGEST_LINE if screen.scene in ("pose", "number", "name") else 1):
            if self._screen().scene == screen.scene:
                yield DELETE

    def _hold(self, slip: Slip, text: str = "") -> None:
        self.held_back, self._overrun = HeldBack(slip, text, self._screen()), ""

    def _after_lull(self) -> bool:
        return self._now() - self._previous_at >= LULL_MS


def _key_for(character: str) -> str | None:
    """In a sum, the keyboard's * is the keypad's ×, and not its *."""
    return SIGN_KEYS.get(character) or (character if character in KEYS else None)
