"""The last screen before an empty battery switches the console off."""

from pocket24.game.phrase import _
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.last_words import last_words
from pocket24.scenes.navigation import BACK
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

READING_MS = 10_000


class BatteryEmpty(Scene):
    """No key ends it, so a child who is typing fast still sees it. A charger does."""

    name = "notice"
    kinds = ()
    keeps_awake = True

    def __init__(self, session: Session) -> None:
        self._session, self._words = session, last_words(session)

    def act(self, meaning: Meaning, now: int) -> None:
        return None

    def tick(self, now: int) -> Move | None:
        if not self._session.battery.empty:
            return BACK
        self._session.switched_off = now >= self.wake_at(now)
        return None

    def wake_at(self, now: int) -> int:
        return self.shown_at + READING_MS

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, _("Battery empty"), _("Charge me"))
        widgets.paragraph(canvas, self._words)
