"""The doctor's lines, its one question, and the ways to interrupt it."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from select import select
from typing import TextIO


@contextmanager
def signals_as_ctrl_c() -> Iterator[None]:
    """A kill or a dropped SSH session would otherwise leave the panel lit, to burn in."""
    handlers = {
        number: signal.signal(number, signal.default_int_handler)
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP")
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


class Terminal:
    """`source` is None where standard input is closed. A pipe has `pipe_seconds` to answer."""

    def __init__(self, source: TextIO | None, output: TextIO, pipe_seconds: float = 2) -> None:
        self._source, self._output = source, output
        self._pipe_seconds = pipe_seconds

    @property
    def is_interactive(self) -> bool:
        return self._source is not None and self._source.isatty()

    def say(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self._output, flush=True)

    def agrees(self, question: str) -> bool:
        """A person may take their time. A pipe that stays silent has said no."""
        print(question, "[y/N] ", end="", file=self._output, flush=True)
        answer = b""
        if self._source and (
            self.is_interactive or select([self._source], [], [], self._pipe_seconds)[0]
        ):
            # Not readline(), which would wait for the end of an unfinished line.
            answer = os.read(self._source.fileno(), 256)
        if not (self.is_interactive and answer):
            self.say("")
        return answer.lower().split()[:1] in ([b"y"], [b"yes"])
