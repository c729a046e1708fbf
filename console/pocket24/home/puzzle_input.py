"""Typing a puzzle for the console to solve: two to six cards, and then a target and its rules."""

from collections.abc import Callable

from pocket24.arithmetic.cards import (
    FEWEST_CARDS,
    HAND_SIZE,
    HIGHEST_CARD,
    HIGHEST_TARGET,
    MOST_CARDS,
    TARGET,
    Hand,
    hand_text,
)
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.game.phrase import Phrase, _
from pocket24.in_game.hand_input import HandInput
from pocket24.in_game.result import Escape
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report
from pocket24.scenes.dialogs import Digits
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH

_ONE_MORE, _OTHER_RULES = Meaning("sign", "+"), Meaning("sign", "/")
_EQUALS = Meaning("submit", "=")
_TO_THE_TARGET = Meaning("sign", "*"), _EQUALS


class AnyHandInput(HandInput):
    """Four places, to which a key or a space adds more. Another key ends the hand early."""

    def __init__(
        self,
        session: Session,
        *,
        accept: Callable[[Hand], Move],
        ask_for_the_target: Callable[[Hand], Move],
        escape: Escape,
    ) -> None:
        super().__init__(
            session,
            [_("Give me your cards")],
            highest=HIGHEST_CARD,
            accept=accept,
            escape=escape,
            facts={"mode": "ask"},
        )
        self._ask_for_the_target = ask_for_the_target

    def takes(self, meaning: Meaning) -> bool:
        if meaning in _TO_THE_TARGET:
            return len(self._typed) >= FEWEST_CARDS
        return self._places < MOST_CARDS if meaning == _ONE_MORE else super().takes(meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning in _TO_THE_TARGET:
            return self._end_early(self._ask_for_the_target)
        typing, is_in_the_last_place = self._numbers[-1], len(self._numbers) == self._places
        if meaning == _ONE_MORE:
            self._places += 1
            return super().act(Meaning("gap"), now)
        if meaning.kind == "submit" and not typing and len(self._typed) >= FEWEST_CARDS:
            # With two or three cards it may be a double press, so it does not end the hand.
            is_short = len(self._typed) < HAND_SIZE
            return None if is_short else self._end_early(self._accept)
        if is_in_the_last_place and typing and meaning.kind in ("gap", "rank"):
            self._places = min(self._places + (not self._objection), MOST_CARDS)
        elif is_in_the_last_place and not typing and meaning.kind == "delete":
            self._places = max(self._places - 1, HAND_SIZE)
        return super().act(meaning, now)

    def draw_advice(self, canvas: Canvas) -> None:
        if len(self._typed) < FEWEST_CARDS:
            super().draw_advice(canvas)
        elif canvas.device == "keyboard":
            widgets.caption(canvas, _("For a target, type ="))
        else:
            if self._places < MOST_CARDS:
                canvas.button("key_A", 0, widgets.UNDER_CARDS, _("[A] One more"))
            canvas.button("key_C", WIDTH, widgets.UNDER_CARDS, _("[C] Target"), "right")

    @property
    def _typed(self) -> list[str]:
        return [number for number in self._numbers if number]

    def _end_early(self, then: Callable[[Hand], Move | Phrase]) -> Move | None:
        if not all(map(self._is_a_card, self._typed)):
            self._refuse(self._out_of_range, accepted=[])
            return None
        return self._offer(self._typed, then)


class TargetInput(Digits):
    """Six numbers begin with the rules of Target, and fewer with those of the 24 game."""

    def __init__(self, hand: Hand, answer: Callable[[Puzzle], Move]) -> None:
        def accept(digits: str) -> Move | Phrase:
            if not 1 <= int(digits) <= HIGHEST_TARGET:
                return _("Only {0} to {1}", 1, HIGHEST_TARGET)
            return answer(Puzzle(hand, int(digits), self._any_cards, self._any_cards))

        # One digit more than fits, so that too large a number is explained and not cut short.
        length = len(str(HIGHEST_TARGET)) + 1
        super().__init__(
            _("Target"), "", offered=str(TARGET), length=length, accept=accept, note=hand_text(hand)
        )
        self._hand, self._any_cards = hand, len(hand) == MOST_CARDS

    def takes(self, meaning: Meaning) -> bool:
        # In "1 2 3 4 5 6 = 17" the last space has led here already.
        return meaning == _OTHER_RULES or (meaning != _EQUALS and super().takes(meaning))

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning != _OTHER_RULES:
            return super().act(meaning, now)
        self._any_cards = not self._any_cards
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        super().draw(canvas, now)
        rules = _("[D] Any cards, no fractions") if self._any_cards else _("[D] Use every card")
        canvas.button("key_D", widgets.CENTRE, 41, rules, "centre")

    def report(self, now: int) -> Report:
        return super().report(now) | {"mode": "ask", "hand": list(self._hand)}
