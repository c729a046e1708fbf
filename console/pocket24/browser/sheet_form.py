"""The page's form for a worksheet. Its fields are named as the flags of `pocket24 sheet` are."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from pocket24.browser.words import WORDS
from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import _
from pocket24.sheet.options import SheetError, SheetOptions, new_seed
from pocket24.sheet.page import sheet_html
from pocket24.ui.language import translate

_TEXTS = "title", "language", "site"


def outcome(query: str, site: str) -> dict[str, str]:
    """For the site, which `site` is the address of: the sheet's `html`, or a `refusal`."""
    try:
        return {"html": sheet_html(order_from(f"{urlencode({'site': site})}&{query}"))}
    except SheetError as error:
        return {"refusal": refusal(error, query)}


def order_from(query: str) -> SheetOptions:
    """A field that is left empty takes its default. Raises SheetError."""
    given: dict[str, Any] = {}
    for name, text in parse_qsl(query):
        if name in SheetOptions._fields and text.strip():
            given[name] = text if name in _TEXTS else _whole_number(name, text)
    order = SheetOptions(new_seed())._replace(**given)
    order.check()
    return order


def query_for(order: SheetOptions) -> str:
    fields = {name: int(v) if isinstance(v, bool) else v for name, v in order._asdict().items()}
    return urlencode({name: value for name, value in fields.items() if value is not None})


def refusal(error: SheetError, query: str) -> str:
    """In the language of the page that asked."""
    language = dict(parse_qsl(query)).get("page_language", "")
    return translate(error.phrase, language if language in LANGUAGES else "en")


def _whole_number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise SheetError(_("{0}: give a whole number.", WORDS.get(name, name))) from None
