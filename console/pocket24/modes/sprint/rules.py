"""Sprint: ten hands against a stopwatch, the same ten for everyone who has the code.

A code must deal the same hands for ever. So the deal rests on SHA-256 and on arithmetic alone:
not on `random`, on the difficulty model or on the order of the solutions.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from typing import ClassVar, Self

from pocket24.arithmetic.cards import HAND_SIZE, TARGET, Card, Hand, sorted_hand, values_of
from pocket24.arithmetic.search import all_ways, has_whole_steps
from pocket24.game.game import Game, Outcome, Review
from pocket24.game.phrase import Phrase, Text, _, stopwatch_text
from pocket24.game.round import Round, new_round
from pocket24.game.settings import Settings

HANDS = 10
PENALTY_MS = 30_000
CODE_LENGTH = 6
_GAMES = 10_000
LONGEST_MS = 1000 * 60 * 60 * 1000
_DECK = tuple(Card(value, suit) for value in range(1, 11) for suit in "♠♥♦♣")


def code_for(number: int) -> str:
    """Four digits and two that check them. Modulo 97, any wrong digit or swapped pair shows."""
    return f"{number:04}{98 - number * 100 % 97:02}"


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and text.isdecimal() and text == code_for(int(text[:4]))


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}".strip()


@lru_cache(maxsize=1)
def hands_for(code: str) -> tuple[tuple[Card, ...], ...]:
    from hashlib import sha256  # It loads OpenSSL, which no other mode needs.

    hands: dict[Hand, tuple[Card, ...]] = {}
    draws = count()
    while len(hands) < HANDS:
        number = int.from_bytes(sha256(f"pocket24 sprint {code} {next(draws)}".encode()).digest())
        deck, cards = list(_DECK), []
        for _card in range(HAND_SIZE):
            number, place = divmod(number, len(deck))
            cards.append(deck.pop(place))
        hand = sorted_hand(values_of(cards))
        if _works_in_whole_numbers(hand):
            hands.setdefault(hand, tuple(cards))
    return tuple(hands.values())


def _works_in_whole_numbers(hand: Hand) -> bool:
    return any(map(has_whole_steps, all_ways(hand, TARGET)))


@dataclass(frozen=True)
class CodeSeen:
    """How many of a code's hands a player has been dealt, in any game. The key is the code."""

    kind: ClassVar[str] = "sprint_seen"

    hands: int = 0

    def is_valid(self) -> bool:
        return 0 <= self.hands <= HANDS


@dataclass(frozen=True, kw_only=True)
class Sprint(Game):
    name = "sprint"
    title = _("Sprint")
    how_to = _("Ten hands, as fast as you can. Friends who type your code get the same ten.")
    lower_is_better = True
    rated = True

    code: str
    total_ms: int = 0
    # False once a pulled plug has lost some of a hand's time. The total then sets no record.
    timed: bool = True
    # So many of the hands were dealt to this player in an earlier game.
    seen_before: int = 0

    @classmethod
    def new(cls, seed: int, settings: Settings) -> Self:
        return cls(seed=seed, entry=settings.entry, code=code_for(seed % _GAMES))

    def is_valid(self) -> bool:
        return 0 <= self.rounds < HANDS and is_code(self.code) and 0 <= self.total_ms <= LONGEST_MS

    @property
    def over(self) -> bool:
        return self.rounds == HANDS

    @property
    def record(self) -> int | None:
        return self.total_ms if self.over and self.timed else None

    @staticmethod
    def record_text(record: int) -> str:
        return f"{stopwatch_text(record)}.{record // 100 % 10}"

    def deal(self, review: Review) -> Round:
        return new_round(hands_for(self.code)[self.rounds], self.entry)

    def scored(self, round_: Round) -> Self:
        total = self.total_ms + round_.spent_ms + PENALTY_MS * (not round_.earned)
        return replace(self, total_ms=total, timed=self.timed and round_.timed)

    def hint_cost(self) -> Phrase:
        return _("Hints for this hand add 30 seconds to your time.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("30 seconds")

    def stopwatch_ms(self, round_: Round, now: int) -> int:
        return self.total_ms + round_.stopwatch.read(now) + PENALTY_MS * round_.helped

    def badges(self, round_: Round | None = None) -> list[Text]:
        if round_:
            return [f"{self.rounds + 1}/{HANDS}", f"№{spaced(self.code)}"]
        return [stopwatch_text(self.total_ms)]

    def facts(self) -> dict[str, object]:
        return {"code": self.code, "total_ms": self.total_ms}

    def outcome(self) -> Outcome:
        why = "" if self.timed else _("Power cut: no record")
        return Outcome(_("Code {0}", spaced(self.code)), self.record_text(self.total_ms), why)
