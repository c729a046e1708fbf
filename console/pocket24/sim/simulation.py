"""A console on simulated time. The threads and the drivers are real, and every run is the same."""

from contextlib import ExitStack
from typing import Self

from pocket24.app import Options
from pocket24.config import Config
from pocket24.scenes.base import RETURN, Report
from pocket24.scenes.events import HOLD_MS
from pocket24.sim.virtual_console import switched_on, virtual_board
from pocket24_drivers.virtual.clock import ManualClock

TAP_MS = 60


class Simulation:
    def __init__(self, config: Config, options: Options) -> None:
        self.clock = ManualClock()
        self.board = virtual_board(config, self.clock, options.built)
        self._config, self._options = config, options
        self._power = ExitStack()

    def __enter__(self) -> Self:
        self.loop = self._power.enter_context(switched_on(self.board, self._config, self._options))
        self._power.callback(self.clock.stop)
        self.clock.advance(0)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._power.close()

    def wait(self, milliseconds: int) -> None:
        self.clock.advance(milliseconds, self.loop.catch_up)
        if self.loop.switched_off:
            self._power.close()

    def tap(self, keys: str) -> None:
        for key in keys:
            self.board.keypad.press(key)
            self.wait(TAP_MS)
            self.board.keypad.release(key)
            self.wait(TAP_MS)

    def hold(self, key: str) -> None:
        self.board.keypad.press(key)
        self.wait(HOLD_MS + TAP_MS)
        self.board.keypad.release(key)
        self.wait(TAP_MS)

    def choose(self, name: str) -> None:
        """Presses the keys that pick an item. Raises KeyError if it is not on offer."""
        keys = self.loop.scene.choices()[name]
        if self.loop.report()["asleep"]:
            self.tap(RETURN)  # Any key wakes the screen, and does nothing else.
        self.wait(max(self.loop.scene.ready_at - self.clock.now(), 0))
        self.tap(keys.taps)
        if keys.hold:
            self.hold(keys.hold)

    def state(self) -> Report:
        return self.loop.report() | {
            "text": self.loop.text,
            "panel": self.board.panel.ram.hex(),
            "panel_on": self.board.panel.lit,
            "contrast": self.board.panel.contrast,
            "tone": self.board.tone,
            "bus_bytes": self.board.bus.bytes_sent,
            "shorts": self.board.keypad.shorts,
        }
