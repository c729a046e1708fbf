"""The settings menu and the choice of language."""

from functools import partial

from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.records import Notice
from pocket24.game.settings import CHOICES
from pocket24.scenes.base import Next, Scene
from pocket24.scenes.dialogs import Confirm, Message
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.session import Session

ENTRY_TITLES = {"type": _("Type"), "merge": _("Merge")}
NO_FONT = Notice(_("No Chinese font"), _("To get one, run:\nsudo apt install\nxfonts-wqy"))

_OWN_NAMES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
_ENGLISH_NAMES = {
    "en": "English",
    "zh-Hans": "Simplified Chinese",
    "zh-Hant": "Traditional Chinese",
}


def cycle(session: Session, name: str) -> None:
    choices = list(CHOICES[name])
    following = choices.index(getattr(session.settings, name)) + 1
    session.change(name, choices[following % len(choices)])


def settings_menu(session: Session, back: Next) -> Scene:
    def stay() -> Scene:
        return menu

    def choice(label: Phrase, name: str, value: Text) -> Item:
        return Item(label, lambda: cycle(session, name), value)

    def items() -> list[Item]:
        now = session.settings
        brightness = "▮" * now.brightness + "▯" * (len(CHOICES["brightness"]) - now.brightness)
        return [
            Item(_("Language"), lambda: language_menu(session, stay), _OWN_NAMES[session.language]),
            choice(_("Entry"), "entry", ENTRY_TITLES[now.entry]),
            choice(_("Seconds a round"), "seconds", str(now.seconds)),
            choice(_("Solvable only"), "solvable_only", _on_or_off(now.solvable_only)),
            choice(_("Sound"), "sound", _on_or_off(now.sound)),
            choice(_("Brightness"), "brightness", brightness),
            choice(_("Player"), "profile", str(now.profile)),
            Item(_("Erase player {0}", now.profile), lambda: _confirm_erasing(session, stay)),
        ]

    menu: Menu = Menu(_("Settings"), items, back)
    return menu


def language_menu(session: Session, then: Next) -> Scene:
    has_font = session.typeface.has_chinese

    def choose(language: str) -> Scene:
        if language != "en" and not has_font:
            return Message(NO_FONT, lambda: menu)
        session.change("language", language)
        return then()

    names = _OWN_NAMES if has_font else _ENGLISH_NAMES
    items = [Item(name, partial(choose, language)) for language, name in names.items()]
    title = "Language  语言  語言" if has_font else "Language"
    cursor = list(names).index(session.language)
    menu: Menu = Menu(title, lambda: items, then, cursor=cursor, name="language")
    return menu


def _confirm_erasing(session: Session, back: Next) -> Scene:
    def erase() -> Scene:
        session.saves.erase_profile()
        return back()

    def last_chance() -> Scene:
        # Asked twice, because # both opens the question and answers it.
        items = [Item(_("No, keep it"), back), Item(_("Yes, erase it"), erase)]
        return Menu(_("Are you sure?"), lambda: items, back, name="confirm")

    title = _("Erase player {0}?", session.settings.profile)
    text = _("Their records and their saved game will be gone for good.")
    return Confirm(title, text, yes=last_chance, no=back)


def _on_or_off(on: bool) -> Phrase:
    return _("On") if on else _("Off")
