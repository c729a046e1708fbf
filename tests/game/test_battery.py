from random import Random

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
        pytest.param([2 + n // 2 / 256 for n in range(500)], [16], None, id="trickle"),
        pytest.param(
            [2 + n / 100 - (n % 4 == 3) for n in range(300)], [], None, id="sags on charge"
        ),
        pytest.param(([3] * 9 + [3.008]) * 50, [16], 30, id="wavers up by a hair"),
        pytest.param([3 + n // 10 * 0.008 for n in range(99)], [16], 30, id="creeps up"),
        pytest.param([3, 3.5] + [3.4] * 50, [20], 34, id="unplugged"),
        pytest.param([3] + [3.5] * 100, [78], 92, id="the rise ends"),
        pytest.param(([15] * 60 + [17] * 60) * 3, [16], None, id="wavers"),
        pytest.param([14] * 10 + [80] * 10 + [14] * 10, [16, 56], None, id="recharged"),
    ],
)
def test_when_it_warns_and_switches_off(readings, warnings, off_at):
    assert follow(readings) == (warnings, off_at)


@pytest.mark.parametrize("size", [0.008, 0.03, 0.2, 2])
@pytest.mark.parametrize("period", [2, 5, 10, 14, 40])
@pytest.mark.parametrize(
    "shape",
    [
        pytest.param(lambda n, period: n % period == 0, id="spikes"),
        pytest.param(lambda n, period: n % period / period, id="ramps"),
        pytest.param(lambda n, period: abs(n % period / period - 0.5), id="waves"),
        pytest.param(lambda n, period: Random(n * period).random(), id="noise"),
    ],
)
def test_an_empty_battery_switches_off_however_it_wavers(shape, period, size):
    _warnings, off_at = follow([3 + size * shape(n, period) for n in range(150)])
    assert off_at is not None


@pytest.mark.parametrize("points_an_hour", [10, 50])
@pytest.mark.parametrize("plugged_in_at", [0, 10, 14])
def test_a_real_charger_stops_it_although_the_reading_wavers(points_an_hour, plugged_in_at):
    draining = [4 - n / 60 for n in range(plugged_in_at + 1)]
    gains = (n * points_an_hour / 1800 + 0.008 * (n % 10 == 0) for n in range(1, 300))
    watch = BatteryWatch()
    for index, reading in enumerate(draining + [draining[-1] + gain for gain in gains]):
        watch.add_reading(index * STEP_MS, reading, None)
        # "Battery empty" shows from 30 s to 40 s, and a charger still ends it.
        assert not (watch.empty and index * STEP_MS >= 40_000)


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
