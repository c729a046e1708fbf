"""The rectangles that turn one frame into another for the fewest bytes on the wire."""

import re
from typing import NamedTuple

from pocket24_drivers.ports import PAGES, WIDTH

# Addressing a window costs this many bytes, so a shorter gap is cheaper to send than to skip.
OVERHEAD = 10
# Compiled on first use, which is after the first picture.
_CHANGED_RUN = rb"[^\0](?:\0{0,%d}[^\0])*" % OVERHEAD


class Window(NamedTuple):
    """Columns and pages, each from the first up to but not including the second."""

    left: int
    right: int
    top: int
    bottom: int

    @property
    def size(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    def cut_from(self, frame: bytes) -> bytes:
        starts = range(self.top * WIDTH, self.bottom * WIDTH, WIDTH)
        return b"".join(frame[start + self.left : start + self.right] for start in starts)


WHOLE_PAGES = tuple(Window(0, WIDTH, page, page + 1) for page in range(PAGES))


def changed_windows(old: bytes, new: bytes, *, tall: bool) -> list[Window]:
    """Smallest first, as a small change is most likely the echo of a key.

    `tall` says whether the controller takes windows of more than one page.
    """
    difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new))
    changed_runs = re.compile(_CHANGED_RUN).finditer
    windows: list[Window] = []
    for page in range(PAGES):
        for run in changed_runs(difference[page * WIDTH : (page + 1) * WIDTH]):
            window = Window(run.start(), run.end(), page, page + 1)
            windows.append(_absorb_above(window, windows) if tall else window)
    return sorted(windows, key=lambda window: window.size)


def _absorb_above(window: Window, others: list[Window]) -> Window:
    """Takes a window just above out of `others`, if one rectangle is cheaper than two."""
    for above in others:
        if above.bottom == window.top:
            left, right = min(above.left, window.left), max(above.right, window.right)
            both = Window(left, right, above.top, window.bottom)
            # A window is sent again whole after an error, so none grows past a page's worth.
            if both.size <= min(above.size + window.size + OVERHEAD, WIDTH):
                others.remove(above)
                return both
    return window
