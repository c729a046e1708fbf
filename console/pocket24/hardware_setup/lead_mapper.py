"""Works out which pin each of a keypad's leads is on, from eight key presses. It has no clock.

The keys form a ring: on the usual keypad 1 3 # D C 8 5 4. Each shares one lead with the key before
it and one with the key after it, so a lead's pin is the one that two neighbours have in common.
No single wrong key fits the ring. It leaves out 6 and 9, as the panel may be upside down.
"""

from collections import Counter
from typing import Literal, NamedTuple

from pocket24.hardware_setup.leads import Lead, leads_of
from pocket24_drivers.continuity import Contacts, Pair
from pocket24_drivers.wiring import KeypadWiring

# Places in `leads_of`: column 1, row 1, column 3, row 4, and so on. The key of step N joins the
# leads N and N + 1.
_RING = (4, 0, 6, 3, 7, 2, 5, 1)
STEPS = len(_RING)
_SILENCES_TO_MOVE_ON, _SILENCES_OF_A_DEAD_KEY = 2, 3


class Answer(NamedTuple):
    """What a press was. With "repeated", `key` is the one that it was given for before."""

    kind: Literal["right", "several", "repeated", "misfit", "restarted"]
    key: str = ""


class LeadMapper:
    """Ask for `next_key`, and pass on what the pins say, until there is a `result`."""

    def __init__(self, wiring: KeypadWiring) -> None:
        self._wiring = wiring
        leads = leads_of(wiring)
        self._leads = [leads[place] for place in _RING]
        self._keys = [
            next(key for key in lead.keys if key in self._lead(step + 1).keys)
            for step, lead in enumerate(self._leads)
        ]
        self._pressed: set[Contacts] = set()
        self._ignoring = False
        self._start()

    @property
    def next_key(self) -> str:
        return self._keys[self._step]

    @property
    def keys_done(self) -> int:
        return len(self._pairs)

    @property
    def unheard_pins(self) -> set[int]:
        return {lead.pin for lead in self._leads}.difference(*self._pairs.values())

    @property
    def is_as_expected(self) -> bool:
        """Whether every key so far was on the pins that the wiring gives it."""
        return all(
            pair == {self._lead(step).pin, self._lead(step + 1).pin}
            for step, pair in self._pairs.items()
        )

    @property
    def suspects(self) -> list[Lead]:
        """The lead that would explain a silence. Before any key has answered, it is one of two."""
        if not self._pairs:
            return self._leads[:2] if self._silences else []
        for step in self._silences:
            before, own, after = ((step + offset) % STEPS in self._pairs for offset in (-1, 0, 1))
            if before and not own and not after:
                return [self._lead(step + 1)]
        return []

    @property
    def dead_key(self) -> str | None:
        """A key that stays silent although both its leads work. Seven keys are then enough."""
        is_dead = self._silences[self._step] >= _SILENCES_OF_A_DEAD_KEY
        return self.next_key if is_dead and self.keys_done == STEPS - 1 else None

    @property
    def result(self) -> KeypadWiring | None:
        if self.keys_done < STEPS and not self.dead_key:
            return None
        pins = [self._pin_of(_RING.index(place)) for place in range(STEPS)]
        return self._wiring._replace(rows=tuple(pins[:4]), columns=tuple(pins[4:]))

    def hear(self, contacts: Contacts) -> Answer | None:
        """Takes each change of the contacts. A press counts when it ends."""
        if not contacts.is_open:
            self._pressed.add(contacts)
            return None
        pairs = {pair for pressed in self._pressed for pair in pressed.pairs}
        ignored, self._ignoring, self._pressed = self._ignoring, False, set()
        if ignored or not pairs:
            return None
        return self._judge(*pairs) if len(pairs) == 1 else Answer("several")

    def ignore_what_is_held(self) -> None:
        """Nothing counts until the contacts have been open."""
        self._ignoring = True

    def hear_nothing(self) -> None:
        """Takes a long silence. After a second one it asks for another key, and returns later."""
        self._silences[self._step] += 1
        if self._silences[self._step] % _SILENCES_TO_MOVE_ON == 0:
            self._move_on()

    def _start(self) -> None:
        self._pairs: dict[int, Pair] = {}
        self._silences: Counter[int] = Counter()
        self._refused: Pair | None = None
        self._step = 0

    def _judge(self, pair: Pair) -> Answer:
        if self._fits(pair):
            self._pairs[self._step], self._refused = pair, None
            # Earlier silences may have been a person who was away. They make no key dead.
            self._silences = Counter(dict.fromkeys(self._silences, 1))
            self._move_on()
            return Answer("right")
        if pair == self._refused:  # The person insists, so an earlier key was the wrong one.
            self._start()
            return Answer("restarted")
        self._refused = pair
        earlier = [self._keys[step] for step, given in self._pairs.items() if given == pair]
        return Answer("repeated", *earlier) if earlier else Answer("misfit")

    def _fits(self, pair: Pair) -> bool:
        """A key shares one pin with each of its neighbours, and none with any other key."""
        neighbours = (self._step - 1) % STEPS, (self._step + 1) % STEPS
        return all(len(pair & other) == (step in neighbours) for step, other in self._pairs.items())

    def _move_on(self) -> None:
        later = ((self._step + offset) % STEPS for offset in range(1, STEPS))
        self._step = next((step for step in later if step not in self._pairs), self._step)

    def _lead(self, index: int) -> Lead:
        return self._leads[index % STEPS]

    def _pin_of(self, index: int) -> int:
        far_before, before, after, far_after = (
            self._pairs.get((index + offset) % STEPS, frozenset()) for offset in (-2, -1, 0, 1)
        )
        [pin] = before & after or before - far_before or after - far_after
        return pin
