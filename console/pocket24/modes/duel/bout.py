"""The second half of a duel's bout: a hand is posed, the machine thinks, and times are compared."""

from collections.abc import Callable
from dataclasses import replace

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.phrase import Phrase, Text, _, seconds_text
from pocket24.in_game.hand_input import HandInput
from pocket24.in_game.reports import game_report
from pocket24.in_game.result import Escape
from pocket24.inputs.meanings import Meaning
from pocket24.modes.duel.rules import Duel
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas

# After so many seconds the machine says that nobody has to wait for it.
_LONG_WAIT = 10


class Posing(HandInput):
    """The numbers so far are saved whenever it goes out of sight."""

    def __init__(
        self, session: Session, duel: Duel, posed: Callable[[Hand], Move], escape: Escape
    ) -> None:
        def accept(hand: Hand) -> Move | Phrase:
            if objection := duel.objection_to(hand):
                return objection
            self._is_posed = True
            return posed(hand)

        super().__init__(
            session,
            [_("Set me a hard hand"), *duel.badges()],
            highest=duel.highest,
            accept=accept,
            escape=escape,
            facts=game_report(duel),
        )
        self._duel, self._is_posed = duel, False
        self._numbers = self._before_key = list(duel.keyed) or [""]

    def leave(self, now: int) -> None:
        numbers = [*self._accepted, ""] if self._objection else self._numbers
        keyed = tuple(numbers) if any(numbers) else ()
        if keyed != self._duel.keyed and not self._is_posed:
            self._duel = replace(self._duel, keyed=keyed)
            self._session.saves.save(self._duel)


class Thinking(Scene):
    """The bout is decided and saved already. This only lets the time pass."""

    name = "thinking"
    keeps_awake = True
    unasked = True

    def __init__(self, before: Duel, then: Callable[[], Move]) -> None:
        self._before, self._hand, self._then = before, before.posed, then
        self._takes_ms = before.decided().machine_ms or before.limit_ms

    def act(self, meaning: Meaning, now: int) -> Move:
        return self._then()

    def tick(self, now: int) -> Move | None:
        return self._then() if now >= self.shown_at + self._takes_ms else None

    def wake_at(self, now: int) -> int:
        return self.shown_at + min((self._seconds(now) + 1) * 1000, self._takes_ms)

    def draw(self, canvas: Canvas, now: int) -> None:
        to_beat = _("Your time: {0}", _players_time(self._before))
        widgets.status(canvas, [to_beat], str(self._seconds(now)))
        widgets.time_bar(canvas, self._seconds(now) * 1000, self._before.limit_ms)
        cards.draw_faces(canvas, [cards.plain_face(str(value)) for value in self._hand])
        thought = _("I think at a human pace…")
        if self._before.remembered:
            thought = _("I remember this one!")
        elif self._seconds(now) >= _LONG_WAIT:
            thought = _("[#] skips the wait")
        widgets.caption(canvas, thought)
        widgets.legend(canvas, [], ["[#]▶▶"])

    def report(self, now: int) -> Report:
        return game_report(self._before) | {"hand": list(self._hand)}

    def _seconds(self, now: int) -> int:
        return min(max(now - self.shown_at, 0), self._takes_ms) // 1000


class BoutResult(Scene):
    name = "result"
    unasked = True

    def __init__(self, before: Duel, *, then: Callable[[], Move], escape: Escape) -> None:
        after, hand = before.decided(), before.posed
        self._after, self._hand, self._then, self._escape = after, hand, then, escape
        self._solution = solutions_of(Puzzle(hand))[0].text
        self.won = after.score > before.score
        self._lost = after.rival_score > before.rival_score

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return self._then() if meaning.kind == "submit" else self._escape.move(self)

    def draw(self, canvas: Canvas, now: int) -> None:
        drawn = _("Power cut: a draw") if self._after.untimed else _("A draw")
        lost_or_drawn = _("✗ I win the bout") if self._lost else drawn
        heading = _("✓ You win the bout") if self.won else lost_or_drawn
        widgets.header(canvas, heading, *self._after.badges())
        yours, mine, solution = widgets.BODY_LINES
        widgets.row(canvas, yours, _("You"), _players_time(self._after))
        machine = _("Me, from memory") if self._after.remembered else _("Me, like a human")
        widgets.row(canvas, mine, machine, _time_text(self._after.machine_ms))
        canvas.text(widgets.CENTRE, solution, f"{typeset(self._solution)} = 24", "centre")
        widgets.legend(canvas, [], [widgets.PAUSE, widgets.NEXT])

    def report(self, now: int) -> Report:
        return game_report(self._after) | {
            "hand": list(self._hand),
            "solution": self._solution,
            "player_ms": self._after.player_ms,
            "machine_ms": self._after.machine_ms,
            "remembered": self._after.remembered,
        }


def _players_time(duel: Duel) -> Text:
    return _("Untimed") if duel.untimed else _time_text(duel.player_ms)


def _time_text(milliseconds: int | None) -> Text:
    return _("missed") if milliseconds is None else seconds_text(milliseconds)
