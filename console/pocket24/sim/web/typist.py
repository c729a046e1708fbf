"""Passes on the page's strokes in order. The keypad's keys are pressed in the modelled matrix.

The typist has no thread and never sleeps. It moves just before each scan, so however late the
scanner runs, it sees every press and every release. No key is ever left held.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat

from pocket24.browser.strokes import Action, Stroke
from pocket24_drivers.debounce import RELEASE_MS
from pocket24_drivers.virtual.board import VirtualBoard

MOST_WAITING = 512
# Long enough for the console to see a hold. The page that would lift the key may have gone.
LONGEST_HOLD_MS = 1000
# Until it knows which way a keypad's diodes face, the scanner may need this many to see a key.
_SCANS_A_PRESS = 4

Scans = Iterator[None]  # Each yield lets one scan pass.


class Typist:
    """`post` takes the strokes that are not the keypad's, such as a touch of the panel."""

    def __init__(self, board: VirtualBoard, post: Callable[[Stroke], None]) -> None:
        self._keypad, self._now, self._post = board.keypad, board.clock.now, post
        self._waiting: deque[Stroke] = deque()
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
            while not self._waiting:
                yield
            stroke = self._waiting.popleft()
            if stroke.action in (Action.TAP, Action.PRESS):
                yield from self._press(stroke)
            else:
                self._post(stroke)

    def _press(self, stroke: Stroke) -> Scans:
        """A key that stays down does so until the next stroke, whatever that is."""
        for key in stroke.detail:
            self._keypad.press(key)
        yield from repeat(None, _SCANS_A_PRESS)
        until = self._now() + LONGEST_HOLD_MS
        while stroke.action is Action.PRESS and not self._waiting and self._now() < until:
            yield
        for key in stroke.detail:
            self._keypad.release(key)
        quiet = self._now() + RELEASE_MS
        while self._now() < quiet:
            yield
        # This scan may have been stamped a little before the quiet spell ended. The next was not.
        yield
        yield
