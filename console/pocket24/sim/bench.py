"""A console on a virtual board."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from pocket24.app import Options, open_main_loop
from pocket24.config import Config, pins_in_use
from pocket24.runtime.main_loop import MainLoop
from pocket24_drivers.board import open_display, open_hardware
from pocket24_drivers.ports import Clock
from pocket24_drivers.virtual.board import VirtualBoard
from pocket24_drivers.wiring import BuzzerWiring


def virtual_board(config: Config, clock: Clock | None = None) -> VirtualBoard:
    """Wired as the config says, and with a buzzer on a free pin if the config has none."""
    wiring = config.wiring
    if wiring.buzzer.pin is None:
        taken = {pin for _key, pin in pins_in_use(config)}
        free = next(pin for pin in range(27, 11, -1) if pin not in taken)
        wiring = wiring._replace(buzzer=BuzzerWiring(free))
    return VirtualBoard(wiring, clock=clock)


@contextmanager
def switched_on(board: VirtualBoard, config: Config, options: Options) -> Iterator[MainLoop]:
    with (
        closing(board),
        closing(open_display(board)) as display,
        open_hardware(board, display) as hardware,
        open_main_loop(hardware, config, options) as loop,
    ):
        yield loop
