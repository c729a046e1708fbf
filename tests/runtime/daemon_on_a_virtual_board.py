"""The real daemon on the real clock. Each line of input is done to its board, and is echoed."""

import os
import sys
import time
from pathlib import Path
from threading import Thread

from pocket24.cli.errors import report
from pocket24.config import Config, Idle
from pocket24.daemon import run_daemon
from pocket24.hardware_setup.detected_wiring import DetectedWiring, write_detected
from pocket24_drivers import HardwareError, VirtualBoard, Wiring
from pocket24_drivers.wiring import BatteryWiring

state_dir, *faults = sys.argv[1:]
gauge = "pisugar3" if "pisugar3" in faults else "none"
board = VirtualBoard(built=Wiring(battery=BatteryWiring(gauge)))


def until(condition):
    while not condition():
        time.sleep(0.005)


def tap(keys):
    """Holds each key until the picture answers, so a loaded machine loses none."""
    for key in keys:
        before = board.seen
        board.keypad.press(key)
        until(lambda: board.seen != before)  # noqa: B023
        board.keypad.release(key)
        time.sleep(0.1)


ACTIONS = {
    "tap": tap,
    "free-pins": lambda _: board.pins.busy.clear(),
    "plug": lambda _: board.bus.plug(),
    "await-light": lambda _: until(lambda: board.panel.lit),
    "break-scanner": lambda _: setattr(board.keypad, "level_at", None),
}


def run_actions():
    while line := os.read(0, 100).decode().strip():
        action, _, argument = line.partition(" ")
        ACTIONS[action](argument)
        os.write(1, b"done\n")


if "busy" in faults:
    board.pins.busy.add(12)
if "unplugged" in faults:
    board.bus.unplug()
write_detected(Path(state_dir), DetectedWiring(*board.wiring.keypad[:2], rotation=0, gauge=gauge))
Thread(target=run_actions, daemon=True).start()
try:
    status = run_daemon(
        board, Config(idle=Idle(off_seconds=int("forgotten" in faults))), Path(state_dir)
    )
except HardwareError as error:
    report(str(error))
    status = 2
driven = [number for number, pin in board.keypad.pins.items() if pin.driven is not None]
os.write(1, f"lit={board.panel.lit} driven={driven}\n".encode())
if cut_at := board.battery.output_cut_at:
    os.write(1, f"cut in {round(cut_at - board.clock.now(), -4) // 1000} s\n".encode())
sys.exit(status)
