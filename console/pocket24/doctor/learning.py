"""`doctor --learn`: the console's keypad check, with its prompts in the terminal."""

from collections.abc import Iterable

from pocket24.doctor.system import POLL_MS, System
from pocket24.hardware_setup.lead_mapper import STEPS, Answer, LeadMapper
from pocket24_drivers.continuity import Contacts, ContinuityTester
from pocket24_drivers.ports import Clock
from pocket24_drivers.wiring import KeypadWiring

_MAX_MISTAKES = 10
_REFUSALS = {
    "several": "That was more than one key.",
    "repeated": "That was the key you gave for {}.",
    "misfit": "That key does not fit the ones before it.",
    "restarted": "Then one of the earlier keys was the wrong one. Once more from the start.",
}


class LearningError(Exception):
    """The message says what to mend before the next try."""


def ask_for_keys(
    system: System, tester: ContinuityTester, clock: Clock, wiring: KeypadWiring
) -> KeypadWiring:
    """Raises LearningError."""
    say, mapper, mistakes = system.terminal.say, LeadMapper(wiring), 0
    say("", f"Press {STEPS} keys, one at a time, as they are asked for.")
    while (result := mapper.result) is None:
        say(f"Press {mapper.next_key}  ({mapper.keys_done + 1} of {STEPS})")
        answer = _await_press(system, tester, clock, mapper)
        if answer.kind == "right":
            continue
        mistakes += 1
        if mistakes == _MAX_MISTAKES:
            raise LearningError(
                "The keys don't fit together. Check that no two wires touch, "
                "and that keypad.layout is as the keypad is printed."
            )
        say(f"  {_REFUSALS[answer.kind].format(answer.key)}")
    return result


def _await_press(
    system: System, tester: ContinuityTester, clock: Clock, mapper: LeadMapper
) -> Answer:
    contacts, deadline = Contacts(), clock.now() + system.key_timeout_ms
    while (now := clock.now()) < deadline:
        if (change := tester.poll(now)) is not None:
            contacts = change
            if contacts.grounded:
                pins = _listed(contacts.grounded, "and")
                raise LearningError(
                    f"Something holds GPIO {pins} low. Check that no lead is on a GND pin."
                )
            if answer := mapper.add_contacts(contacts):
                return answer
        system.sleep(POLL_MS)
    if contacts.pairs:
        pins = _listed(contacts.pins, "and")
        raise LearningError(f"GPIO {pins} stay joined: a key is stuck down, or their wires touch.")
    raise LearningError(_explain_silence(mapper, system.key_timeout_ms // 1000))


def _explain_silence(mapper: LeadMapper, seconds: int) -> str:
    text = f"Nothing came from {mapper.next_key} in {seconds} s."
    if not mapper.unheard_leads:
        return f"{text} Both its leads work, so if you pressed it, the key itself is dead."
    return (
        f"{text} If you pressed it, the lead of {' or '.join(map(str, mapper.unheard_leads))} is "
        f"loose, or is not on GPIO {_listed(mapper.unheard_pins, 'or')}."
    )


def _listed(pins: Iterable[int], joint: str) -> str:
    *most, last = map(str, sorted(pins))
    return f"{', '.join(most)} {joint} {last}" if most else last
