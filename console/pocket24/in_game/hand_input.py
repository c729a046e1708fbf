"""The player types a hand for the machine: four numbers, each ended by #."""

from collections.abc import Callable, Sequence

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.game.phrase import Phrase, Text, _
from pocket24.in_game.result import Escape
from pocket24.scenes.base import CHOOSE, RETURN, Report, Scene
from pocket24.scenes.events import Hold, Press
from pocket24.scenes.navigation import Move
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas

# One more than a card can have, so that 100 is explained and not cut to 10.
_MOST_DIGITS = 3


class HandInput(Scene):
    """`accept` returns the next move, or what is wrong with the hand."""

    name = "pose"

    def __init__(
        self,
        session: Session,
        heading: Sequence[Text],
        *,
        highest: int,
        accept: Callable[[Hand], Move | Phrase],
        escape: Escape,
        facts: Report,
    ) -> None:
        self._session, self._heading, self._highest = session, heading, highest
        self._accept, self._escape, self._facts = accept, escape, facts
        # The last one is being typed.
        self._numbers = self._before_key = [""]
        self._objection: Phrase | None = None
        # What a digit leaves standing after a refusal: it starts the refused part afresh.
        self._accepted: list[str] = []

    def press(self, press: Press) -> Move | None:
        self._before_key = self._numbers
        *ended, typing = self._numbers
        if press.key == CHOOSE:
            return self._end_number(ended, typing)
        if press.key.isdigit() and self._objection:
            self._numbers = [*self._accepted, press.key]
        elif press.key.isdigit():
            self._numbers = [*ended, (typing + press.key)[:_MOST_DIGITS]]
        elif press.key != RETURN:
            return None
        elif not ended and not typing:
            return self._escape.move(self)
        else:
            self._numbers = [*ended, typing[:-1]] if typing else ended
        self._objection = None
        return None

    def hold(self, hold: Hold) -> Move | None:
        if hold.key != RETURN:
            return None
        self._numbers = self._before_key
        return self._escape.move(self)

    def pause(self, now: int) -> Move | None:
        return self._escape.move(self) if self._escape.legend == widgets.PAUSE else None

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, *self._heading)
        *ended, typing = self._numbers
        faces = [cards.plain_face(str(int(number))) for number in ended]
        faces.append(cards.selected(cards.plain_face(typing or "?")))
        cards.draw_faces(canvas, faces + [cards.gap()] * (HAND_SIZE - len(faces)))
        widgets.caption(canvas, _("Type 1 to {0}, then [#]", self._highest))
        escapes = self._numbers == [""]
        widgets.legend(canvas, [self._escape.legend if escapes else widgets.DELETE], [widgets.OK])
        if self._objection:
            widgets.banner(canvas, self._objection)

    def report(self, now: int) -> Report:
        return self._facts | {"entry": " ".join(self._numbers).strip()}

    def _end_number(self, ended: list[str], typed: str) -> Move | None:
        self._objection = None
        if not 1 <= int(typed or 0) <= self._highest:
            self._refuse(_("Only 1 to {0}", self._highest), accepted=ended)
        elif len(self._numbers) < HAND_SIZE:
            self._numbers = [*self._numbers, ""]
        elif isinstance(answer := self._accept(tuple(map(int, self._numbers))), Move):
            return answer
        else:
            self._refuse(answer, accepted=[])
        return None

    def _refuse(self, objection: Phrase, *, accepted: list[str]) -> None:
        self._objection, self._accepted = objection, accepted
        self._session.play("wrong")
