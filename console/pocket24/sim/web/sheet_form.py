"""The page's form for a worksheet: its choices, and its query as an order and back."""

from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from pocket24.game.languages import LANGUAGES
from pocket24.modes.learn.lessons import LESSONS
from pocket24.sheet.options import SheetError, SheetOptions, new_seed
from pocket24.ui.language import translate


@cache
def form_choices() -> dict[str, object]:
    """Each language's own name, and the lessons' titles in it, by its tag."""
    return {
        "languages": {tag: language.own_name for tag, language in LANGUAGES.items()},
        "lessons": {tag: [translate(each.title, tag) for each in LESSONS] for tag in LANGUAGES},
    }


def order_from(query: str) -> SheetOptions:
    """A field that is left empty takes its default. Raises SheetError."""
    given: dict[str, Any] = {}
    for name, text in parse_qsl(query):
        if name in SheetOptions._fields and text.strip():
            given[name] = text if name in ("title", "language") else _whole_number(name, text)
    order = SheetOptions(new_seed())._replace(**given)
    order.check()
    return order


def query_for(order: SheetOptions) -> str:
    return urlencode({name: value for name, value in order._asdict().items() if value is not None})


def _whole_number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise SheetError(f"Give a whole number for the {name}.") from None
