"""The console solves a hand that the player types."""

from pocket24.arithmetic.cards import HIGHEST_CARD, TARGET, Hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.phrase import Phrase, _
from pocket24.in_game.hand_input import HandInput
from pocket24.in_game.result import Escape, Labelled, Solutions
from pocket24.scenes.base import Scene
from pocket24.scenes.navigation import BACK, Move, replace_with
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets

_BACK = Escape(widgets.BACK, lambda scene: BACK)


def ask_screen(session: Session) -> Scene:
    def answer(hand: Hand) -> Move:
        began = session.now()
        solutions = solutions_of(Puzzle(hand))
        result = Solutions(
            [_heading(bool(solutions), session.now() - began)],
            [Labelled(solution) for solution in solutions],
            faces=[cards.plain_face(str(value)) for value in hand],
            target=TARGET,
            then=lambda: replace_with("ask"),
            escape=_BACK,
            facts={"mode": "ask", "hand": list(hand)},
        )
        return replace_with(result)

    return HandInput(
        session,
        [_("Give me four numbers")],
        highest=HIGHEST_CARD,
        accept=answer,
        escape=_BACK,
        facts={"mode": "ask"},
    )


def _heading(solved: bool, took_ms: int) -> Phrase:
    return _("Solved in {0} ms", max(took_ms, 1)) if solved else _("I tried every way")
