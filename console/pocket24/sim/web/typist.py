"""Taps the page's keys into the modelled matrix, in order and one at a time.

The typist has no thread and never sleeps. It moves just before each scan, so however late the
scanner runs, it sees every press and every release. No key is ever left held.
"""

from collections import deque
from collections.abc import Callable, Iterator

from pocket24.game.entry import LONGEST_LINE
from pocket24_drivers.debounce import RELEASE_MS
from pocket24_drivers.virtual.board import VirtualBoard

ESCAPE = "!"
MOST_WAITING = 512
_ECHO_MS = 150

Scans = Iterator[None]  # Each yield lets one scan pass.


class Typist:
    """`entry` tells what * would now delete from, which is nothing where * goes back."""

    def __init__(self, board: VirtualBoard, entry: Callable[[], str]) -> None:
        self._keypad, self._now, self._entry = board.keypad, board.clock.now, entry
        self._waiting: deque[str] = deque()
        self._scans = self._work()

    def add(self, keys: str) -> bool:
        """False, with none of them taken, if too many are waiting."""
        if len(self._waiting) + len(keys) > MOST_WAITING:
            return False
        self._waiting.extend(keys)
        return True

    def before_scan(self) -> None:
        next(self._scans)

    def _work(self) -> Scans:
        while True:
            if not self._waiting:
                yield
            elif (key := self._waiting.popleft()) == ESCAPE:
                yield from self._escape()
            else:
                yield from self._tap(key)

    def _tap(self, key: str) -> Scans:
        self._keypad.press(key)
        yield
        self._keypad.release(key)
        quiet = self._now() + RELEASE_MS
        while self._now() < quiet:
            yield
        # This scan may have been stamped a little before the quiet spell ended. The next was not.
        yield
        yield

    def _escape(self) -> Scans:
        """* leaves a screen only from an empty line, so rub the line out first."""
        for _ in range(LONGEST_LINE):
            if not (typed := self._entry()):
                break
            yield from self._tap("*")
            # The main thread may lag. But a step back to the card before changes no text at all.
            patience = self._now() + _ECHO_MS
            while self._entry() == typed and self._now() < patience:
                yield
        yield from self._tap("*")
