import errno
from itertools import count

import pytest

from pocket24_drivers import VirtualBoard, Wiring
from pocket24_drivers.gauges import I2cGauges
from pocket24_drivers.ports import GaugeError
from pocket24_drivers.virtual.clock import ManualClock
from pocket24_drivers.wiring import BatteryWiring


def fitted(gauge):
    board = VirtualBoard(Wiring(battery=BatteryWiring(gauge)), clock=ManualClock())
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


def test_the_pisugar_gets_its_makers_sequence_and_keeps_its_other_switches():
    board, gauges = fitted("pisugar3")
    writes, write = [], board.battery.write
    board.battery.write = lambda *written: (writes.append(written), write(*written))
    gauges.cut_pisugar_output(30)
    assert writes == [(0x0B, 0x29), (0x09, 30), (0x02, 0x4C), (0x0B, 0)]
    assert board.battery.output_cut_at == 30_000


def test_the_modelled_pisugar_ignores_writes_while_it_is_protected():
    board, _gauges = fitted("pisugar3")
    board.i2c.write_byte_data(0x57, 0x02, 0x4C)
    assert (board.battery.register(0x02), board.battery.output_cut_at) == (0x6C, None)


@pytest.mark.parametrize("failing", range(7))
def test_one_bad_transfer_neither_stops_the_cut_nor_leaves_the_pisugar_unprotected(failing):
    (board, gauges), transfers = fitted("pisugar3"), count()

    def fail_once(_size):
        if next(transfers) == failing:
            raise OSError(errno.EIO, "Input/output error")

    board.i2c.on_transfer = fail_once
    gauges.cut_pisugar_output(30)
    assert (board.battery.output_cut_at, board.battery.register(0x0B)) == (30_000, 0)


def test_another_chip_at_the_pisugars_address_is_not_written():
    eeprom = ReadOnlyBus({(0x57, 0x2A): 0xFF, (0x57, 0x02): 0xFF})
    with pytest.raises(GaugeError, match="could not be told"):
        I2cGauges(lambda: eeprom).cut_pisugar_output(30)
