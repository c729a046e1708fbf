"""Every screen, in every language, on the modelled panel."""

import gettext
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir, extract_from_file
from babel.messages.pofile import read_po

import pocket24
from pocket24 import sheet
from pocket24.game import technique_words
from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import _
from pocket24.ui.canvas import Canvas
from pocket24.ui.language import LOCALES
from pocket24.ui.typeface import Typeface
from support.chinese_font import FONT, needs_font
from support.layout import flaws
from support.tour import tour

LOCALE_NAMES = [code.replace("-", "_") for code in LANGUAGES if code != "en"]
PHRASES = {found[2] for found in extract_from_dir(Path(pocket24.__file__).parent)}
# The keypad can't submit an open bracket, and the other is for a fraction of eight characters.
BEYOND_THE_TOUR = {"A bracket is missing", "= {0}"}
# The techniques' titles and hints share one screen, and have a layout test of their own.
BEYOND_THE_TOUR |= {found[1] for found in extract_from_file("python", technique_words.__file__)}
# A worksheet's words are not the panel's.
BEYOND_THE_TOUR |= {found[2] for found in extract_from_dir(Path(sheet.__file__).parent)}


def catalogue(locale):
    with (LOCALES / locale / "LC_MESSAGES/pocket24.po").open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


def fields(text):
    return sorted((name, spec) for _text, name, spec, _c in Formatter().parse(text) if name)


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(code, marks=[needs_font] * language.needs_chinese_font)
        for code, language in LANGUAGES.items()
    ],
)
def test_no_screen_is_clipped_cramped_or_short_of_a_glyph(tmp_path, language):
    found = {}
    for name, player in tour(tmp_path, language):
        assert player.picture_is_right, name
        found[name] = list(flaws(player.canvas))
    assert len(found) > 100
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_tour_shows_every_phrase(tmp_path):
    shown = " ".join(" ".join(player.text.split()) for _name, player in tour(tmp_path, "en"))

    def is_shown(phrase):
        parts = (" ".join(part[0].split()) for part in Formatter().parse(phrase))
        return all(part in shown for part in parts)

    assert {phrase for phrase in PHRASES if not is_shown(phrase)} <= BEYOND_THE_TOUR


@pytest.mark.parametrize("locale", LOCALE_NAMES)
def test_a_catalogue_has_every_phrase_and_no_other(locale):
    translations = catalogue(locale)
    assert set(translations) == PHRASES
    for english, chinese in translations.items():
        assert chinese, english
        assert fields(chinese) == fields(english), english


@pytest.mark.parametrize("locale", LOCALE_NAMES)
def test_the_compiled_catalogue_is_current(locale):
    compiled = gettext.translation("pocket24", LOCALES, [locale])
    translations = catalogue(locale)
    assert {key: compiled.gettext(key) for key in translations} == translations, "Run: make locales"


@needs_font
@pytest.mark.parametrize("locale", LOCALE_NAMES)
def test_the_font_has_every_glyph(locale):
    typeface = Typeface(FONT)
    texts = (part[0] for text in catalogue(locale).values() for part in Formatter().parse(text))
    assert [text for text in texts if not typeface.can_draw(text.replace("\n", ""))] == []


@pytest.mark.parametrize(
    ("writings", "flaw"),
    [
        ([(100, 20, "Too far right")], "clipped at the side"),
        ([(0, 57, "Low")], "clipped at the bottom"),
        ([(0, 10, "Middle")], "straddles"),
        ([(0, 20, "\N{SNOWMAN}")], "lacks a glyph"),
        ([(0, 20, "Here"), (3, 22, "Here")], "touches"),
    ],
)
def test_the_layout_check_sees_each_kind_of_flaw(writings, flaw):
    canvas = Canvas(Typeface("/nowhere"))
    for x, y, text in writings:
        canvas.text(x, y, _(text))
    assert flaw in " ".join(flaws(canvas))
