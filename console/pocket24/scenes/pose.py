"""The player types a hand for the machine: four numbers, each ended by #."""

from collections.abc import Callable, Sequence

from pocket24.arithmetic.cards import HAND_SIZE, HIGHEST_CARD, TARGET, Hand
from pocket24.arithmetic.solver import solve
from pocket24.game.phrase import Phrase, Text, _
from pocket24.scenes.base import CHOOSE, RETURN, Next, Report, Scene
from pocket24.scenes.result import Solutions
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas

# One more than a card can have, so that 100 is explained and not cut to 10.
_MOST_DIGITS = 3


class Pose(Scene):
    """`accept` returns the next scene, or what is wrong with the hand."""

    name = "pose"

    def __init__(
        self,
        session: Session,
        heading: Sequence[Text],
        *,
        highest: int,
        accept: Callable[[Hand], Scene | Phrase],
        escape: Callable[[Scene], Scene],
        escape_legend: str,
        facts: Report,
    ) -> None:
        self._session, self._heading, self._highest = session, heading, highest
        self._accept, self._escape, self._escape_legend = accept, escape, escape_legend
        self._facts = facts
        self._numbers = [""]
        self._objection: Phrase | None = None

    def press(self, key: str, now: int) -> Scene:
        self._objection = None
        typing = self._numbers[-1]
        if key == CHOOSE:
            return self._end_number(typing)
        if key.isdigit():
            self._numbers[-1] = (typing + key)[:_MOST_DIGITS]
        elif key == RETURN and typing:
            self._numbers[-1] = typing[:-1]
        elif key == RETURN and len(self._numbers) > 1:
            self._numbers.pop()
        elif key == RETURN:
            return self._escape(self)
        return self

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, *self._heading)
        *ended, typing = self._numbers
        for place in range(HAND_SIZE):
            if place < len(ended):
                cards.draw_card(canvas, place, cards.plain_face(str(int(ended[place]))))
            elif place == len(ended):
                cards.draw_card(canvas, place, cards.plain_face(typing or "?"), selected=True)
            else:
                cards.draw_card(canvas, place, cards.GAP)
        prompt = _("Type 1 to {0}, then [#]", self._highest)
        widgets.caption(canvas, prompt)
        escapes = self._numbers == [""]
        widgets.legend(canvas, [self._escape_legend if escapes else widgets.DELETE], [widgets.OK])
        if self._objection:
            widgets.banner(canvas, self._objection)

    def report(self, now: int) -> Report:
        return self._facts | {"entry": " ".join(self._numbers).strip()}

    def _end_number(self, typed: str) -> Scene:
        if not 1 <= int(typed or 0) <= self._highest:
            return self._object(_("Only 1 to {0}", self._highest))
        if len(self._numbers) < HAND_SIZE:
            self._numbers.append("")
            return self
        answer = self._accept(tuple(map(int, self._numbers)))
        return answer if isinstance(answer, Scene) else self._object(answer)

    def _object(self, objection: Phrase) -> Scene:
        self._objection = objection
        self._session.play("wrong")
        return self


def ask(session: Session, home: Next) -> Scene:
    def answer(hand: Hand) -> Scene:
        began = session.now()
        solutions = solve(hand)
        took = session.now() - began or "<1"
        return Solutions(
            [_("Solved in {0} ms", took) if solutions else _("Searched for {0} ms", took)],
            solutions,
            faces=[cards.plain_face(str(value)) for value in hand],
            target=TARGET,
            then=lambda: ask(session, home),
            escape=lambda scene: home(),
            escape_legend=widgets.BACK,
            facts={"mode": "ask", "hand": list(hand)},
        )

    return Pose(
        session,
        [_("Give me four numbers")],
        highest=HIGHEST_CARD,
        accept=answer,
        escape=lambda scene: home(),
        escape_legend=widgets.BACK,
        facts={"mode": "ask"},
    )
