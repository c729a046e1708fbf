"""Pages to print, each one HTML file that loads nothing and runs no script.

Jinja2 and segno are imported on use: the handheld never needs the first, and seldom the second.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from pocket24.arithmetic.expression import typeset
from pocket24.assignment.code import spaced
from pocket24.game.phrase import Phrase, stopwatch_text
from pocket24.ui.language import translate

if TYPE_CHECKING:
    from jinja2 import Environment


def render(package: str, template: str, language: str, **values: object) -> str:
    """`package` holds templates/ and words.py. Values are escaped, and phrases translated."""
    return _environment(package, language).get_template(template).render(values)


def qr_svg(text: str) -> str:
    """An <svg> element, dark on white, that is as large as its style makes it."""
    import segno

    return str(segno.make_qr(text, error="m").svg_inline(omitsize=True, light="#fff", border=3))


@cache
def _environment(package: str, language: str) -> "Environment":
    from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("pocket24.sheet")]),
        autoescape=True,
        finalize=lambda value: translate(value, language) if isinstance(value, Phrase) else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    words = import_module(f"{package}.words").WORDS
    environment.globals.update(
        language=language, say=lambda name, *details: words[name]._replace(details=details)
    )
    environment.filters.update(
        qr_svg=qr_svg,
        spaced=spaced,
        typeset=typeset,
        clock=lambda seconds: stopwatch_text(seconds * 1000),
    )
    return environment
