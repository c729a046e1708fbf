"""Every screen, in every language."""

import gettext
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import pocket24
from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import _
from pocket24.system_font import system_typeface
from pocket24.ui.canvas import Canvas
from pocket24.ui.language import LOCALES
from pocket24.ui.typeface import Typeface
from support.chinese_font import FONT, needs_font
from support.layout import flaws
from support.tour import tour

LOCALE_NAMES = [code.replace("-", "_") for code in LANGUAGES if code != "en"]
SOURCES = {(found[0], found[2]) for found in extract_from_dir(Path(pocket24.__file__).parent)}
PHRASES = {phrase for _file, phrase in SOURCES}
# These words are for paper or for a page. The techniques' have a layout test of their own.
ELSEWHERE = (
    "browser/",
    "config/",
    "daemon.py",
    "assignment/",
    "classroom/",
    "sd_image/drive_config.py",
    "sheet/",
    "core/description.py",
    "game/technique_words.py",
    "store/backup.py",
)
FOR_THE_PANEL = {phrase for file, phrase in SOURCES if not file.startswith(ELSEWHERE)}
BEYOND_THE_TOUR = {
    "A bracket is missing",
    "= {0}",  # For a fraction of eight characters.
    "Add Chinese to this\ncomputer's languages,\nor set font.path.",  # Not on Linux.
}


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
def test_the_tour_shows_every_phrase_and_none_is_clipped_or_cramped(tmp_path, language):
    found, texts = {}, []
    for name, player in tour(tmp_path, language):
        assert not player.on_board or player.picture_is_right, name
        found[name] = list(flaws(player.canvas))
        texts.append(player.text)
    assert len(found) > 100
    assert {name: faults for name, faults in found.items() if faults} == {}
    assert language != "en" or never_shown(texts) == set()


def never_shown(texts):
    shown = " ".join(" ".join(texts).split())

    def is_shown(phrase):
        parts = (" ".join(part[0].split()) for part in Formatter().parse(phrase))
        return all(part in shown for part in parts)

    return {phrase for phrase in FOR_THE_PANEL - BEYOND_THE_TOUR if not is_shown(phrase)}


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
    typeface = system_typeface(FONT)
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
    canvas = Canvas(Typeface())
    for x, y, text in writings:
        canvas.text(x, y, _(text))
    assert flaw in " ".join(flaws(canvas))
