"""Menu items that change a setting."""

from collections.abc import Callable
from typing import Any

from pocket24.game.phrase import Phrase, _
from pocket24.game.settings import Setting
from pocket24.scenes.base import Move
from pocket24.scenes.dialogs import Digits
from pocket24.scenes.menu import Item
from pocket24.scenes.navigation import go_to
from pocket24.scenes.session import Session


def stepping_item(
    session: Session,
    setting: Setting[Any],
    label: Phrase,
    remark: Callable[[], Phrase | None] = lambda: None,
) -> Item:
    """Each press steps to the next choice, and shows the `remark`."""
    value = getattr(session.settings, setting.name)

    def step() -> Phrase | None:
        session.change(setting.name, setting.following(value))
        return remark()

    return Item(setting.name, label, step, setting.shown_as(value))


def number_item(session: Session, setting: Setting[int], label: Phrase) -> Item:
    """For a long range of whole numbers, which are typed."""
    value = str(getattr(session.settings, setting.name))
    lowest, highest = setting.choices[0], setting.choices[-1]

    def accept(digits: str) -> Move | Phrase:
        if not setting.accepts(int(digits)):
            return _("Only {0} to {1}", lowest, highest)
        session.change(setting.name, int(digits))
        return Move()

    def ask() -> Move:
        prompt = _("Type {0} to {1}", lowest, highest)
        # One digit more than fits, so that too large a number is explained and not cut short.
        length = len(str(highest)) + 1
        return go_to(Digits(label, prompt, offered=value, length=length, accept=accept))

    return Item(setting.name, label, ask, value)
