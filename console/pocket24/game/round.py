"""One hand, from the deal to its ending. Every mode plays this same round."""

from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import TARGET, Card, Hand, values_of
from pocket24.arithmetic.expression import AnswerError, Postfix
from pocket24.arithmetic.judge import accept, verdict_of
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solver import listed_index, solvable, solve
from pocket24.game.entry import Entry, Style, new_entry, without_spare_brackets
from pocket24.game.phrase import Phrase, _
from pocket24.game.remarks import PICK_BY_PLACE, remark_on
from pocket24.game.stopwatch import Stopwatch

# "no_solution" is a true claim that there is none, and "missed_solution" a false one.
Ending = Literal["solved", "no_solution", "missed_solution", "timeout", "skipped"]


class Find(NamedTuple):
    """A right answer, and which of the listed solutions it is."""

    answer: Solution
    listed: int


class Round(NamedTuple):
    cards: tuple[Card, ...]
    style: Style
    entry: Entry
    target: int = TARGET
    limit_ms: int | None = None
    wanted: int = 1
    surely_solvable: bool = True
    stopwatch: Stopwatch = Stopwatch()
    finds: tuple[Find, ...] = ()
    hints: int = 0
    helped: bool = False
    claiming: bool = False
    verdict: str | None = None
    remark: Phrase | None = None
    ending: Ending | None = None

    @property
    def hand(self) -> Hand:
        return values_of(self.cards)

    @property
    def right(self) -> bool:
        return self.ending in ("solved", "no_solution")

    @property
    def earned(self) -> bool:
        """Right, and with no hint."""
        return self.right and not self.helped

    @property
    def spent_ms(self) -> int:
        return self.stopwatch.banked_ms

    def unfound(self) -> tuple[Solution, ...]:
        """The listed solutions that the player has not given, best first."""
        found = {find.listed for find in self.finds}
        return tuple(s for i, s in enumerate(solve(self.hand, self.target)) if i not in found)

    def remaining_ms(self, now: int) -> int | None:
        return None if self.limit_ms is None else max(self.limit_ms - self.stopwatch.read(now), 0)

    def started(self, now: int) -> "Round":
        return self._replace(stopwatch=self.stopwatch.started(now))

    def paused(self, now: int) -> "Round":
        return self._replace(stopwatch=self.stopwatch.stopped(now))

    def hinted(self) -> "Round":
        return self._replace(hints=self.hints + 1, helped=True)

    def skipped(self) -> "Round":
        return self._replace(ending="skipped")

    def at(self, now: int) -> "Round":
        """The round once time has run on to `now`."""
        if self.ending or self.limit_ms is None or self.stopwatch.read(now) < self.limit_ms:
            return self
        spent = Stopwatch(self.limit_ms)
        return self._replace(stopwatch=spent, verdict="timeout", ending="timeout")

    def pauses_on(self, key: str) -> bool:
        return key == "*" and self.entry.empty and not self.claiming

    def pressed(self, key: str, now: int) -> "Round":
        """The round after a key that was stamped `now`. One that has ended takes no more."""
        if (timed := self.at(now)).ending:
            return timed
        if self.claiming and key == "#":
            return self._claimed().paused(now)
        cleared = self._replace(claiming=False, remark=None)
        if self.claiming and key == "*":
            return cleared
        if key == "0" and (self.entry.empty or self.style == "merge"):
            return cleared._replace(claiming=True)
        if key in "56789" and self.style == "merge":
            return cleared._replace(remark=PICK_BY_PLACE)
        try:
            entry, submitted = self.entry.press(key)
            cleared = cleared._replace(entry=entry)
            if not submitted:
                return cleared
            answered = cleared._answered(accept(self.hand, entry.text, self.target))
        except AnswerError as error:
            return cleared._replace(verdict=verdict_of(error), remark=remark_on(error, self.target))
        return answered.paused(now) if answered.ending else answered

    def _claimed(self) -> "Round":
        if solvable(self.hand, self.target):
            return self._replace(verdict="missed_solution", ending="missed_solution")
        return self._replace(verdict="correct", ending="no_solution")

    def _answered(self, postfix: Postfix) -> "Round":
        listed = listed_index(postfix, self.hand, self.target)
        afresh = self._replace(verdict="correct", entry=new_entry(self.style, self.hand))
        for number, earlier in enumerate(self.finds, 1):
            if earlier.listed == listed:
                return afresh._replace(remark=_("Same as your no. {0}", number))
        finds = (*self.finds, Find(Solution(without_spare_brackets(postfix)), listed))
        if len(finds) == self.wanted:
            return self._replace(finds=finds, verdict="correct", ending="solved")
        remark = _("New! {0} of {1}", len(finds), self.wanted)
        return afresh._replace(finds=finds, hints=0, remark=remark)


def new_round(cards: tuple[Card, ...], style: Style) -> Round:
    return Round(cards, style, new_entry(style, values_of(cards)))
