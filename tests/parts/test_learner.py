"""The keypad check's reasoning, with no pins under it."""

from itertools import islice, permutations

import pytest

from building import PINS, REVERSED
from pocket24.config import KEYS
from pocket24.parts.learner import STEPS, KeypadLearner
from pocket24_drivers import KeypadWiring
from pocket24_drivers.continuity import Contacts


def press(learner, pins, key):
    row, column = divmod(KEYS.index(key), 4)
    learner.hear(Contacts(frozenset({frozenset((pins[row], pins[4 + column]))})))
    return learner.hear(Contacts())


def learnt_pins(learner):
    return learner.result.rows + learner.result.columns


def test_any_order_of_the_leads_takes_eight_presses():
    for pins in islice(permutations(PINS), 0, None, 37):
        learner = KeypadLearner(KeypadWiring())
        for key in "13#DC854":
            press(learner, pins, key)
        assert learnt_pins(learner) == pins


def test_a_long_absence_makes_no_key_dead():
    learner = KeypadLearner(KeypadWiring())
    for _ in range(100):
        learner.hear_nothing()
    while not learner.result:
        press(learner, PINS, learner.next_key)
    assert (learner.keys_done, learner.dead_key) == (STEPS, None)


@pytest.mark.parametrize("dead", "13#DC854")
def test_seven_keys_do_when_one_is_dead_and_one_slip_among_them_does_no_harm(dead):
    for slip_at, wrong in ((at, key) for at in range(STEPS - 1) for key in KEYS if key != dead):
        learner, presses = KeypadLearner(KeypadWiring()), 0
        while not learner.result:
            assert presses < 40
            if learner.next_key == dead:
                learner.hear_nothing()
            else:
                press(learner, REVERSED, wrong if presses == slip_at else learner.next_key)
                presses += 1
        assert (learnt_pins(learner), learner.dead_key) == (REVERSED, dead)
