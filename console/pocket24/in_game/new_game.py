"""The question before a new game replaces an unfinished one of the same mode."""

from pocket24.game.phrase import Text, _
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move
from pocket24.scenes.dialogs import CostlyQuestion
from pocket24.scenes.navigation import Later
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH


class NewGameQuestion(CostlyQuestion):
    """Whoever picks a mode may well be looking for the game that they left, so # leads there."""

    kinds = ("submit", "back", "key")

    def __init__(self, loss: Text, *, player: Text, yes: Later, keep_playing: Later) -> None:
        text = _("{0}\n{1}", loss, _("[#] Keep playing it"))
        super().__init__(_("New game?"), text, player=player, yes=yes)
        self._keep_playing = keep_playing

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return self._keep_playing() if meaning.kind == "submit" else super().act(meaning, now)

    def draw(self, canvas: Canvas, now: int) -> None:
        super().draw(canvas, now)
        canvas.area("key_#", 0, 40, WIDTH, 11)
