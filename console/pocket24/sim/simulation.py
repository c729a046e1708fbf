"""A console on simulated time, pressed and typed on as by a quick, even hand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from typing import Self

from pocket24.app import Options
from pocket24.config import Config
from pocket24.core.console import Console
from pocket24.core.events import Choice, Event, Stroke, Touch
from pocket24.inputs.keypad import HOLD_MS
from pocket24.scenes.base import Report
from pocket24.sim.virtual_console import switched_on, virtual_board
from pocket24_drivers.virtual.clock import ManualClock

TAP_MS = 60


class Hands(ABC):
    """Each key is down for TAP_MS, and as long again passes before the next."""

    console: Console

    @abstractmethod
    def now(self) -> int: ...

    @abstractmethod
    def wait(self, milliseconds: int) -> None: ...

    @abstractmethod
    def move_key(self, key: str, *, down: bool) -> None:
        """One of the keypad's keys. The console notices once time passes."""

    @abstractmethod
    def post(self, event_at: Callable[[int], Event]) -> None: ...

    def tap(self, keys: str, down_ms: int = TAP_MS) -> None:
        for key in keys:
            self.move_key(key, down=True)
            self.wait(down_ms)
            self.move_key(key, down=False)
            self.wait(TAP_MS)

    def hold(self, key: str) -> None:
        self.tap(key, HOLD_MS + TAP_MS)

    def type(self, keys: Iterable[str], down_ms: int = TAP_MS) -> None:
        for key in keys:
            self.post(partial(Stroke, key, True))
            self.wait(down_ms)
            self.post(partial(Stroke, key, False))
            self.wait(TAP_MS)

    def touch(self, x: int, y: int) -> None:
        self.post(partial(Touch, x, y))
        self.wait(2 * TAP_MS)

    def choose(self, name: str) -> None:
        self.post(partial(Choice, name))
        self.wait(2 * TAP_MS)


class Simulation(Hands):
    """On the virtual board. The threads and the drivers are real, and every run is the same."""

    def __init__(self, config: Config, options: Options) -> None:
        self.clock = ManualClock()
        self.board = virtual_board(config, self.clock, options.built)
        self._config, self._options = config, options
        self._power = ExitStack()

    def __enter__(self) -> Self:
        self.loop = self._power.enter_context(switched_on(self.board, self._config, self._options))
        self.console = self.loop.console
        self._power.callback(self.clock.stop)
        self.clock.advance(0)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._power.close()

    def now(self) -> int:
        return self.clock.now()

    def wait(self, milliseconds: int) -> None:
        self.clock.advance(milliseconds, self.loop.catch_up)
        if self.loop.switched_off:
            self._power.close()

    def move_key(self, key: str, *, down: bool) -> None:
        (self.board.keypad.press if down else self.board.keypad.release)(key)

    def post(self, event_at: Callable[[int], Event]) -> None:
        self.loop.post(event_at)
        self.loop.catch_up()

    def state(self) -> Report:
        return self.loop.report() | {
            "panel": self.board.panel.ram.hex(),
            "panel_on": self.board.panel.lit,
            "contrast": self.board.panel.contrast,
            "tone": self.board.tone,
            "bus_bytes": self.board.bus.bytes_sent,
            "shorts": self.board.keypad.shorts,
        }
