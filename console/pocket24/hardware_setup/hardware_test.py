"""The hardware test in Settings: try the keys, see what was found, and set the parts up again."""

from collections.abc import Sequence
from functools import partial

from pocket24.game.phrase import _
from pocket24.hardware_setup import questions
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.gauge_offer import MenuWithGaugeOffer
from pocket24.hardware_setup.pictures import key_map
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.menu import Item
from pocket24.scenes.navigation import BACK, go_to
from pocket24.scenes.pages import Pages
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


def hardware_menu(session: Session, attached: AttachedHardware) -> Scene:
    items = [Item("try_keys", _("Try the keys"), lambda: go_to(KeyTest(attached)))]
    if attached.can_learn:
        learn_keys = partial(questions.learn_keys, session, attached)
        items.append(Item("learn_keys", _("Learn the keys"), learn_keys))
    if attached.can_learn and questions.has_picture_choice(attached):
        choose_picture = partial(questions.choose_picture, attached)
        items.append(Item("picture", _("Choose the picture"), choose_picture))
    found = Pages("hardware", [partial(_draw_what_was_found, attached)])
    items.append(Item("parts", _("Parts found"), go_to(found)))
    return MenuWithGaugeOffer(_("Hardware test"), items, session, attached)


class KeyTest(Scene):
    """Every key must be free to be tried, so it is a long press of any that ends the test."""

    name = "hardware"
    kinds = ("key", "hold")

    def __init__(self, attached: AttachedHardware) -> None:
        self._layout = attached.keypad_wiring.layout
        self._seen: set[str] = set()
        self._latest = ""

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind != "key":
            return BACK
        if meaning.value:
            self._seen.add(meaning.value)
        self._latest = meaning.value
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        key_map(canvas, self._layout, self._seen, self._latest, _("Hold a key\nto leave"))

    def item_names(self) -> Sequence[str]:
        return ("quit",)


def _draw_what_was_found(attached: AttachedHardware, canvas: Canvas) -> None:
    display, keypad = attached.display, attached.keypad_wiring
    controller = display.controller or "ssd1306?"
    place = (
        f"0x{display.address:02X}" if display.address else attached.config.display.interface.upper()
    )
    widgets.header(canvas, _("Parts found"))
    lines = (
        (_("Panel"), f"{controller.upper()}  {place}"),
        (_("Row GPIO"), " ".join(map(str, keypad.rows))),
        (_("Column GPIO"), " ".join(map(str, keypad.columns))),
    )
    for y, (name, value) in zip(widgets.BODY_LINES, lines, strict=True):
        widgets.row(canvas, y, name, value)
