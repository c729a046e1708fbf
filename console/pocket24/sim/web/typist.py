"""Presses the page's keys in the modelled matrix, in order and one at a time.

The typist has no thread and never sleeps. It moves just before each scan, so however late the
scanner runs, it sees every press and every release. No key is ever left held.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat

from pocket24.sim.web.strokes import Action, Stroke
from pocket24_drivers.debounce import RELEASE_MS
from pocket24_drivers.virtual.board import VirtualBoard

MOST_WAITING = 512
# Long enough for the console to see a hold. The page that would lift the key may have gone.
LONGEST_HOLD_MS = 1000
# Until it knows which way a keypad's diodes face, the scanner may need this many to see a key.
_SCANS_A_PRESS = 4

# Among a stroke's keys, this presses nothing and only lets the console catch up.
NO_KEY = ""

Scans = Iterator[None]  # Each yield lets one scan pass.


class Typist:
    """`caught_up` tells whether the console has handled every key so far."""

    def __init__(
        self,
        board: VirtualBoard,
        keys_for: Callable[[Stroke], Iterator[str]],
        caught_up: Callable[[], bool],
    ) -> None:
        self._keypad, self._now = board.keypad, board.clock.now
        self._keys_for, self._caught_up = keys_for, caught_up
        self._waiting: deque[Stroke] = deque()
        self._down: str | None = None
        self._scans = self._work()

    def add(self, strokes: Sequence[Stroke]) -> bool:
        """False, with none of them taken, if too many are waiting."""
        if len(self._waiting) + len(strokes) > MOST_WAITING:
            return False
        self._waiting.extend(strokes)
        return True

    def before_scan(self) -> None:
        next(self._scans)

    def _work(self) -> Scans:
        while True:
            while not self._waiting or not self._caught_up():
                yield
            if (stroke := self._waiting.popleft()).action is Action.LIFT:
                continue
            for key in self._keys_for(stroke):
                yield from self._lift()
                yield from self._press(key)
            if stroke.action in (Action.PRESS, Action.TEXT):
                yield from self._hold()
            yield from self._lift()

    def _press(self, key: str) -> Scans:
        if key != NO_KEY:
            self._keypad.press(key)
            self._down = key
            yield from repeat(None, _SCANS_A_PRESS)
        while not self._caught_up():
            yield

    def _hold(self) -> Scans:
        """Until the next stroke, whatever it is."""
        until = self._now() + LONGEST_HOLD_MS
        while not self._waiting and self._now() < until:
            yield

    def _lift(self) -> Scans:
        if self._down is None:
            return
        self._keypad.release(self._down)
        self._down = None
        quiet = self._now() + RELEASE_MS
        while self._now() < quiet:
            yield
        # This scan may have been stamped a little before the quiet spell ended. The next was not.
        yield
        yield
