"""Phrases into the player's language, through the gettext catalogues in locales/."""

import gettext
from functools import cache
from pathlib import Path

from pocket24.game.phrase import Phrase, Text

LOCALES = Path(__file__).parent / "locales"


def translate(text: Text, language: str) -> str:
    if isinstance(text, str):
        return text
    details = [translate(d, language) if isinstance(d, Phrase) else d for d in text.details]
    return _catalogue(language).gettext(text.english).format(*details)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation("pocket24", LOCALES, [language.replace("-", "_")])
