"""Works out which pin each of a keypad's leads is on, from eight key presses.

The keys form a staircase: on the usual keypad 1 2 5 6 9 C D *. Each shares one lead with the key
before it and brings in one more, and the last leads back to the first. Seven would name all eight
pins. The eighth closes the ring, which no single wrong key can do.
"""

from collections.abc import Callable, Iterable, Sequence

from pocket24.doctor.leads import leads_of
from pocket24.doctor.system import POLL_MS, System
from pocket24_drivers.continuity import Contacts, ContinuityTester, Pair
from pocket24_drivers.ports import Clock
from pocket24_drivers.wiring import KeypadWiring

_STEADY_MS = 20
_MAX_MISTAKES = 10
_NOTHING = Contacts()


class LearningError(Exception):
    """The message says what to mend before the next try."""


class KeypadLearner:
    def __init__(
        self, system: System, tester: ContinuityTester, clock: Clock, wiring: KeypadWiring
    ) -> None:
        self._system, self._tester, self._clock, self._wiring = system, tester, clock, wiring
        self._say = system.terminal.say
        self._leads = leads_of(wiring)
        ring = zip(self._leads, [*self._leads[1:], self._leads[0]], strict=True)
        self._keys = [next(key for key in one.keys if key in other.keys) for one, other in ring]
        self._pairs: list[Pair] = []

    def run(self) -> KeypadWiring:
        """Raises LearningError."""
        self._say("", f"Press {len(self._keys)} keys, one at a time, as they are asked for.")
        self._await_release()
        mistakes, refused = 0, None
        while len(self._pairs) < len(self._keys):
            pair = self._ask()
            if pair and self._fits(pair):
                self._pairs.append(pair)
                refused = None
                continue
            mistakes += 1
            if mistakes == _MAX_MISTAKES:
                raise LearningError(
                    "The keys don't fit together. Check that no two wires touch, "
                    "and that keypad.layout is as the keypad is printed."
                )
            self._explain_refusal(pair, repeated=pair == refused)
            refused = pair if self._pairs else None
        # A lead is the pin that the keys on either side of it have in common.
        pins = [min(self._pairs[index - 1] & pair) for index, pair in enumerate(self._pairs)]
        return self._wiring._replace(rows=tuple(pins[1::2]), columns=tuple(pins[::2]))

    def _ask(self) -> Pair | None:
        """The two pins that the next press joins, or None if it joins more."""
        step = len(self._pairs)
        self._say(f"Press {self._keys[step]}  ({step + 1} of {len(self._keys)})")
        pressed = self._await(lambda contacts: contacts != _NOTHING)
        if pressed is None:
            raise LearningError(self._explain_silence())
        if pressed.grounded:
            raise LearningError(_explain_contact(pressed))
        self._await_release()
        return min(pressed.pairs) if len(pressed.pairs) == 1 else None

    def _fits(self, pair: Pair) -> bool:
        if len(self._pairs) < 2:
            return all(len(pair & earlier) == 1 for earlier in self._pairs)
        first, last = self._pairs[0] - self._pairs[1], self._pairs[-1] - self._pairs[-2]
        if len(self._pairs) == len(self._keys) - 1:
            return pair == first | last
        return pair & _pins_in(self._pairs) == last

    def _explain_refusal(self, pair: Pair | None, *, repeated: bool) -> None:
        if pair is None:
            self._say("  That was more than one key.")
        elif repeated:
            self._say("  Then one of the earlier keys was the wrong one. Once more from the start.")
            self._pairs.clear()
        elif pair in self._pairs:
            self._say(f"  That was the key you gave for {self._keys[self._pairs.index(pair)]}.")
        else:
            self._say("  That key does not fit the ones before it.")

    def _explain_silence(self) -> str:
        step = len(self._pairs)
        text = f"Nothing came from {self._keys[step]} in {self._system.key_timeout_ms // 1000} s."
        unheard = {lead.pin for lead in self._leads} - _pins_in(self._pairs)
        if not unheard:
            return f"{text} Both its leads work, so if you pressed it, the key itself is dead."
        # The key before has proved the other lead.
        suspects = self._leads[step + 1 : step + 2] if step else self._leads[:2]
        return (
            f"{text} If you pressed it, the lead of {' or '.join(map(str, suspects))} is loose, "
            f"or is not on GPIO {_listed(unheard, 'or')}."
        )

    def _await_release(self) -> None:
        if self._await(lambda contacts: contacts == _NOTHING) is None:
            raise LearningError(_explain_contact(self._tester.read()))

    def _await(self, wanted: Callable[[Contacts], bool]) -> Contacts | None:
        """The first wanted reading that outlasts a bounce, or None if none comes in time."""
        reading, since = None, self._clock.now()
        deadline = since + self._system.key_timeout_ms
        while (now := self._clock.now()) < deadline:
            if (latest := self._tester.read()) != reading:
                reading, since = latest, now
            elif now - since >= _STEADY_MS and wanted(latest):
                return latest
            self._system.sleep(POLL_MS)
        return None


def _explain_contact(contacts: Contacts) -> str:
    if contacts.grounded:
        pins = _listed(contacts.grounded, "and")
        return f"Something holds GPIO {pins} low. Check that no lead is on a GND pin."
    if contacts.pairs:
        pins = _listed(_pins_in(list(contacts.pairs)), "and")
        return f"GPIO {pins} stay joined: a key is stuck down, or their wires touch."
    return "The contacts never settle. Reseat the keypad's wires."


def _pins_in(pairs: Sequence[Pair]) -> frozenset[int]:
    return frozenset(pin for pair in pairs for pin in pair)


def _listed(pins: Iterable[int], joint: str) -> str:
    *most, last = map(str, sorted(pins))
    return f"{', '.join(most)} {joint} {last}" if most else last
