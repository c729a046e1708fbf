"""The console's languages. A new one is a line here and a catalogue in ui/locales."""

from typing import NamedTuple


class Language(NamedTuple):
    own_name: str
    english_name: str
    # Our own glyphs cover the Latin letters and their accents. Chinese comes from a font file.
    needs_chinese_font: bool = False


LANGUAGES = {
    "en": Language("English", "English"),
    "zh-Hans": Language("简体中文", "Simplified Chinese", needs_chinese_font=True),
    "zh-Hant": Language("繁體中文", "Traditional Chinese", needs_chinese_font=True),
}
