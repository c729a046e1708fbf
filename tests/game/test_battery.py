import pytest

from pocket24.game.battery import BatteryWatch

STEP_MS = 2000


def follow(readings, plugged_in=None):
    """The seconds at which it warned, and the first at which it would switch off."""
    watch, warnings, empty = BatteryWatch(), [], []
    for index, reading in enumerate(readings):
        watch.add_reading(now := index * STEP_MS, reading, plugged_in)
        warnings += [now // 1000] * watch.take_warning()
        empty += [now // 1000] * watch.empty
    return warnings, min(empty, default=None)


@pytest.mark.parametrize(
    ("readings", "warnings", "off_at"),
    [
        pytest.param([16] * 100, [], None, id="not yet low"),
        pytest.param([15.9] * 100, [16], None, id="low"),
        pytest.param([6] * 100, [16], None, id="nearly empty"),
        pytest.param([5] * 100, [16], 30, id="empty"),
        pytest.param([5 - n / 50 for n in range(100)], [16], 30, id="falling"),
        pytest.param(([60] * 3 + [2] * 7) * 10, [], None, id="short sags"),
        pytest.param(([60] + [0] * 15) * 10, [18, *range(50, 320, 32)], None, id="long sags"),
        pytest.param([3] * 15 + [None] * 100, [16], None, id="falls silent"),
        pytest.param(([3] + [None] * 9) * 10, [], None, id="seldom answers"),
        pytest.param([3, 3, None] * 30, [18], 30, id="misses a few"),
        pytest.param([2 + n // 20 / 256 for n in range(200)][10:], [16], None, id="trickle"),
        pytest.param([2, 2.1, 2.2, 1] * 50, [], None, id="sags on charge"),
        pytest.param([3, 3.5] + [3.4] * 50, [20], 34, id="unplugged"),
        pytest.param([3] + [3.5] * 100, [78], 92, id="the rise ends"),
        pytest.param(([15] * 60 + [17] * 60) * 3, [16], None, id="wavers"),
        pytest.param([14] * 10 + [80] * 10 + [14] * 10, [16, 56], None, id="recharged"),
    ],
)
def test_when_it_warns_and_switches_off(readings, warnings, off_at):
    assert follow(readings) == (warnings, off_at)


def test_a_gauge_that_sees_the_charger_is_believed():
    assert follow([4, 3, 2, 1] + [0] * 100, plugged_in=True) == ([], None)
    assert follow([3, 4] * 50, plugged_in=False) == ([16], 30)


def test_the_charge_on_show_stops_at_100_and_outlasts_a_missed_reading():
    watch = BatteryWatch()
    watch.add_reading(0, 103.5, None)
    watch.add_reading(2000, None, None)
    assert watch.percent == 100
    watch.add_reading(12_000, None, None)
    assert watch.percent is None
