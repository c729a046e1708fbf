"""The battery's gauge: whether the one in use answers, or whether there is one to use."""

from pocket24.doctor.findings import Commands, Finding, fault, note, ok
from pocket24_drivers.board import Board
from pocket24_drivers.gauges import I2cGauges
from pocket24_drivers.ports import GaugeError

_WHERE_TO_LOOK = {
    "pisugar3": "Switch it on, and check that its screws press its pins against the Pi.",
    "max17040": "Check that it has a cell, and its wires: SDA on pin 3, SCL on 5, GND on 9.",
}
# Geekworm's X728, a common board with a MAX17040, uses these. Only its older versions use 13.
_UPS_PINS = {5, 6, 12, 13, 16, 20}


def check_battery(board: Board, commands: Commands) -> Finding:
    name, gauges = board.wiring.battery.gauge, I2cGauges(board.open_i2c)
    if name == "none":
        if found := gauges.find():
            return note(f"A gauge answers. {_to_use(found)}", commands.edit_config)
        return ok("No gauge is set, and none answers.")
    try:
        charge = gauges.read(name)
    except GaugeError as error:
        if found := gauges.find():
            return fault(f"{error.cause} Another does. {_to_use(found)}", commands.edit_config)
        return fault(f"{error.cause} {_WHERE_TO_LOOK[name]}", commands.doctor)
    power = ", on external power" if charge.plugged_in else ""
    reading = f"The {name} reads {min(int(charge.percent), 100)} %{power}."
    keypad = board.wiring.keypad
    if name == "max17040" and (shared := _UPS_PINS.intersection(keypad.rows + keypad.columns)):
        pins = ", ".join(map(str, sorted(shared)))
        return note(f"{reading} Some UPS boards use GPIO {pins}, which the keypad needs.")
    return ok(reading)


def _to_use(gauge: str) -> str:
    return f'To use it, set battery.gauge to "{gauge}".'
