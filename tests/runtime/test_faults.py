"""Each fault that a real board can have, injected under the real drivers and threads."""

import errno
from random import Random

import pytest

from pocket24.config import Config, Idle
from pocket24.runtime.inbox import WorkerDiedError
from pocket24_drivers.wiring import DisplayWiring

QUICK_TO_SLEEP = Config(idle=Idle(dim_seconds=4, sleep_seconds=8))
# tests/drivers tries every variant. These prove the threads above each controller and each bus.
VARIANTS = [DisplayWiring("ssd1306", "i2c"), DisplayWiring("sh1106", "spi", 180)]
pytestmark = pytest.mark.on_board


@pytest.fixture(params=VARIANTS, ids=lambda wiring: "-".join(map(str, wiring[:3])))
def any_console(player, request):
    player.config = Config(display=request.param)
    return player.switch_on("classic")


def test_an_unplugged_panel_is_right_within_two_seconds_of_its_return(any_console):
    player = any_console
    player.tap("1A")
    player.board.bus.unplug()
    player.tap("2")
    player.wait(5)
    player.board.bus.plug()
    player.wait(2)
    assert player.picture_is_right
    assert (player.entry, player.lives, player.remaining_ms) == ("1+2", 3, 12_640)


def test_a_loose_wire_is_logged_once(player, capsys):
    player.switch_on("practice")
    for _ in range(3):
        player.board.bus.unplug()
        player.wait(3)
        player.board.bus.plug()
        player.wait(2)
    assert capsys.readouterr().err.count("\n") == 1
    player.wait(6)
    assert "works again" in capsys.readouterr().err


def test_a_brown_out_is_mended_on_a_still_screen(any_console):
    any_console.tap("*")
    any_console.board.panel.brown_out()
    any_console.wait(2)
    assert any_console.picture_is_right


def test_normal_play_never_flickers(any_console):
    player = any_console
    for _ in range(100):
        player.wait(ms=100)
        assert player.picture_is_right
    assert (player.board.panel.blackouts, player.shorts) == (0, 0)


def test_a_panel_that_left_during_sleep_is_right_on_waking(player):
    player.config = QUICK_TO_SLEEP
    player.open_menu()
    player.wait(10)
    assert not player.panel_on
    player.board.bus.unplug()
    player.board.bus.plug()
    player.tap("5")
    assert player.picture_is_right


def test_a_bus_that_gets_its_group_late_is_named_and_retried(player, capsys):
    player.switch_on("ask")
    player.board.bus.unplug()
    player.board.bus.open_errno = errno.EACCES
    player.wait(3)
    player.board.bus.plug()
    player.wait(1)
    assert not player.panel_on
    player.board.bus.open_errno = None
    player.wait(1)
    assert player.picture_is_right
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("fault", ["noisy", "slow"])
def test_a_bad_bus_loses_no_key_and_no_time(player, fault):
    player.switch_on("classic")
    if fault == "noisy":
        player.board.i2c.error_rate = 0.2
    else:
        player.board.bus.on_transfer = player.simulation.clock.sleep  # A byte a millisecond.
    player.tap("1A2B3C4D" * 5)
    assert (player.entry, player.remaining_ms) == ("1+2-3*4/" * 5, 20_000 - 40 * 120)
    player.wait(ms=player.remaining_ms - 1)
    assert player.scene == "play"
    player.wait(ms=1)
    assert player.verdict == "timeout"
    player.wait(3)
    assert player.picture_is_right


def test_a_stuck_key_is_named_and_the_others_work(player):
    player.switch_on("practice")
    player.board.keypad.press("5")
    player.wait(6)
    assert player.shows("Key [5] is stuck")
    player.tap("*4A6C8")
    assert (player.entry, player.shorts) == ("4+6*8", 0)
    player.board.keypad.release("5")
    player.wait(3)
    assert not player.shows("stuck")


def test_a_stuck_key_does_not_keep_the_screen_awake(player):
    player.config = QUICK_TO_SLEEP
    player.open_menu()
    player.board.keypad.press("D")
    player.wait(10)
    assert not player.panel_on


def test_fast_bouncing_overlapping_keys_all_reach_the_entry_line(player):
    player.switch_on("practice")
    keypad, rng = player.board.keypad, Random(1)
    keypad.bounce_ms = 6
    keys = "".join(rng.choice("123456789") + rng.choice("AB") for _ in range(25))
    for before, key in zip("0" + keys, keys, strict=False):
        keypad.press(key)
        player.wait(ms=rng.randint(10, 30))
        keypad.release(before)
        player.wait(ms=rng.randint(40, 70))
    assert player.entry == keys.replace("A", "+").replace("B", "-")


def test_a_worker_that_dies_ends_the_main_loop(player):
    player.switch_on("classic")
    player.board.bus.on_transfer = lambda size: 1 / 0
    with pytest.raises(WorkerDiedError, match=r"BusWorker.*ZeroDivisionError"):
        player.tap("1")
    player.board.bus.on_transfer = lambda size: None


@pytest.mark.parametrize("gap_ms", [0, 100])
def test_three_corners_of_a_rectangle_are_named_as_stuck(player, gap_ms):
    player.switch_on("practice")
    for key in "124":
        player.board.keypad.press(key)
        player.wait(ms=gap_ms)
    player.wait(6)
    assert player.notice == "Several keys are stuck"
    for key in "124":
        player.board.keypad.release(key)
    player.wait(1)
    assert player.notice is None
