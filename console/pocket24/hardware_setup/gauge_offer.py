"""The hardware test's menu, which looks for a battery's gauge and offers one that answers."""

from collections.abc import Sequence
from functools import partial

from pocket24.game.battery import BatteryWatch
from pocket24.game.phrase import Text, _
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.scenes.base import Move
from pocket24.scenes.dialogs import Question
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import go_to
from pocket24.scenes.session import Session

_SHOP_NAMES = {"pisugar3": "PiSugar 3", "max17040": "MAX17040"}


class MenuWithGaugeOffer(Menu):
    def __init__(
        self, title: Text, items: Sequence[Item], session: Session, attached: AttachedHardware
    ) -> None:
        self._session, self._attached = session, attached
        self._is_settled = attached.is_set_in_config("battery.gauge")
        super().__init__(title, lambda: [*items, *self._battery_items()])
        session.battery.wants_search = not self._is_settled

    def tick(self, now: int) -> Move | None:
        battery = self._session.battery
        found, battery.found = battery.found, None
        if found is None or found == battery.gauge:
            return None
        text = _("Show its charge, and\nswitch off when it is empty?")
        use = partial(self._use, found)
        return go_to(Question(_("Battery found"), text, player=_SHOP_NAMES[found], yes=use))

    def _battery_items(self) -> list[Item]:
        if self._is_settled or not self._session.battery.gauge:
            return []
        return [Item("forget_battery", _("Forget the battery"), partial(self._use, "none"))]

    def _use(self, gauge: str) -> Move:
        self._attached.learn(gauge=gauge)
        self._session.battery = BatteryWatch(gauge)
        return Move()
