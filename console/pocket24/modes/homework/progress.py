"""What is remembered of each set that a player has met."""

from dataclasses import dataclass, replace
from typing import ClassVar

from pocket24.assignment.receipt import Receipt, receipts_in
from pocket24.game.saves import Saves
from pocket24.modes.homework.rules import Homework


@dataclass(frozen=True)
class SetPlayed:
    """It is saved under the set's code."""

    kind: ClassVar[str] = "homework"
    # The player has seen the answers to so many of its hands.
    hands_seen: int = 0
    # The text of the latest receipt, and how many receipts the player had by then.
    receipt: str = ""
    number: int = 0

    def is_valid(self) -> bool:
        return self.hands_seen >= 0


def remember(saves: Saves, game: Homework) -> None:
    receipt = game.receipt.text if game.over else ""
    earlier = saves.all_progress(SetPlayed).values() if receipt else ()
    number = max((played.number for played in earlier), default=0) + 1

    def change(played: SetPlayed) -> SetPlayed:
        played = replace(played, hands_seen=max(played.hands_seen, game.rounds))
        return replace(played, receipt=receipt, number=number) if receipt else played

    saves.update_progress(SetPlayed, change, game.code)


def receipt_in(played: SetPlayed) -> Receipt | None:
    return next((each for each in receipts_in(played.receipt) if isinstance(each, Receipt)), None)


def latest_receipts(saves: Saves, count: int) -> list[Receipt]:
    played = sorted(saves.all_progress(SetPlayed).values(), key=lambda each: -each.number)
    return list(filter(None, map(receipt_in, played[:count])))
