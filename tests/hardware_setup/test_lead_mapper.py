"""The keypad check's reasoning, with no pins under it."""

from itertools import combinations, islice, permutations

import pytest

from pocket24.config import KEYS
from pocket24.hardware_setup.lead_mapper import STEPS, LeadMapper
from pocket24.hardware_setup.leads import leads_of
from pocket24_drivers import KeypadWiring
from pocket24_drivers.continuity import Contacts
from support.miswiring import PINS, REVERSED


def press(mapper, pins, key):
    row, column = divmod(KEYS.index(key), 4)
    mapper.add_contacts(Contacts(frozenset({frozenset((pins[row], pins[4 + column]))})))
    return mapper.add_contacts(Contacts())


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


@pytest.mark.parametrize("presses_before", range(STEPS))
def test_someone_who_is_away_for_any_time_gets_nothing_blamed(presses_before):
    for silences in range(40):
        mapper = LeadMapper(KeypadWiring())
        for _ in range(presses_before):
            press(mapper, PINS, mapper.next_key)
        for _ in range(silences):
            mapper.add_silence()
            assert (mapper.dead_lead, mapper.dead_key) == (None, None)
        while not mapper.result:
            assert press(mapper, PINS, mapper.next_key).kind == "right"
            assert (mapper.dead_lead, mapper.dead_key) == (None, None)
        assert learnt_pins(mapper) == PINS


@pytest.mark.parametrize("away_for", [0, 5, 17])
@pytest.mark.parametrize("dead", leads_of(KeypadWiring()), ids=str)
def test_a_dead_lead_is_named_and_no_other(dead, away_for):
    mapper, named = LeadMapper(KeypadWiring()), set()
    for turn in range(away_for + 30):
        if turn < away_for or mapper.next_key in dead.keys:
            mapper.add_silence()
        else:
            press(mapper, PINS, mapper.next_key)
        named.add(mapper.dead_lead)
    assert (named, mapper.dead_lead) == ({None, dead}, dead)
    while not mapper.result:  # The lead is reseated.
        press(mapper, PINS, mapper.next_key)
    assert (learnt_pins(mapper), mapper.dead_lead, mapper.dead_key) == (PINS, None, None)


def test_of_two_dead_leads_one_is_named():
    for pair in combinations(leads_of(KeypadWiring()), 2):
        mapper = LeadMapper(KeypadWiring())
        for _ in range(40):
            if any(mapper.next_key in lead.keys for lead in pair):
                mapper.add_silence()
            else:
                press(mapper, PINS, mapper.next_key)
            assert mapper.dead_lead in (None, *pair)
        assert mapper.dead_lead


@pytest.mark.parametrize("dead", "13#DC854")
def test_seven_keys_do_when_one_is_dead_and_one_slip_among_them_does_no_harm(dead):
    for slip_at, wrong in ((at, key) for at in range(STEPS - 1) for key in KEYS if key != dead):
        mapper, presses = LeadMapper(KeypadWiring()), 0
        while not mapper.result:
            assert presses < 40
            if mapper.next_key == dead:
                mapper.add_silence()
            else:
                press(mapper, REVERSED, wrong if presses == slip_at else mapper.next_key)
                presses += 1
        assert (learnt_pins(mapper), mapper.dead_key) == (REVERSED, dead)
