"""The hints for the hand in play, a stage at a time."""

from pocket24.game.phrase import _
from pocket24.in_game.play import Play
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene, step_of
from pocket24.scenes.navigation import BACK, replace_with
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


def show_next_hint(play: Play) -> Move:
    """In place of the menu that is open over the hand."""
    if play.round.hints < len(play.hints()):
        play.take_hint()
    return replace_with(Hints(play, play.round.hints))


class Hints(Scene):
    """Opens at a `stage`, counted from 1. Up and down leaf through those that are known."""

    name = "hint"
    kinds = ("up", "down", "submit", "back")

    def __init__(self, play: Play, stage: int) -> None:
        self._play, self._hints = play, play.hints()
        self._stage = min(stage, len(self._hints))

    def takes(self, meaning: Meaning) -> bool:
        if meaning.kind == "no_solution":  # The hint asks for this key.
            return not self._play.round.unfound()
        return super().takes(meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        kind = meaning.kind
        if kind == "no_solution":
            self._play.round = self._play.round.about_to_claim()
            return BACK
        if kind == "back" or (kind == "submit" and self._stage == len(self._hints)):
            return BACK
        if kind == "submit" and self._stage == self._known:
            self._play.take_hint()
        self._stage = min(max(self._stage + step_of(meaning), 1), self._known)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        hint, more = self._hints[self._stage - 1], self._stage < len(self._hints)
        earlier = widgets.UP_DOWN[0] + " " if self._stage > 1 else ""
        widgets.header(canvas, hint.title, f"{earlier}{self._stage}/{len(self._hints)}")
        widgets.paragraph(canvas, hint.text, above_words=True)
        widgets.worded_legend(canvas, _("[*] Play on"), _("[#] More") if more else "")

    def report(self, now: int) -> Report:
        return self._play.report(now) | {"solution": self._hints[self._stage - 1].solution}

    @property
    def _known(self) -> int:
        return min(self._play.round.hints, len(self._hints))
