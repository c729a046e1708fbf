"""Each fault that a real board can have, injected under the real drivers and threads."""

import errno
from random import Random

import pytest

from pocket24.config import Config
from pocket24.runtime.inbox import WorkerDiedError
from pocket24_drivers.wiring import DisplayWiring

VARIANTS = [
    DisplayWiring(controller=controller, interface=interface, rotation=rotation)
    for controller in ("ssd1306", "sh1106")
    for interface, rotation in (("i2c", 0), ("i2c", 180), ("spi", 0))
]


@pytest.fixture(params=VARIANTS, ids=lambda wiring: "-".join(map(str, wiring[:3])))
def any_console(console, request):
    console.config = Config(display=request.param)
    return console.switch_on("classic")


def test_an_unplugged_panel_is_right_within_two_seconds_of_its_return(any_console):
    console = any_console
    console.tap("1A")
    console.board.bus.unplug()
    console.tap("2")
    console.wait(5)
    console.board.bus.plug()
    console.wait(2)
    assert console.picture_is_right
    assert (console.entry, console.lives, console.remaining_ms) == ("1+2", 3, 12_640)


def test_a_loose_wire_is_logged_once(console, capsys):
    console.switch_on("practice")
    for _ in range(5):
        console.board.bus.unplug()
        console.wait(3)
        console.board.bus.plug()
        console.wait(2)
    assert capsys.readouterr().err.count("\n") == 1
    console.wait(6)
    assert "works again" in capsys.readouterr().err


def test_a_brown_out_is_mended_on_a_still_screen(any_console):
    any_console.tap("*")
    any_console.board.panel.brown_out()
    any_console.wait(2)
    assert any_console.picture_is_right


def test_normal_play_never_flickers(any_console):
    console = any_console
    for _ in range(190):
        console.wait(ms=100)
        assert console.picture_is_right
    assert (console.board.panel.blackouts, console.shorts) == (0, 0)


def test_a_panel_that_left_during_sleep_is_right_on_waking(console):
    console.open_menu()
    console.wait(200)
    console.board.bus.unplug()
    console.board.bus.plug()
    console.tap("5")
    assert console.picture_is_right


def test_a_bus_that_gets_its_group_late_is_named_and_retried(console, capsys):
    console.switch_on("ask")
    console.board.bus.unplug()
    console.board.bus.open_errno = errno.EACCES
    console.wait(3)
    console.board.bus.plug()
    console.wait(1)
    assert not console.panel_on
    console.board.bus.open_errno = None
    console.wait(1)
    assert console.picture_is_right
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("fault", ["noisy", "slow"])
def test_a_bad_bus_loses_no_key_and_no_time(console, fault):
    console.switch_on("classic")
    if fault == "noisy":
        console.board.i2c.error_rate = 0.2
    else:
        console.board.bus.on_transfer = console.simulation.clock.sleep  # A byte a millisecond.
    console.tap("1A2B3C4D" * 5)
    assert (console.entry, console.remaining_ms) == ("1+2-3*4/" * 5, 20_000 - 40 * 120)
    console.wait(ms=console.remaining_ms - 1)
    assert console.scene == "play"
    console.wait(ms=1)
    assert console.verdict == "timeout"
    console.wait(3)
    assert console.picture_is_right


def test_a_stuck_key_is_named_and_the_others_work(console):
    console.switch_on("practice")
    console.board.keypad.press("5")
    console.wait(6)
    assert console.shows("Key [5] is stuck")
    console.tap("*4A6C8")
    assert (console.entry, console.shorts) == ("4+6*8", 0)
    console.board.keypad.release("5")
    console.wait(3)
    assert not console.shows("stuck")


def test_a_stuck_key_does_not_keep_the_screen_awake(console):
    console.open_menu()
    console.board.keypad.press("D")
    console.wait(200)
    assert not console.panel_on


def test_fast_bouncing_overlapping_keys_all_reach_the_entry_line(console):
    console.switch_on("practice")
    keypad, rng = console.board.keypad, Random(1)
    keypad.bounce_ms = 6
    keys = "".join(rng.choice("123456789") + rng.choice("AB") for _ in range(25))
    for before, key in zip("0" + keys, keys, strict=False):
        keypad.press(key)
        console.wait(ms=rng.randint(10, 30))
        keypad.release(before)
        console.wait(ms=rng.randint(40, 70))
    assert console.entry == keys.replace("A", "+").replace("B", "-")


def test_a_worker_that_dies_ends_the_main_loop(console):
    console.switch_on("classic")
    console.board.bus.on_transfer = lambda size: 1 / 0
    with pytest.raises(WorkerDiedError, match=r"Painter.*ZeroDivisionError"):
        console.tap("1")
    console.board.bus.on_transfer = lambda size: None
