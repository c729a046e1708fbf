"""The live console behind the page. `run` is the main thread's; the rest is safe from any other."""

from base64 import b64encode
from itertools import count
from queue import SimpleQueue
from typing import NamedTuple

from pocket24.app import Options
from pocket24.config import Config
from pocket24.runtime.main_loop import MainLoop
from pocket24.scenes.base import Report
from pocket24.sim.bench import switched_on, virtual_board
from pocket24.sim.web.probes import attach_probes
from pocket24.sim.web.typist import Typist

_TONES_KEPT = 64


class Tone(NamedTuple):
    """A change of the buzzer's pitch. 0 hertz is silence."""

    serial: int
    at: int
    hertz: int


class Handheld:
    def __init__(self, config: Config, options: Options) -> None:
        self._config, self._options = config, options
        self._loop: MainLoop | None = None
        self._off = self._stopping = False
        self._wake: SimpleQueue[None] = SimpleQueue()  # An Event could deadlock a signal handler.
        self._serials = count(1)
        self._tones: tuple[Tone, ...] = ()  # Replaced, never changed: other threads read it.
        self._build_board()

    def run(self) -> None:
        """Plays until `stop`. After "Switch off" it waits in the dark for `switch_on`."""
        options = self._options
        while not self._stopping:
            self._play(options)
            options = options._replace(start=None)
            self._build_board()
            self._off = not self._stopping
            while self._off and not self._stopping:
                self._wake.get()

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

    def tap(self, keys: str) -> bool:
        """False if too many keys are waiting. A console that is off ignores its keys."""
        return self._off or self._typist.add(keys)

    def view(self) -> dict[str, object]:
        board, loop = self._board, self._loop
        report = loop.report() if loop else {}
        return {
            "layout": board.keypad.keys,
            "power": "off" if self._off else "asleep" if report.get("asleep") else "on",
            "panel": b64encode(board.seen).decode(),
            "contrast": board.panel.contrast,
            "language": report.get("language"),
            "text": _caption(loop.text, report) if loop else "",
        }

    def tones_after(self, serial: int) -> list[Tone]:
        return [tone for tone in self._tones if tone.serial > serial]

    def _build_board(self) -> None:
        self._board = virtual_board(self._config, built=self._options.built)
        self._typist = Typist(self._board, self._entry)
        attach_probes(self._board, before_scan=self._typist.before_scan, on_tone=self._hear)

    def _play(self, options: Options) -> None:
        with switched_on(self._board, self._config, options) as loop:
            self._loop = loop
            if not self._stopping:
                loop.run()
        self._loop = None

    def _entry(self) -> str:
        report = loop.report() if (loop := self._loop) else {}
        typing = report.get("scene") in ("play", "pose") and not report["asleep"]
        return str(report["entry"]) if typing else ""

    def _hear(self, hertz: int) -> None:
        tone = Tone(next(self._serials), self._board.clock.now(), hertz)
        self._tones = (*self._tones[-_TONES_KEPT:], tone)


def _caption(text: str, report: Report) -> str:
    """The screen in words. The cards are pictures, so a screen reader is told their values."""
    match report:
        case {"scene": "play", "asleep": False, "cards": list(cards)}:
            return f"{', '.join(card or '_' for card in cards)}\n{text}"
        case {"scene": "pose", "asleep": False, "entry": str(typed)} if typed:
            return f"{text}\n{', '.join(typed.split())}"
    return text
