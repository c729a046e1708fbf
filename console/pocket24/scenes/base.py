"""What a scene is: one screen, which takes meanings and may answer with a move to another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pocket24.inputs.meanings import Kind, Meaning, Offers
from pocket24.ui.canvas import Canvas

if TYPE_CHECKING:
    from pocket24.game.round import Round

# What a program may read of a scene: fields of the headless protocol.
Report = dict[str, object]
Reporter = Callable[[int], Report]


class Move(NamedTuple):
    """Closes so many scenes, and then opens one: a scene, or a screen's name in `home`."""

    closes: int = 0
    opens: "Scene | str | None" = None
    # The player is in the middle of typing, and may not notice the new screen.
    cuts_in: bool = False


class Scene(ABC):
    """A handler that returns None stays on this screen, which is then drawn again."""

    # The field `scene` of the headless protocol.
    name: str
    # The kinds of meaning that it has a use for, besides its items.
    kinds: Container[Kind] = ("submit", "back")
    # It comes without being chosen, so a key may be meant for the screen before: see stray_keys.py.
    unasked = False
    # A sum or a hand is typed here.
    takes_typing = False
    # A clock that the player can't stop is running, so the screen must not dim.
    keeps_awake = False
    # The keypad is scanned fast only where speed counts.
    scans_fast = False
    # The battery's charge is shown here always, and not only when it is low.
    shows_charge = False
    # It makes the next key quicker and changes nothing else, for a front end with time to spare.
    spare_work: Callable[[], None] | None = None
    shown_at = 0

    def enter(self, now: int) -> None:
        """The scene comes into sight, also when the screen wakes."""
        self.shown_at = now

    def leave(self, now: int) -> None:  # noqa: B027
        """The scene goes out of sight, also when the screen sleeps or the console stops."""

    def next_key_redraws_much(self) -> bool:
        """If so, a faster scan makes up for some of the time on the bus."""
        return False

    def takes(self, meaning: Meaning) -> bool:
        if meaning.kind == "item":
            return meaning.value in self.item_names()
        return meaning.kind in self.kinds

    def meaning_of(self, offers: Offers) -> Meaning | None:
        return next(filter(self.takes, offers), None)

    @abstractmethod
    def act(self, meaning: Meaning, now: int) -> Move | None:
        """Is given only what the scene `takes`."""

    def sets_aside(self, key: Offers, now: int) -> bool:
        """Whether a key must be set aside until the next one shows if it was meant."""
        return False

    def count_meant(self, keys: Sequence[Offers], gap_ms: int) -> int:
        """How many of the keys that were set aside count after all, from the latest backwards.

        The last of `keys` was not set aside, and came `gap_ms` after the one before.
        """
        return 0

    def tick(self, now: int) -> Move | None:
        """Comes before every other event, and at `wake_at`."""
        return None

    def wake_at(self, now: int) -> int | None:
        """When the scene next changes by itself."""
        return None

    @abstractmethod
    def draw(self, canvas: Canvas, now: int) -> None:
        """Also names the areas that can be touched. A legend's keys need no naming."""

    def item_names(self) -> Sequence[str]:
        """What a menu or a question offers, by names that are the same in every language."""
        return ()

    def report(self, now: int) -> Report:
        return {}

    @property
    def next_key(self) -> str:
        """The keypad's key that a guided step asks for."""
        return ""

    @property
    def buzzers(self) -> str:
        """The keys that race for a hand."""
        return ""

    def round_on_show(self, now: int) -> "Round | None":
        return None

    def cards_on_show(self, now: int) -> Sequence[str]:
        """For a screen reader. A place with no card is "_"."""
        round_ = self.round_on_show(now)
        return [card or "_" for card in round_.entry.on_the_table(round_.hand)] if round_ else ()


def step_of(meaning: Meaning) -> int:
    """How far up, down and "go on" move through a list or its pages."""
    return {"up": -1, "down": 1, "submit": 1}.get(meaning.kind, 0)


def no_report(now: int) -> Report:
    return {}
