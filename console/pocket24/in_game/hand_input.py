"""The player types a hand for the machine: four numbers, each ended by # or a space."""

from collections.abc import Callable, Sequence

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.game.phrase import Phrase, Text, _
from pocket24.in_game.result import Escape
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas


class HandInput(Scene):
    """`accept` returns the next move, or what is wrong with the hand."""

    name = "pose"
    kinds = ("digit", "rank", "gap", "foreign", "submit", "back")
    takes_typing = True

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
        self._out_of_range = _("Only 1 to {0}", highest)
        # One more than a card can have, so that 1000 is explained and not cut to 100.
        self._most_digits = max(len(str(highest)), 2) + 1
        self._places = HAND_SIZE
        # The last one is being typed.
        self._numbers = self._before_key = [""]
        self._was_a_rank = False
        self._objection: Phrase | None = None
        # What a digit leaves standing after a refusal: it starts the refused part afresh.
        self._accepted: list[str] = []

    def takes(self, meaning: Meaning) -> bool:
        if meaning.kind == "delete":
            return self._numbers != [""]
        if meaning.kind == "pause":
            return bool(meaning.value) or self._escape.legend == widgets.PAUSE
        return super().takes(meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind in ("pause", "back"):
            if meaning.value:  # The key deleted something when it went down.
                self._numbers = self._before_key
            return self._escape.move(self)
        self._before_key, (*ended, typing) = self._numbers, self._numbers
        was_a_rank, self._was_a_rank = self._was_a_rank, meaning.kind == "rank"
        match meaning.kind:
            case "submit":
                return self._submit(ended, typing)
            case "gap" if not typing or self._objection:
                return None
            case "gap" if len(self._numbers) == self._places:
                return self._submit(ended, typing)
            case "gap":
                self._numbers = [*self._numbers, ""]
            case "delete":
                self._numbers = [*ended, typing[: 0 if was_a_rank else -1]] if typing else ended
            case "foreign":
                # It stays, so that 1.5 is refused and not read as 15.
                self._numbers = [*ended, typing[: self._most_digits - 1] + "?"]
            case _ if self._objection:
                self._numbers = [*self._accepted, meaning.value]
            case _ if typing and (was_a_rank or self._was_a_rank):
                self._numbers = [*self._numbers, meaning.value][: self._places]
            case _:
                self._numbers = [*ended, (typing + meaning.value)[: self._most_digits]]
        self._objection = None
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, *self._heading)
        *ended, typing = self._numbers
        width = cards.width_for(self._places)
        faces = [cards.plain_face(number.lstrip("0") or "0", width=width) for number in ended]
        faces.append(cards.selected(cards.plain_face(typing or "?", width=width)))
        cards.draw_faces(canvas, faces + [cards.gap(width=width)] * (self._places - len(faces)))
        self.draw_advice(canvas)
        escapes = self._numbers == [""]
        widgets.legend(canvas, [self._escape.legend if escapes else widgets.DELETE], [widgets.OK])
        if self._objection:
            widgets.banner(canvas, self._objection)
        elif not all(map(self._is_a_card, ended)):
            widgets.banner(canvas, self._out_of_range)

    def draw_advice(self, canvas: Canvas) -> None:
        widgets.caption(canvas, _("Type 1 to {0}, then [#]", self._highest))

    def report(self, now: int) -> Report:
        hand = [int(number) for number in self._numbers if number.isdigit()]
        return self._facts | {"entry": " ".join(self._numbers).strip(), "hand": hand}

    def cards_on_show(self, now: int) -> Sequence[str]:
        return [number for number in self._numbers if number]

    def _submit(self, ended: list[str], typed: str) -> Move | None:
        """Cards that were typed with spaces between are judged only now, and retyped whole."""
        self._objection = None
        if not all(map(self._is_a_card, ended)):
            self._refuse(self._out_of_range, accepted=[])
        elif not self._is_a_card(typed):
            self._refuse(
                self._out_of_range, accepted=ended if self._session.device == "keypad" else []
            )
        elif len(self._numbers) < self._places:
            self._numbers = [*self._numbers, ""]
        else:
            return self._offer(self._numbers, self._accept)
        return None

    def _offer(self, numbers: list[str], accept: Callable[[Hand], Move | Phrase]) -> Move | None:
        if isinstance(answer := accept(tuple(map(int, numbers))), Move):
            return answer
        self._refuse(answer, accepted=[])
        return None

    def _is_a_card(self, number: str) -> bool:
        return number.isdigit() and 1 <= int(number) <= self._highest

    def _refuse(self, objection: Phrase, *, accepted: list[str]) -> None:
        self._objection, self._accepted = objection, accepted
        self._session.play("wrong")
