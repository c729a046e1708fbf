"""The console solves a puzzle that the player types."""

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solver import nearest_to, solutions_of
from pocket24.game.phrase import _
from pocket24.home.puzzle_input import AnyHandInput, TargetInput
from pocket24.in_game.result import Escape, Labelled, Solutions
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.navigation import BACK, go_to, replace_with
from pocket24.scenes.session import Session
from pocket24.ui import cards, widgets

_BACK = Escape(widgets.BACK, lambda scene: BACK)


def ask_screen(session: Session) -> Scene:
    def answer(puzzle: Puzzle) -> Move:
        began = session.now()
        if solutions := solutions_of(puzzle):
            heading = _("Solved in {0} ms", max(session.now() - began, 1))
            nearest: Solution | None = None
        else:
            heading, nearest = _("I tried every way"), nearest_to(puzzle)
        width = cards.width_for(len(puzzle.hand))
        result = Solutions(
            [heading],
            [Labelled(solution) for solution in solutions],
            faces=[cards.plain_face(str(value), width=width) for value in puzzle.hand],
            target=puzzle.target,
            nearest=nearest,
            then=lambda: replace_with("ask"),
            escape=_BACK,
            facts={"mode": "ask", "hand": list(puzzle.hand), "target": puzzle.target},
        )
        return replace_with(result)

    def ask_for_the_target(hand: Hand) -> Move:
        return go_to(TargetInput(hand, answer))

    def accept(hand: Hand) -> Move:
        return answer(Puzzle(hand)) if len(hand) == HAND_SIZE else ask_for_the_target(hand)

    return AnyHandInput(session, accept=accept, ask_for_the_target=ask_for_the_target, escape=_BACK)
