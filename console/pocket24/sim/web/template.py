"""The page's HTML, with its words in every language."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pocket24.browser.words import page_words
from pocket24.game.languages import LANGUAGES
from pocket24.modes.learn.lessons import LESSONS
from pocket24.version import VERSION

PAGE = Path(__file__).parent / "page"


def page_html(template: Path = PAGE / "index.html", **values: object) -> str:
    """Another template may extend index.html. Its scripts and styles are in `folder`."""
    templates = Environment(
        loader=FileSystemLoader([template.parent, PAGE]), autoescape=True, undefined=StrictUndefined
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    shared = {
        "folder": "",
        "words": page_words(),
        "languages": LANGUAGES,
        "lessons": range(1, len(LESSONS) + 1),
        "version": VERSION,
    }
    return templates.get_template(template.name).render(shared | values)
