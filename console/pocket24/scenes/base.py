"""What a scene is: one screen, which takes events and may answer with a move to another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pocket24.scenes.events import Hold, Press
from pocket24.scenes.navigation import Move
from pocket24.ui.canvas import Canvas

UP, DOWN, CHOOSE, RETURN = "A", "B", "#", "*"
# A press this soon after a result appears was meant for the screen before.
GUARD_MS = 300
# Someone may be typing on, with their eyes on the keys. The keys must rest this long to count.
QUIET_MS = 1000

# What a program may read of a scene: fields of the headless protocol.
Report = dict[str, object]
Reporter = Callable[[int], Report]


class Keys(NamedTuple):
    """How to pick a choice: the keys to tap, and then a key to hold down, if any."""

    taps: str = ""
    hold: str = ""


class Scene(ABC):
    """A handler that returns None stays on this screen, which is then drawn again."""

    # The field `scene` of the headless protocol.
    name: str
    # A clock that the player can't stop is running, so the screen must not dim.
    keeps_awake = False
    # The keypad is scanned fast only where speed counts.
    scans_fast = False
    # The battery's charge is shown here always, and not only when it is low.
    shows_charge = False
    # Keys are ignored for this long after the scene comes into sight.
    guard_ms = 0
    shown_at = 0
    _typing_ends_at = 0

    def enter(self, now: int) -> None:
        """The scene comes into sight, also when the screen wakes."""
        self.shown_at = now

    def leave(self, now: int) -> None:  # noqa: B027
        """The scene goes out of sight, also when the screen sleeps or the console stops."""

    @property
    def ready_at(self) -> int:
        """When keys begin to count."""
        return max(self.shown_at + self.guard_ms if self.guard_ms else 0, self._typing_ends_at)

    def wait_for_quiet(self, since: int) -> None:
        self._typing_ends_at = since + QUIET_MS

    @abstractmethod
    def press(self, press: Press) -> Move | None: ...

    def press_too_early(self, press: Press) -> None:  # noqa: B027
        """Stands in for `press` before `ready_at`."""

    def hold(self, hold: Hold) -> Move | None:
        return None

    def tick(self, now: int) -> Move | None:
        """Comes before every other event, and at `wake_at`."""
        return None

    def pause(self, now: int) -> Move | None:
        """Something other than a key asks to stop the clock, such as a page that is closed."""
        return None

    def wake_at(self, now: int) -> int | None:
        """When the scene next changes by itself."""
        return None

    @abstractmethod
    def draw(self, canvas: Canvas, now: int) -> None: ...

    def choices(self) -> Mapping[str, Keys]:
        """What a menu or a question offers, by names that are the same in every language."""
        return {}

    def report(self, now: int) -> Report:
        return {}


def is_typing(press: Press) -> bool:
    """Whether the key belongs to a sum alone, on a screen that has no use for digits."""
    return press.key not in (UP, DOWN, CHOOSE, RETURN)


def no_report(now: int) -> Report:
    return {}
