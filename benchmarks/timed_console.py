"""The product or the baseline on the real clock, and a finger on its keys."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from hobbyist import PollingLoop, StockDisplay
from pocket24.app import Options, open_as_configured, open_main_loop
from pocket24.config import Config
from pocket24.runtime.main_loop import MainLoop
from pocket24.store.saves import Store
from pocket24_drivers.board import open_display, open_hardware
from pocket24_drivers.ports import BLANK, WIDTH, Display
from pocket24_drivers.virtual.board import VirtualBoard

CLOCKS_A_BYTE = 9  # Eight bits and an acknowledgement.
_HEADER_BYTES = 2 * WIDTH
Result = TypeVar("Result")


class Conditions(NamedTuple):
    hertz: int = 400_000
    start: str = "classic"
    entry: str = "type"
    seconds: int = 20
    config: Config = Config()


class TimedDisplay:
    """Notes when the last byte of a picture has left. Keys change its body, and time its header."""

    def __init__(self, display: Display) -> None:
        self._display, self._frame = display, BLANK
        self.echoes: SimpleQueue[float] = SimpleQueue()
        self.ticks: list[float] = []

    def show(self, frame: bytes, brightness: int = 255) -> None:
        self._display.show(frame, brightness)
        sent_at, old, self._frame = time.monotonic(), self._frame, frame
        if frame[:_HEADER_BYTES] != old[:_HEADER_BYTES]:
            self.ticks.append(sent_at)
        if frame[_HEADER_BYTES:] != old[_HEADER_BYTES:]:
            self.echoes.put(sent_at)

    def repair(self) -> None:
        self._display.repair()

    def close(self) -> None:
        self._display.close()


class TimedConsole(NamedTuple):
    board: VirtualBoard
    program: MainLoop | PollingLoop
    display: TimedDisplay

    def tap(self, key: str, *, after: float, hold: float) -> float:
        """Returns the milliseconds from contact to the last byte. The key is held until then."""
        # Counted from when the finger was due, so its wait for the interpreter counts as well.
        contact = time.monotonic() + after
        time.sleep(after)
        self.board.keypad.press(key)
        echo = self.display.echoes.get(timeout=5)
        time.sleep(max(contact + hold - time.monotonic(), 0))
        self.board.keypad.release(key)
        return (echo - contact) * 1000


def side_by_side(
    conditions: Conditions, player: Callable[[TimedConsole], Result]
) -> tuple[Result, Result]:
    return play(conditions, player), play(conditions, player, baseline=True)


def play(
    conditions: Conditions, player: Callable[[TimedConsole], Result], *, baseline: bool = False
) -> Result:
    """The program has the main thread, as on a Pi, and the player another."""
    with ExitStack() as held:
        state_dir = Path(held.enter_context(TemporaryDirectory()))
        with closing(Store(state_dir, print)) as store:
            store.change("seconds", conditions.seconds)
        options = Options(24, state_dir, conditions.entry, "en", conditions.start)
        board = held.enter_context(closing(VirtualBoard()))
        board.bus.on_transfer = lambda size: time.sleep(size * CLOCKS_A_BYTE / conditions.hertz)
        display = TimedDisplay(StockDisplay(board) if baseline else open_display(board))
        hardware = held.enter_context(open_hardware(board, held.enter_context(closing(display))))
        program: MainLoop | PollingLoop
        if baseline:
            console = held.enter_context(
                open_as_configured(board.clock.now, conditions.config, options)
            )
            program = PollingLoop(hardware, console)
        else:
            program = held.enter_context(open_main_loop(hardware, conditions.config, options))

        def begin() -> Result:
            display.echoes.get(timeout=5)
            return player(TimedConsole(board, program, display))

        playing = held.enter_context(ThreadPoolExecutor(1)).submit(begin)
        playing.add_done_callback(lambda _: program.stop())
        program.run()
        return playing.result()
