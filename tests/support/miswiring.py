"""Consoles that were built otherwise than their config says."""

from pocket24.config import Config
from pocket24_drivers import DisplayWiring, KeypadWiring
from pocket24_drivers.wiring import BatteryWiring

PINS = KeypadWiring().rows + KeypadWiring().columns
REVERSED = PINS[::-1]
SHUFFLED = tuple(PINS[place] for place in (5, 0, 7, 2, 1, 6, 3, 4))
SPARE_PIN = 26


def built(pins=PINS, diodes="auto", **display):
    keypad = KeypadWiring(tuple(pins[:4]), tuple(pins[4:]), diodes=diodes)
    return Config(keypad, DisplayWiring(**display))


def with_a_loose_lead(pins, lead):
    return [SPARE_PIN if place == lead else pin for place, pin in enumerate(pins)]


def press_as_asked(player, most=8):
    """Returns the keys that it pressed."""
    keys = ""
    while player.next_key and len(keys) < most:
        keys += player.next_key
        player.tap(keys[-1])
    return keys


def press_until_blamed(player, dead_keys):
    """Goes through the keypad check on a keypad with a loose lead, until that is named."""
    for _turn in range(20):
        if player.shows("".join(f"[{key}]" for key in dead_keys)):
            return
        player.wait(6.1) if player.next_key in dead_keys else player.tap(player.next_key)
    raise AssertionError(player.text)


def open_the_hardware_test(player, gauge):
    """On a console with a battery that its config does not name."""
    player.switch_on("settings", built=Config(battery=BatteryWiring(gauge)))
    if press_as_asked(player):
        player.choose("keep")
    player.choose("hardware")
