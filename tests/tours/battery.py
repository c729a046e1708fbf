"""The charge on show, the warning and the last screen."""

from pocket24 import modes
from pocket24.config import Config
from pocket24_drivers.wiring import BatteryWiring
from support.miswiring import open_the_hardware_test


def battery(player):
    player.config = Config(battery=BatteryWiring("pisugar3"))
    player.switch_on().wait(1)
    yield "title"
    player.tap("#")
    yield "full"
    player.board.battery.set(100, charging=True)
    player.choose("settings")
    player.wait(2)
    yield "charging"
    player.tap("*")
    player.choose("switch_off")
    yield "switch-off"
    for mode in modes.NAMES:
        player.switch_on(mode).board.battery.set(12)
        player.wait(4)
        yield f"low-in-{mode}"
    player.switch_on("classic").board.battery.set(4)
    player.wait(18)
    yield "warning"
    player.wait(6)
    yield "result"
    player.wait(10)
    yield "empty"


def battery_offer(player):
    open_the_hardware_test(player, "pisugar3")
    yield "question"
    player.choose("yes")
    player.tap("A")
    yield "in-use"


def battery_with_a_switch(player):
    player.config = Config(battery=BatteryWiring("max17040"))
    player.switch_on("switch_off").board.battery.set(4)
    yield "switch-off"
    player.wait(33)
    yield "empty"


WALKS = battery_with_a_switch, battery, battery_offer
