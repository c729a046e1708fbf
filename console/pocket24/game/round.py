"""One hand, from the deal to its ending. Every mode plays this same round."""

from fractions import Fraction
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import TARGET, Card, Hand, values_of
from pocket24.arithmetic.expression import AnswerError, Flaw, Postfix, parse
from pocket24.arithmetic.judge import accept_sum, verdict_of
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solver import is_solvable, place_among_solutions, solutions_of
from pocket24.game.entry import Entry, Style, new_entry, without_spare_brackets
from pocket24.game.phrase import Phrase, _
from pocket24.game.remarks import remark_on
from pocket24.game.stopwatch import Stopwatch

# "no_solution" is a true claim that there is none, and "missed_solution" a false one. A "wrong"
# answer ends a round only in a mode that allows one try, and a "near" one only in a mode that
# scores it.
Ending = Literal["solved", "no_solution", "missed_solution", "timeout", "skipped", "wrong", "near"]
# How far a "near" answer may be from the target.
NEAR_ENOUGH = 10


class Find(NamedTuple):
    """An answer that was taken, and which of the listed solutions it is, unless it is only near."""

    answer: Solution
    listed: int | None


class Round(NamedTuple):
    # What was dealt. These stay as they are until the round ends.
    cards: tuple[Card, ...]
    style: Style
    # The answer so far.
    entry: Entry
    target: int = TARGET
    whole: bool = False
    subset: bool = False
    # The player may settle for an answer that is near the target.
    takes_near: bool = False
    # The countdown. With None there is no limit, though the stopwatch still runs.
    limit_ms: int | None = None
    # How many distinct solutions end the round.
    wanted: int = 1
    # The player has been promised a solution, so the screen doesn't offer "no solution".
    surely_solvable: bool = True
    stopwatch: Stopwatch = Stopwatch()
    # False where the stopwatch lacks some of the time, as after a pulled plug. It sets no record.
    timed: bool = True
    # The right answers so far, in the order in which they were given.
    finds: tuple[Find, ...] = ()
    # How many stages of the hints are known. A find sets it back to 0, for the next solution.
    hints: int = 0
    # A hint was taken at some point, and its cost is paid.
    helped: bool = False
    # How many finished sums were sent and refused.
    wrong_tries: int = 0
    # The player has said "no solution", and has yet to confirm it.
    claiming: bool = False
    # The judge's word on the last answer, for programs.
    verdict: str | None = None
    # A few words for the player, on show until the next key.
    remark: Phrase | None = None
    ending: Ending | None = None
    # For the saves: the game's `lesson_number` as the round ended, before it could move on.
    lesson: int | None = None

    @property
    def hand(self) -> Hand:
        return values_of(self.cards)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.hand, self.target, self.whole, self.subset)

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

    @property
    def miss(self) -> int | None:
        """How far the latest answer that was taken is from the target."""
        return int(abs(self.finds[-1].answer.value - self.target)) if self.finds else None

    def is_near(self, value: Fraction) -> bool:
        return self.takes_near and 0 < abs(value - self.target) <= NEAR_ENOUGH

    def unfound(self) -> tuple[Solution, ...]:
        """The listed solutions that the player has not given, best first."""
        found = {find.listed for find in self.finds}
        return tuple(s for i, s in enumerate(solutions_of(self.puzzle)) if i not in found)

    def asking(self, puzzle: Puzzle) -> "Round":
        """The round with the target and the rules of the puzzle whose cards it holds."""
        return self._replace(target=puzzle.target, whole=puzzle.whole, subset=puzzle.subset)

    def remaining_ms(self, now: int) -> int | None:
        return None if self.limit_ms is None else max(self.limit_ms - self.stopwatch.read(now), 0)

    def started(self, now: int) -> "Round":
        return self._replace(stopwatch=self.stopwatch.started(now))

    def paused(self, now: int) -> "Round":
        return self._replace(stopwatch=self.stopwatch.stopped(now))

    def from_memory(self) -> "Round":
        """For a hand that the player has met before: how long they have had for it is not known."""
        return self._replace(timed=False)

    def hinted(self) -> "Round":
        return self._replace(hints=self.hints + 1, helped=True)

    def skipped(self) -> "Round":
        return self._replace(ending="skipped")

    def at(self, now: int) -> "Round":
        """The round once time has run on to `now`."""
        if self.ending or self.limit_ms is None or self.stopwatch.read(now) < self.limit_ms:
            return self
        spent = Stopwatch(self.limit_ms)
        return self._replace(stopwatch=spent, claiming=False, verdict="timeout", ending="timeout")

    def with_entry(self, entry: Entry) -> "Round":
        return self._replace(entry=entry, claiming=False, remark=None)

    def about_to_claim(self) -> "Round":
        return self._replace(claiming=True, remark=None)

    def claimed(self, now: int) -> "Round":
        """The round, ended by the answer "no solution"."""
        ended = self.paused(now)._replace(claiming=False)
        if is_solvable(self.puzzle):
            return ended._replace(verdict="missed_solution", ending="missed_solution")
        return ended._replace(verdict="correct", ending="no_solution")

    def submitted(self, now: int, *, settling: bool = False) -> "Round":
        """The round once its entry is judged. A wrong one stays, to be mended.

        When the player is `settling`, one that is near enough ends the round too.
        """
        try:
            answered = self.with_answer(accept_sum(self.puzzle, self.entry.text))
        except AnswerError as error:
            if settling and error.flaw is Flaw.VALUE and self.is_near(Fraction(error.subject)):
                near = Find(Solution(without_spare_brackets(parse(self.entry.text))), None)
                ended = self.paused(now)._replace(remark=None, verdict=verdict_of(error))
                return ended._replace(finds=(near,), ending="near")
            refused = self.refused(error)
            is_a_new_try = refused.verdict != "syntax" and refused.remark != self.remark
            return refused._replace(wrong_tries=self.wrong_tries + is_a_new_try)
        return answered.paused(now) if answered.ending else answered

    def refused(self, error: AnswerError) -> "Round":
        remark = remark_on(error, self.target)
        return self._replace(claiming=False, verdict=verdict_of(error), remark=remark)

    def with_answer(self, postfix: Postfix) -> "Round":
        """The round after an answer that the judge has accepted."""
        listed = place_among_solutions(postfix, self.puzzle)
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
