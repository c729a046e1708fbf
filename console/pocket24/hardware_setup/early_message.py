"""Why there is no game yet, in the language that the saves name."""

from pathlib import Path
from unicodedata import normalize

from pocket24.config import Config
from pocket24.game.languages import LANGUAGES
from pocket24.game.notice import Notice
from pocket24.store.files import FILE_NAME
from pocket24.store.summary import saved_language
from pocket24.system_font import system_typeface
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import HEIGHT, WIDTH

_BODY_TOP = 16


def early_message(notice: Notice, config: Config, state_dir: Path) -> Canvas:
    """One screen, as no key can turn a page. A text that is too long is cut short."""
    typeface, language = system_typeface(config.font.path), saved_language(state_dir / FILE_NAME)
    if LANGUAGES[language].needs_chinese_font and not typeface.has_chinese:
        language = "en"
    canvas = Canvas(typeface, language)
    widgets.header(canvas, notice.title)
    text = "".join(
        c if typeface.can_draw(c) else normalize("NFKC", c) for c in canvas.words(notice.text)
    )
    lines = [line for line in typeface.wrap(text, WIDTH - 6) if line]
    most, pitch = (4, 12) if typeface.is_tall(text) else (5, 9 if len(lines) > 4 else 11)
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1]}…"]
    top = (_BODY_TOP + HEIGHT - pitch * len(lines)) // 2 - (pitch == 9)
    for index, line in enumerate(lines):
        canvas.text(widgets.CENTRE, top + pitch * index, line, "centre")
    return canvas
