"""What a scene is: a key or the time in, the next scene out."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pocket24.ui.canvas import Canvas

UP, DOWN, CHOOSE, RETURN = "A", "B", "#", "*"
GUARD_MS = 300

Report = dict[str, object]


class Scene(ABC):
    name: str
    # A clock that the player can't stop is running, so the screen must not dim.
    keeps_awake = False
    # The keypad is scanned fast only where speed counts.
    quick = False
    shown_at = 0

    def enter(self, now: int) -> None:
        """The scene comes into sight, also when the screen wakes."""
        self.shown_at = now

    def leave(self, now: int) -> None:  # noqa: B027
        """The scene goes out of sight, also when the screen sleeps."""

    @abstractmethod
    def press(self, key: str, now: int) -> "Scene": ...

    def tick(self, now: int) -> "Scene":
        return self

    def wake_at(self, now: int) -> int | None:
        """When the scene next changes by itself."""
        return None

    @abstractmethod
    def draw(self, canvas: Canvas, now: int) -> None: ...

    def report(self, now: int) -> Report:
        """What a program may read of the scene."""
        return {}

    def just_shown(self, now: int) -> bool:
        """A press this early was meant for the screen before."""
        return now < self.shown_at + GUARD_MS


Next = Callable[[], Scene]
Reporter = Callable[[int], Report]
