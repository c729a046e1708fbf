"""What the keyboard has to know about the console's screen."""

from typing import NamedTuple

from pocket24.game.controls import DELETE
from pocket24.scenes.base import Report


class Screen(NamedTuple):
    scene: str
    # What has been entered, and for which cards.
    line: str
    hand: tuple[object, ...]
    target: str
    merging: bool
    # "No solution" is waiting for its #.
    claiming: bool
    # The key that a guided step asks for.
    next_key: object
    offers_finds: bool
    wants_any_key: bool
    wants_buzzer: bool

    @property
    def takes_sum(self) -> bool:
        return self.scene == "play" and not self.wants_buzzer

    @property
    def means_the_star(self) -> bool:
        """Whether a typed * is the keypad's. In a round it multiplies, unless it is asked for."""
        return self.scene != "play" or self.next_key == DELETE


def screen_of(report: Report) -> Screen:
    hand = report.get("hand")
    return Screen(
        scene=str(report.get("scene")),
        line=str(report.get("entry") or ""),
        hand=tuple(hand) if isinstance(hand, list) else (),
        target=str(report.get("target")),
        merging=report.get("style") == "merge",
        claiming=bool(report.get("claiming")),
        next_key=report.get("next_key"),
        offers_finds=bool(report.get("found")) and not report.get("entry"),
        wants_any_key=bool(report.get("asleep")) or report.get("scene") == "title",
        wants_buzzer=bool(report.get("buzzers")) and report.get("turn") is None,
    )
