from pocket24.config import Config
from support.miswiring import (
    PINS,
    REVERSED,
    SPARE_PIN,
    built,
    press_as_asked,
    press_until_blamed,
    with_a_loose_lead,
)


def parts_first_start(player):
    player.switch_on(built=built(REVERSED, readable=False))
    yield "keypad"
    player.wait(7)
    yield "no-key-yet"
    player.tap("13D")
    yield "wrong-key"
    player.board.keypad.press("5")
    player.wait(7)
    yield "stuck"
    player.board.keypad.release("5")
    player.wait(1)
    press_as_asked(player)
    yield "rotation"
    player.choose("keep")
    yield "edges"


def parts_faults(player):
    player.switch_on(built=built(with_a_loose_lead(PINS, 7)))
    press_until_blamed(player, "ABCD")
    yield "dead-lead"
    player.board.pins.pin(SPARE_PIN).output_with_state(0)
    player.board.keypad.press("A")
    player.wait(7)
    yield "grounded"
    player.switch_on(built=built())
    press_as_asked(player, most=7)
    player.wait(13)
    press_as_asked(player, most=1)
    player.wait(7)
    yield "dead-key"


def parts_overlay(player):
    proc = player.state_dir.with_name("root") / "proc"
    proc.mkdir(parents=True, exist_ok=True)
    (proc / "cmdline").write_text("overlayroot=tmpfs")
    player.switch_on(system_root=proc.parent)
    yield "warning"


def parts_test(player):
    player.config = Config(given=frozenset({"keypad.rows", "keypad.columns", "display.rotation"}))
    player.switch_on()
    player.switch_on("settings", built=built())
    player.choose("hardware")
    yield "menu"
    player.choose("parts")
    yield "found"
    player.tap("*")
    player.choose("try_keys")
    player.tap("123A45")
    yield "keys"
    player.choose("quit")
    for key in "124":
        player.board.keypad.press(key)
    player.wait(6)
    yield "jammed"
    player.switch_on("settings", built=built(PINS[1::-1] + PINS[2:], readable=False))
    player.choose("yes")
    player.tap("B")  # With two rows swapped, this is A: up, to the last item.
    player.tap("#")
    yield "whole-menu"
    player.tap("5")
    press_as_asked(player)
    yield "config-differs"


WALKS = (parts_first_start, parts_faults, parts_overlay, parts_test)
