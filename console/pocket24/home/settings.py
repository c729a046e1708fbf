"""The settings menu. Each setting that has a label appears in it by itself."""

from typing import Any

from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import Phrase, _
from pocket24.game.settings import SETTINGS, Setting
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import CostlyQuestion, Message
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import go_to, start_over
from pocket24.scenes.session import Session
from pocket24.scenes.setting_items import stepping_item


def settings_screen(session: Session) -> Scene:
    settings = [s for s in SETTINGS.values() if session.has_hardware or s.name != "brightness"]

    def items() -> list[Item]:
        language = LANGUAGES[session.language].own_name
        return [
            Item("language", _("Language"), go_to("language"), language),
            *(_item(session, s, s.label) for s in settings if s.label),
            Item("name", _("Name"), go_to("name"), session.settings.name),
            Item("players", _("Change player"), go_to("players")),
            Item("erase", _("Erase player"), lambda: go_to(_erase_question(session))),
            *_back_up(session),
            *_hardware_test(session),
        ]

    return Menu(_("Settings"), items, notes=lambda: [session.player_title])


def _item(session: Session, setting: Setting[Any], label: Phrase) -> Item:
    def remark() -> Phrase | None:
        waits = setting.per_game and session.saves.saved_games()
        return _("From your next game") if waits else None

    return stepping_item(session, setting, label, remark)


def _back_up(session: Session) -> list[Item]:
    back_up = session.back_up
    return [Item("back_up", _("Back up"), lambda: go_to(Message(back_up())))] if back_up else []


def _hardware_test(session: Session) -> list[Item]:
    test = session.hardware_test
    return [Item("hardware", _("Hardware test"), lambda: go_to(test()))] if test else []


def _erase_question(session: Session) -> Scene:
    def erase() -> Move:
        # The note comes first, so that no pulled plug leaves them to come back with a backup.
        trouble = session.note_erasure(session.settings.profile)
        session.saves.erase_player()
        return start_over(Message(trouble)) if trouble else start_over()

    text = _("Their name and records\ngo for good. Copies that\nyou keep still hold them.")
    return CostlyQuestion(_("Erase player?"), text, player=session.player_title, yes=erase)
