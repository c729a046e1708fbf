import errno

import pytest

from pocket24_drivers import VirtualBoard, Wiring
from pocket24_drivers.gauges import I2cGauges
from pocket24_drivers.ports import GaugeError
from pocket24_drivers.wiring import BatteryWiring


def fitted(gauge):
    board = VirtualBoard(Wiring(battery=BatteryWiring(gauge)))
    return board, I2cGauges(board.open_i2c)


class ReadOnlyBus:
    """Answers as the data sheets say, apart from the virtual board. It has no way to write."""

    def __init__(self, answers):
        self.read_byte_data = self.read_word_data = lambda *place: answers[place]

    def close(self):
        pass


@pytest.mark.parametrize(
    ("gauge", "answers", "charge"),
    [
        ("pisugar3", {(0x57, 0x2A): 61, (0x57, 0x02): 0x7F}, (61, False)),
        ("pisugar3", {(0x57, 0x2A): 0, (0x57, 0x02): 0x80}, (0, True)),
        ("max17040", {(0x36, 0x04): 0x8003}, (3.5, None)),
        ("max17040", {(0x36, 0x04): 0x0068}, (104, None)),
    ],
)
def test_the_registers_are_read_and_nothing_is_written(gauge, answers, charge):
    assert I2cGauges(lambda: ReadOnlyBus(answers)).read(gauge) == charge


@pytest.mark.parametrize(
    ("gauge", "answers"),
    [
        ("pisugar3", {(0x57, 0x2A): 0xFF, (0x57, 0x02): 0xFF}),
        ("max17040", {(0x36, 0x04): 0xFFFF}),
    ],
)
def test_a_blank_chip_at_the_address_is_no_gauge(gauge, answers):
    with pytest.raises(GaugeError, match=f"is no {gauge}"):
        I2cGauges(lambda: ReadOnlyBus(answers)).read(gauge)


@pytest.mark.parametrize(("gauge", "plugged_in"), [("pisugar3", True), ("max17040", None)])
def test_each_modelled_gauge_is_found_and_read(gauge, plugged_in):
    board, gauges = fitted(gauge)
    board.battery.set(42, charging=True)
    assert gauges.find() == gauge
    assert gauges.read(gauge) == (pytest.approx(42, abs=0.5), plugged_in)


def test_a_silent_gauge_and_a_missing_bus_are_gauge_errors():
    board, gauges = fitted("pisugar3")
    board.battery.answers = False
    with pytest.raises(GaugeError, match="No pisugar3 battery gauge answers at I2C address 0x57"):
        gauges.read("pisugar3")
    board.battery.answers, board.i2c.open_errno = True, errno.ENOENT
    assert gauges.find() is None
