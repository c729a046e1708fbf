"""The strips of pixels that turn one frame into another for the fewest bytes on the wire."""

import re
from typing import NamedTuple

from pocket24_drivers.ports import PAGES, WIDTH

# Starting a strip costs 7 bytes and two transfers, so a shorter gap is cheaper to send than skip.
_LONGEST_GAP = 12
# Compiled on first use, which is after the first picture.
_CHANGED_RUN = rb"[^\0](?:\0{0,%d}[^\0])*" % _LONGEST_GAP


class Strip(NamedTuple):
    """Part of one page: the columns from `left` up to but not including `right`."""

    page: int
    left: int
    right: int

    def cut_from(self, frame: bytes) -> bytes:
        return frame[self.page * WIDTH + self.left : self.page * WIDTH + self.right]


WHOLE_PAGES = tuple(Strip(page, 0, WIDTH) for page in range(PAGES))


def changed_strips(old: bytes, new: bytes) -> list[Strip]:
    """Shortest first, as a small change is most likely the echo of a key."""
    difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new))
    changed_runs = re.compile(_CHANGED_RUN).finditer
    strips = [
        Strip(page, *run.span())
        for page in range(PAGES)
        for run in changed_runs(difference[page * WIDTH : (page + 1) * WIDTH])
    ]
    return sorted(strips, key=lambda strip: strip.right - strip.left)
