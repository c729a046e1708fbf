"""Find all: every distinct solution of a hand, at leisure."""

from dataclasses import dataclass, replace
from typing import Self

from pocket24.arithmetic.cards import KING
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from pocket24.game import dealing
from pocket24.game.game import MAX_COUNT, Game, Review, Standing
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round

_TRIES_FOR_SEVERAL = 30


@dataclass(frozen=True, kw_only=True)
class FindAll(Game):
    name = "findall"
    title = _("Find all")
    how_to = _("Find every different way to make 24. The same sum in a new order does not count.")
    skip_label = _("Show the rest")

    score: int = 0
    seen: dealing.Seen = 0

    def is_valid(self) -> bool:
        return super().is_valid() and 0 <= self.score <= MAX_COUNT and self.seen >= 0

    @property
    def standing(self) -> Standing:
        return Standing(self.score)

    @property
    def record(self) -> int | None:
        return self.score or None

    def deal(self, review: Review) -> Round:
        rng = self._rng()
        for _try in range(_TRIES_FOR_SEVERAL):
            hand = dealing.solvable_hand(rng, KING, self.seen, None)
            assert hand
            if (wanted := len(solutions_of(Puzzle(hand)))) > 1:
                break
        assert hand
        return self._round(Puzzle(hand))._replace(wanted=wanted)

    def scored(self, round_: Round) -> Self:
        # Once the hands with several solutions run out, they all come round again.
        seen = self.seen if round_.wanted > 1 else 0
        return replace(self.during(round_), seen=dealing.with_seen(seen, round_.hand))

    def during(self, round_: Round) -> Self:
        return replace(self, score=self.score + (0 if round_.helped else len(round_.finds)))

    def badges(self, round_: Round | None = None) -> list[Text]:
        found = [_("Found {0} of {1}", len(round_.finds), round_.wanted)] if round_ else []
        return [*found, f"★{(self.during(round_) if round_ else self).score}"]

    def hint_cost(self) -> Phrase:
        return _("With a hint, this hand scores no points.")

    def miss_cost(self, round_: Round) -> Phrase | None:
        return None if round_.helped else _("{0} unfound ★", round_.wanted - len(round_.finds))
