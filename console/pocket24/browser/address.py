"""What the address of the site asks for, after its #. What makes no sense is left out."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl

from pocket24 import modes
from pocket24.core.opening import Options
from pocket24.game.entry import STYLE_TITLES
from pocket24.game.languages import LANGUAGES
from pocket24.game.settings import PLAYERS, SETTINGS


def asked_by(fragment: str, options: Options) -> Options:
    given = {name.lower(): text.strip() for name, text in parse_qsl(fragment.removeprefix("#"))}
    code = given.get("code")

    def one_of(name: str, choices: Iterable[object]) -> str | None:
        return {str(each).lower(): str(each) for each in choices}.get(given.get(name, "").lower())

    start = one_of("start", (*modes.NAMES, "ask", "resume"))
    return replace(
        options,
        start=start or ("homework" if code else None),
        goes_on=True,
        code=code,
        sheet_version=_number(given.get("version")),
        seed=_number(given.get("seed")),
        entry=one_of("entry", STYLE_TITLES),
        language=one_of("language", LANGUAGES),
        player=_number(one_of("player", PLAYERS)),
        seats=_number(one_of("seats", SETTINGS["seats"].choices)),
    )


def _number(text: str | None) -> int | None:
    with suppress(ValueError):
        return int(text or "")
    return None
