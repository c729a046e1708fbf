"""The keypad check's reasoning, with no pins under it."""

from itertools import islice, permutations

import pytest

from pocket24.config import KEYS
from pocket24.hardware_setup.lead_mapper import STEPS, LeadMapper
from pocket24_drivers import KeypadWiring
from pocket24_drivers.continuity import Contacts
from support.miswiring import PINS, REVERSED


def press(mapper, pins, key):
    row, column = divmod(KEYS.index(key), 4)
    mapper.hear(Contacts(frozenset({frozenset((pins[row], pins[4 + column]))})))
    return mapper.hear(Contacts())


def learnt_pins(mapper):
    return mapper.result.rows + mapper.result.columns


def test_any_order_of_the_leads_takes_eight_presses():
    for pins in islice(permutations(PINS), 0, None, 97):
        mapper = LeadMapper(KeypadWiring())
        for key in "13#DC854":
            press(mapper, pins, key)
        assert learnt_pins(mapper) == pins


@pytest.mark.parametrize("slip_at", range(STEPS))
def test_no_single_wrong_key_leads_to_a_wrong_order(slip_at):
    for wrong in KEYS.replace("13#DC854"[slip_at], ""):
        mapper, answers = LeadMapper(KeypadWiring()), []
        while not mapper.result:
            key = wrong if len(answers) == slip_at else mapper.next_key
            answers.append(press(mapper, REVERSED, key).kind)
        assert learnt_pins(mapper) == REVERSED
        assert set(answers) != {"right"}


def test_a_long_absence_makes_no_key_dead():
    mapper = LeadMapper(KeypadWiring())
    for _ in range(100):
        mapper.hear_nothing()
    while not mapper.result:
        press(mapper, PINS, mapper.next_key)
    assert (mapper.keys_done, mapper.dead_key) == (STEPS, None)


@pytest.mark.parametrize("dead", "13#DC854")
def test_seven_keys_do_when_one_is_dead_and_one_slip_among_them_does_no_harm(dead):
    for slip_at, wrong in ((at, key) for at in range(STEPS - 1) for key in KEYS if key != dead):
        mapper, presses = LeadMapper(KeypadWiring()), 0
        while not mapper.result:
            assert presses < 40
            if mapper.next_key == dead:
                mapper.hear_nothing()
            else:
                press(mapper, REVERSED, wrong if presses == slip_at else mapper.next_key)
                presses += 1
        assert (learnt_pins(mapper), mapper.dead_key) == (REVERSED, dead)
