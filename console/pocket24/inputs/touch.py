"""What a finger means. A screen names its areas as it draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from pocket24.inputs import keyboard, keypad, meanings
from pocket24.inputs.meanings import Meaning, Offers

# A finger that lands this many pixels beside an area still counts for it.
_REACH = 2


class Area(NamedTuple):
    """The name is an item's, or "card_1" onwards, or "key_" and the key that a legend shows."""

    name: str
    x: int
    y: int
    width: int
    height: int

    def distance_to(self, x: int, y: int) -> int:
        across = max(self.x - x, x - (self.x + self.width - 1))
        return max(across, self.y - y, y - (self.y + self.height - 1), 0)


def touched(areas: Sequence[Area], x: int, y: int) -> Offers:
    """Where areas overlap, the first one wins."""
    area = min(areas, key=lambda area: area.distance_to(x, y), default=None)
    if area is None or area.distance_to(x, y) > _REACH:
        return (meanings.ANY_KEY,)
    kind, _, which = area.name.partition("_")
    if kind == "card":
        return (Meaning("card", str(int(which) - 1)),)
    if kind == "key":
        return keypad.pressed(which) if len(which) == 1 else keyboard.pressed(which)
    return (Meaning("item", area.name),)
