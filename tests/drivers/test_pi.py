"""PiBoard on stand-ins for the libraries that only work on a Pi."""

import sys

import fake_rpi
import gpiozero.pins.local
import pytest
from smbus2 import smbus2

from pocket24_drivers import HardwareError, KeypadWiring, PiBoard, Wiring, open_display
from pocket24_drivers.board import open_hardware
from pocket24_drivers.ports import NotReadyError
from pocket24_drivers.virtual.panel import VirtualPanel
from pocket24_drivers.wiring import BuzzerWiring

RPI_GPIO = Wiring(KeypadWiring(pin_factory="rpigpio"), buzzer=BuzzerWiring(18))


@pytest.fixture
def root(tmp_path, monkeypatch):
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/cpuinfo").write_text("processor\t: 0\nRevision\t: a02082\n")
    (tmp_path / "dev").mkdir()
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", lambda: 0xA02082)
    yield tmp_path
    for name in "rpigpio", "lgpio":
        sys.modules.pop(f"gpiozero.pins.{name}", None)


@pytest.fixture
def gpio(monkeypatch):
    """fake-rpi's GPIO, taught to remember each pin's direction and to hold key 6 down."""
    fake_rpi.toggle_print(False)
    gpio, outputs = fake_rpi.RPi.GPIO, {}

    def setup(pin, direction, pull_up_down=None, initial=None):
        outputs.pop(pin, None)
        if direction == gpio.OUT:
            outputs[pin] = initial
        for column in 12, 16, 20, 21:
            gpio.set_input(column, int(not (column == 20 and 6 in outputs)))
        assert not any(outputs.values()), "a row was driven high"

    monkeypatch.setattr(gpio, "setup", setup)
    monkeypatch.setitem(sys.modules, "RPi", fake_rpi.RPi)
    monkeypatch.setitem(sys.modules, "RPi.GPIO", gpio)
    return gpio


def test_the_rpi_gpio_and_smbus_path(root, gpio, monkeypatch):
    panel = VirtualPanel()

    def kernel(_descriptor, request, argument):
        """smbus2 runs for real, down to its system calls."""
        if request == smbus2.I2C_RDWR:
            [message] = argument.msgs[: argument.nmsgs]
            assert message.addr == 0x3C
            control, *block = bytes(message)
        elif request == smbus2.I2C_SMBUS and argument.read_write == smbus2.I2C_SMBUS_WRITE:
            size, *block = argument.data.contents.block
            control, block = argument.command, block[:size]
        else:
            return
        (panel.data if control else panel.command)(block)

    monkeypatch.setattr(smbus2, "ioctl", kernel)
    (root / "dev/i2c-1").touch()
    (root / "dev/gpiomem").touch()
    board = PiBoard(RPI_GPIO, root)
    with open_hardware(board, open_display(board)) as hardware:
        assert hardware.keypad.poll(0) == [("6", True)]
        hardware.buzzer.sound(440)
        assert board.pin_factory().pin(18).frequency == 440
        hardware.display.show(bytes(range(256)) * 4)
    board.close()
    assert panel.glass == bytes(range(256)) * 4


class FakeLgpio:
    SET_PULL_NONE = SET_PULL_UP = SET_PULL_DOWN = BOTH_EDGES = RISING_EDGE = FALLING_EDGE = 0

    def __init__(self, labels):
        self.labels = labels

    def gpiochip_open(self, chip):
        return chip

    def gpiochip_close(self, handle):
        pass

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def gpio_claim_input(self, *_):
        raise Exception("GPIO busy")


def board_with_chips(root, monkeypatch, labels):
    for number in labels:
        (root / f"dev/gpiochip{number}").touch()
    monkeypatch.setitem(sys.modules, "lgpio", FakeLgpio(labels))
    return PiBoard(root=root)


@pytest.mark.parametrize(
    ("labels", "chip"),
    [
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "pinctrl-rp1", 10: "gpio-brcmstb@107d508500"}, 0),
        ({0: "raspberrypi-exp-gpio", 1: "pinctrl-bcm2711"}, 1),
    ],
)
def test_the_chip_is_found_by_its_label(root, monkeypatch, labels, chip):
    assert board_with_chips(root, monkeypatch, labels).pin_factory().chip == chip


def test_with_no_known_label_no_chip_is_driven(root, monkeypatch):
    board = board_with_chips(root, monkeypatch, {0: "gpio-brcmstb@107d508500"})
    with pytest.raises(HardwareError, match=r"only gpio-brcmstb@107d508500\. A Pi 5 needs"):
        board.pin_factory()


@pytest.mark.parametrize(
    ("nodes", "fixed", "opened"),
    [
        ({0: "i2c@7ef04500", 1: "i2c@7ef09500", 3: "i2c@7e804000"}, set(), "i2c-3"),
        ({0: "i2c@7ef04500", 1: "i2c@7ef09500", 3: "i2c@7e804000"}, {"display.bus"}, "i2c-1"),
        ({0: "i2c@7ef04500", 1: "i2c@7ef09500"}, set(), None),
        ({1: "i2c@74000", 13: "i2c@7d508200"}, set(), "i2c-1"),
        ({}, set(), "i2c-1"),
    ],
)
def test_the_bus_is_found_by_its_node(root, nodes, fixed, opened):
    for bus, node in nodes.items():
        (adapter := root / f"sys/bus/i2c/devices/i2c-{bus}").mkdir(parents=True)
        (adapter / "of_node").symlink_to(root / node)
    with PiBoard(Wiring(fixed=fixed), root) as board, pytest.raises(FileNotFoundError) as missing:
        board.open_i2c()
    assert missing.value.filename == (opened and str(root / "dev" / opened))


def test_busy_pins_name_the_cure(root, monkeypatch):
    board = board_with_chips(root, monkeypatch, {0: "pinctrl-bcm2835"})
    with pytest.raises(NotReadyError, match="systemctl stop pocket24"):
        open_hardware(board, open_display(board)).__enter__()


def test_missing_permission_names_the_group_and_the_user(root, monkeypatch):
    board = board_with_chips(root, monkeypatch, {0: "pinctrl-bcm2835"})
    monkeypatch.setattr("os.access", lambda *_: False)  # Root, as in CI, may open anything.
    monkeypatch.setenv("USER", "pocket24")
    with pytest.raises(NotReadyError, match="usermod -aG gpio pocket24,"):
        board.pin_factory()


def test_a_missing_library_names_its_package(root, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(HardwareError, match="apt install python3-lgpio"):
        PiBoard(root=root).pin_factory()


def test_another_computer_is_pointed_to_the_simulator(tmp_path):
    with pytest.raises(HardwareError, match="pocket24 sim"):
        PiBoard(root=tmp_path)
