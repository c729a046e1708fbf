"""How one screen leads to another. A scene returns a move, and the back stack makes it."""

from collections.abc import Callable

from pocket24.scenes.base import Move, Scene

MAIN_MENU = "main"
_EVERY_SCENE = 1000
BACK, STAY = Move(closes=1), Move()
Later = Callable[[], Move]
# What a choice does. It is a function when the move must not be worked out before it is chosen.
Action = Move | Later


def go_to(screen: Scene | str) -> Move:
    """Opens a screen over this one, which BACK returns to."""
    return Move(0, screen)


def cut_in_with(screen: Scene) -> Move:
    return Move(0, screen, cuts_in=True)


def replace_with(screen: Scene | str) -> Move:
    return Move(1, screen)


def start_over(screen: Scene | str = MAIN_MENU) -> Move:
    """Closes every screen first. BACK from the new one leads to the main menu."""
    return Move(_EVERY_SCENE, screen)


def close_and(action: Action) -> Move:
    """Closes this screen, and makes a move as if from the one below."""
    move = action() if callable(action) else action
    return move._replace(closes=move.closes + 1)


class BackStack:
    """The open scenes. The one on top is in sight."""

    def __init__(self, open_named: Callable[[str], Scene], first: Move) -> None:
        self._open_named = open_named
        self._scenes: list[Scene] = []
        self.make(first)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def make(self, move: Move) -> None:
        del self._scenes[max(len(self._scenes) - move.closes, 0) :]
        screen = move.opens or (None if self._scenes else MAIN_MENU)
        if screen:
            self._scenes.append(self._open_named(screen) if isinstance(screen, str) else screen)
