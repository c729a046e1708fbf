"""A console on a virtual board."""

from collections.abc import Iterator
from contextlib import contextmanager

from pocket24.app import Options, open_main_loop
from pocket24.config import Config, pins_in_use
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.splash import show_logo
from pocket24.runtime.main_loop import MainLoop
from pocket24.store.files import default_state_dir
from pocket24_drivers.board import open_display, open_hardware
from pocket24_drivers.ports import Clock
from pocket24_drivers.virtual.board import VirtualBoard
from pocket24_drivers.wiring import BuzzerWiring


def virtual_board(
    config: Config, clock: Clock | None = None, built: Config | None = None
) -> VirtualBoard:
    """Wired as `built` says, or else as the config does. It always has a buzzer."""
    configured, built = config.wiring, built or config
    if configured.buzzer.pin is None:
        taken = {pin for each in (config, built) for _key, pin in pins_in_use(each)}
        free = next(pin for pin in range(27, 3, -1) if pin not in taken)
        configured = configured._replace(buzzer=BuzzerWiring(free))
    wired = built.wiring if built.buzzer.pin else built.wiring._replace(buzzer=configured.buzzer)
    if not wired.is_fixed("battery.gauge"):
        wired = wired._replace(battery=configured.battery)
    return VirtualBoard(configured, clock=clock, built=wired)


@contextmanager
def switched_on(board: VirtualBoard, config: Config, options: Options) -> Iterator[MainLoop]:
    """Only with `options.built` does the console have to find its parts, as on a Pi."""
    detected_in = (options.state_dir or default_state_dir()) if options.built else None
    with board, open_display(board) as display, open_hardware(board, display) as hardware:
        if detected_in:
            show_logo(display, config, detected_in)
        attached = AttachedHardware(board, hardware.keypad, display, config, detected_in)
        with open_main_loop(hardware, config, options, attached) as loop:
            yield loop
