"""From power-on to the main menu. Only the title is imported before the console is playable."""

from pocket24 import modes
from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import Text, _
from pocket24.home.no_font import NO_FONT
from pocket24.scenes.base import Move
from pocket24.scenes.dialogs import Message, Title
from pocket24.scenes.navigation import go_to, start_over
from pocket24.scenes.session import Session
from pocket24.ui.language import translate


def opening(session: Session, start: str | None, *, ask_who: bool, goes_on: bool = False) -> Move:
    """`start` names a mode, "ask" or "resume", and skips all that comes before it."""
    if start == "resume":
        from pocket24.home.resuming import resume_latest

        return resume_latest(session)
    if start in modes.NAMES:
        match = modes.load(start).match(session)
        return match.open_link() if goes_on else match.start()
    if start:
        return start_over(start)
    title = go_to(Title(_prompts(session), lambda: _after_the_title(session, ask_who)))
    notice = session.saves.take_notice() or (NO_FONT if session.lacks_font else None)
    return go_to(Message(notice, title)) if notice else title


def _prompts(session: Session) -> list[Text]:
    """Until a language is chosen, in Chinese as well, if there is a font for it."""
    if session.settings.language or not session.typeface.has_chinese:
        return [_("Press any key")]
    chinese = next(code for code, language in LANGUAGES.items() if language.needs_chinese_font)
    return [_("Press any key"), translate(_("Press any key"), chinese)]


def _after_the_title(session: Session, ask_who: bool) -> Move:
    from pocket24.home.language import language_screen
    from pocket24.home.players import who_is_playing
    from pocket24.home.resuming import offer_to_resume

    def welcome() -> Move:
        if ask_who and len(session.saves.players_in_use()) > 1:
            return go_to(who_is_playing(session))
        return offer_to_resume(session)

    return welcome() if session.settings.language else go_to(language_screen(session, welcome))
