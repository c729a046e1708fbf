"""A Pi's wall clock jumps when the network time arrives, and the driver's clock must not."""

import runpy
import time

import pytest

from pocket24_drivers import clock

WALL_SECONDS, MONOTONIC_SECONDS = 1_800_000_000, 50


@pytest.fixture
def real_clock(monkeypatch):
    """The module is run afresh, so that `from time import …` takes the stand-ins too."""
    with monkeypatch.context() as patch:
        for name, seconds in ("time", WALL_SECONDS), ("monotonic", MONOTONIC_SECONDS):
            patch.setattr(time, name, lambda seconds=seconds: float(seconds))
            patch.setattr(time, f"{name}_ns", lambda seconds=seconds: seconds * 10**9)
        yield runpy.run_path(clock.__file__)["MonotonicClock"]()


def test_the_time_is_the_monotonic_clocks(real_clock):
    assert real_clock.now() == MONOTONIC_SECONDS * 1000


def test_a_deadline_is_counted_on_the_monotonic_clock(real_clock):
    class Wait:
        def acquire(self, timeout):
            self.seconds = timeout

    alarm = real_clock.alarm()
    alarm._rung = wait = Wait()
    alarm.wait_until(MONOTONIC_SECONDS * 1000 + 250)
    assert wait.seconds == 0.25
