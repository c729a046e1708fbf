"""The live console behind the page. `run` is the main thread's; the rest is safe from any other."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from queue import Empty, SimpleQueue
from typing import NamedTuple, cast

from pocket24.app import Options
from pocket24.browser import parent_report
from pocket24.browser.news import around_the_panel
from pocket24.browser.strokes import Action, Stroke, events_of
from pocket24.config import Config
from pocket24.runtime.main_loop import MainLoop
from pocket24.runtime.signals import LONGEST_WAIT_SECONDS
from pocket24.sim.battery import set_battery
from pocket24.sim.virtual_console import switched_on, virtual_board
from pocket24.sim.web.buzzer_probe import listen_to_buzzer
from pocket24.sim.web.typist import Typist
from pocket24.store.files import default_state_dir

_TONES_KEPT = 64
_DARK = {"text": "", "lit": (), "buzzers": (), "scene": "off", "handIn": None}


class Tone(NamedTuple):
    """A change of the buzzer's pitch. 0 hertz is silence."""

    serial: int
    at: int
    hertz: int


class Handheld:
    def __init__(self, config: Config, options: Options) -> None:
        self._config, self._options = config, replace(options, has_power_plug=False)
        self._loop: MainLoop | None = None
        self._off = self._stopping = False
        self._player = 1
        self._wake: SimpleQueue[None] = SimpleQueue()  # An Event could deadlock a signal handler.
        self._serials = count(1)
        self._tones: tuple[Tone, ...] = ()  # Replaced, never changed: other threads read it.
        self._watchers: set[object] = set()
        self._build_board()

    def run(self) -> None:
        """Plays until `stop`. After "Switch off" it waits in the dark for `switch_on`."""
        options = self._options
        while not self._stopping:
            self._play(options)
            options = replace(options, start=None)
            battery = self._board.battery
            self._build_board()
            self._board.battery.set(battery.percent, charging=battery.charging)
            self._off = not self._stopping
            while self._off and not self._stopping:
                with suppress(Empty):
                    self._wake.get(timeout=LONGEST_WAIT_SECONDS)

    def switch_on(self) -> None:
        if self._off:
            self._off = False
            self._wake.put(None)

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True
        self._wake.put(None)
        if loop := self._loop:
            loop.stop()

    def take(self, strokes: Sequence[Stroke]) -> bool:
        """False if too many keys are waiting. A console that is off ignores its keys."""
        return self._off or self._typist.add(strokes)

    def set_battery(self, words: str) -> None:
        """Takes what the headless line `battery` does. Raises ValueError."""
        set_battery(self._board, words)

    @contextmanager
    def watched(self) -> Iterator[None]:
        """While a page is on show. When the last one is hidden or closed, the round pauses."""
        self._watchers.add(watcher := object())
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            # It waits its turn, or the keys before it would land in the pause menu.
            if not self._watchers and not self.take([Stroke(Action.LEAVE)]):
                self._post(Stroke(Action.LEAVE))

    def view(self) -> dict[str, object]:
        board, loop = self._board, self._loop
        report = loop.report() if loop else {}
        self._player = cast(int, report.get("player", self._player))
        return {
            "layout": board.keypad.keys,
            "power": "off" if self._off else "asleep" if report.get("asleep") else "on",
            "panel": b64encode(board.seen).decode(),
            "contrast": board.panel.contrast,
            "battery": self._battery(),
            **(around_the_panel(loop.describe(), report) if loop else _DARK),
        }

    def parent_report(self, language: str) -> dict[str, str]:
        """For the player who is playing, or who last did."""
        state_dir = self._options.state_dir or default_state_dir()
        return parent_report.outcome(state_dir, self._player, language)

    def tones_after(self, serial: int) -> list[Tone]:
        return [tone for tone in self._tones if tone.serial > serial]

    def _build_board(self) -> None:
        self._board = virtual_board(self._config, built=self._options.built)
        self._typist = Typist(self._board, self._post)
        listen_to_buzzer(self._board, self._hear)

    def _play(self, options: Options) -> None:
        with switched_on(self._board, self._config, options) as loop:
            self._loop = loop
            loop.before_each_scan(self._typist.before_scan)
            if not self._stopping:
                loop.run()
        self._loop = None

    def _post(self, stroke: Stroke) -> None:
        if loop := self._loop:
            for event in events_of(stroke):
                loop.post(event)

    def _battery(self) -> dict[str, object] | None:
        battery = self._board.battery
        if battery.gauge == "none":
            return None
        return {"percent": battery.percent, "charging": battery.charging}

    def _hear(self, hertz: int) -> None:
        tone = Tone(next(self._serials), self._board.clock.now(), hertz)
        self._tones = (*self._tones[-_TONES_KEPT:], tone)
