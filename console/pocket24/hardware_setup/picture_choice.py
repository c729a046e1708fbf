"""What only a person can tell of a panel: which way up it is, and whether its picture is whole."""

from collections.abc import Sequence

from pocket24.game.phrase import _
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.pictures import edges, house, turned
from pocket24.inputs.meanings import YES, Meaning
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.navigation import Action, close_and
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import HEIGHT, WIDTH

_HALF = WIDTH // 2


class RotationChoice(Scene):
    """Two houses, of which one stands on its roof. The player presses the key of the other."""

    name = "setup"

    def __init__(self, attached: AttachedHardware, then: Action) -> None:
        self._attached, self._then = attached, then

    def act(self, meaning: Meaning, now: int) -> Move | None:
        keeps = meaning.kind == "submit" or meaning.value == "keep"
        rotation, _controller = self._attached.detected.adjustment(self._attached.config)
        self._attached.learn(rotation=rotation if keeps else 180 - rotation)
        return close_and(self._then)

    def draw(self, canvas: Canvas, now: int) -> None:
        words = _("This way up?")
        canvas.text(_HALF // 2, widgets.HEADER_Y, words, "centre")
        canvas.stamp(0, 0, house("#"))
        heading = canvas.typeface.line(canvas.words(words))
        other = heading.at((_HALF - heading.width) // 2, widgets.HEADER_Y) | house("*").bits
        canvas.stamp(0, 0, turned(other))
        canvas.area("keep", 0, 0, _HALF, HEIGHT)
        canvas.area("turn", _HALF, 0, _HALF, HEIGHT)

    def item_names(self) -> Sequence[str]:
        return "keep", "turn"


class ControllerChoice(Scene):
    """The two controllers' pictures lie two columns apart, so the wrong one loses an edge."""

    name = "setup"

    def __init__(self, attached: AttachedHardware, then: Action) -> None:
        self._attached, self._then = attached, then
        self._rotation, _chosen = attached.detected.adjustment(attached.config)
        self._guess = attached.display.controller or "ssd1306"

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "submit" or meaning == YES:
            self._attached.learn(controller=self._guess)
            return close_and(self._then)
        self._guess = "ssd1306" if self._guess == "sh1106" else "sh1106"
        self._attached.display.adjust(self._rotation, self._guess)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        canvas.stamp(0, 0, edges())
        number = 2 if self._guess == "sh1106" else 1
        canvas.text(widgets.CENTRE, 3, _("Picture {0} of 2", number), "centre")
        canvas.text(4, 26, "◀")
        canvas.text(WIDTH - 4, 26, "▶", "right")
        canvas.text(widgets.CENTRE, 26, _("A line at both sides?"), "centre")
        canvas.text(6, 49, _("[*] No"))
        canvas.text(WIDTH - 6, 49, _("[#] Yes"), "right")
        widgets.name_the_answers(canvas, "no", "yes", top=47)

    def item_names(self) -> Sequence[str]:
        return "yes", "no"
