"""Works out which pin each of a keypad's leads is on, from eight key presses. It has no clock.

The keys form a ring: on the usual keypad 1 3 # D C 8 5 4. Each shares one lead with the key before
it and one with the key after it, so a lead's pin is the one that two neighbours have in common.
No single wrong key fits the ring. It leaves out 6 and 9, as the panel may be upside down.

A silence alone proves nothing, since the person may be away. So a silent key is passed over, and is
asked for again straight after a key that has answered. Only a second silence counts against it.
"""

from typing import Literal, NamedTuple

from pocket24.hardware_setup.leads import Lead, leads_of
from pocket24_drivers.continuity import Contacts, Pair
from pocket24_drivers.wiring import KeypadWiring

# Places in `leads_of`: column 1, row 1, column 3, row 4, and so on. The key of step N joins the
# leads N and N + 1.
_RING = (4, 0, 6, 3, 7, 2, 5, 1)
STEPS = len(_RING)
_SILENCES_TO_MOVE_ON = 2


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
    def unheard_leads(self) -> list[Lead]:
        """Those of `next_key` that no other key has shown to work."""
        sides = (self._step - 1, self._step), (self._step + 1, self._step + 1)
        return [self._lead(lead) for step, lead in sides if step % STEPS not in self._pairs]

    @property
    def has_heard_nothing(self) -> bool:
        return not self._pairs and bool(self._silences or self._passed_over)

    @property
    def dead_lead(self) -> Lead | None:
        """A lead whose keys were both silent twice. One will do, if all the others answered."""
        silent = self._passed_over if self.keys_done == STEPS - 2 else self._silent_twice
        for step in sorted(self._silent_twice):
            before, after = (step - 1) % STEPS, (step + 1) % STEPS
            if before in self._pairs and after in silent:
                return self._lead(after)
            if after in self._pairs and before in silent:
                return self._lead(step)
        return None

    @property
    def dead_key(self) -> str | None:
        """A key that was silent twice although both its leads work. Seven keys are then enough."""
        is_dead = self._silent_twice and self.keys_done == STEPS - 1
        return self._keys[min(self._silent_twice)] if is_dead else None

    @property
    def result(self) -> KeypadWiring | None:
        if self.keys_done < STEPS and not self.dead_key:
            return None
        pins = [self._pin_of(_RING.index(place)) for place in range(STEPS)]
        return self._wiring._replace(rows=tuple(pins[:4]), columns=tuple(pins[4:]))

    def add_contacts(self, contacts: Contacts) -> Answer | None:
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

    def add_silence(self) -> None:
        """Takes a long silence. After a second one it asks for another key, and returns later."""
        if self._step in self._pairs:
            return  # This key works, so the person is away.
        if self._step in self._passed_over and self._pairs:
            self._silent_twice.add(self._step)
        self._silences += 1
        if self._silences == _SILENCES_TO_MOVE_ON:
            self._passed_over.add(self._step)
            self._move_on(has_answered=False)

    def _start(self) -> None:
        self._pairs: dict[int, Pair] = {}
        self._passed_over: set[int] = set()
        self._silent_twice: set[int] = set()
        self._refused: Pair | None = None
        self._step = self._last_new_step = self._silences = 0

    def _judge(self, pair: Pair) -> Answer:
        if self._fits(pair):
            self._pairs[self._step], self._refused = pair, None
            if self._step in self._passed_over:  # The person was away, or has mended a lead.
                self._passed_over, self._silent_twice = set(), set()
            self._move_on(has_answered=True)
            return Answer("right")
        if pair == self._refused:  # The person insists, so an earlier key was the wrong one.
            self._start()
            return Answer("restarted")
        self._refused = pair
        earlier = [self._keys[step] for step, given in self._pairs.items() if given == pair]
        return Answer("repeated", *earlier) if earlier else Answer("misfit")

    def _fits(self, pair: Pair) -> bool:
        """A key shares one pin with each of its neighbours, and none with any other key."""
        if self._step in self._pairs:
            return pair == self._pairs[self._step]
        neighbours = (self._step - 1) % STEPS, (self._step + 1) % STEPS
        return all(len(pair & other) == (step in neighbours) for step, other in self._pairs.items())

    def _move_on(self, *, has_answered: bool) -> None:
        later = ((self._last_new_step + offset) % STEPS for offset in range(1, STEPS + 1))
        step = next((step for step in later if step not in self._pairs), self._step)
        if step in self._passed_over and self._pairs and not has_answered:
            self._step = min(self._pairs)  # A key that works shows whether anyone is there.
        else:
            self._step = self._last_new_step = step
        self._silences = 0

    def _lead(self, index: int) -> Lead:
        return self._leads[index % STEPS]

    def _pin_of(self, index: int) -> int:
        far_before, before, after, far_after = (
            self._pairs.get((index + offset) % STEPS, frozenset()) for offset in (-2, -1, 0, 1)
        )
        [pin] = before & after or before - far_before or after - far_after
        return pin
