import gc

import pytest

from pocket24 import modes
from support.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_break_nothing_and_leave_nothing_behind(player, seed):
    monkey = Monkey(player.switch_on(seed=seed), seed)
    sizes = []
    for _ in range(3):
        monkey.play(1000)
        monkey.go_back_to_the_menu()
        gc.collect()
        sizes.append(len(gc.get_objects()))
    assert {mode for scene, mode in monkey.scenes if scene == "play"} == set(modes.NAMES)
    # The caches of glyphs and lines are still filling, but they hold a few hundred objects.
    assert sizes[-1] - sizes[0] < 1000


@pytest.mark.on_board
def test_random_keys_leave_the_panel_right_and_short_no_pins(player):
    Monkey(player.switch_on(), seed=2).play(300)
    assert player.picture_is_right
    assert player.shorts == 0
