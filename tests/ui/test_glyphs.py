"""What must be told apart on glass 22 mm wide."""

from itertools import combinations

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pocket24.config import KEYS
from pocket24.system_font import system_typeface
from pocket24.ui import font
from pocket24.ui.sprite import WIDTH
from pocket24.ui.typeface import Typeface
from support.player import new_game

TYPEFACE = Typeface()


def pixels_apart(one, other):
    """At the alignment where they are most alike."""
    shifts = range(3)
    return min((one.at(a, 0) ^ other.at(b, 0)).bit_count() for a in shifts for b in shifts)


@pytest.mark.parametrize(
    ("glyphs", "characters", "fewest"), [(font.TEXT, "+−×÷=", 4), (font.KEYS, KEYS, 4)]
)
def test_no_two_signs_or_keycaps_are_nearly_alike(glyphs, characters, fewest):
    pairs = combinations(characters, 2)
    assert [p for p in pairs if pixels_apart(*map(glyphs.glyph, p)) < fewest] == []


@pytest.mark.parametrize(
    ("glyphs", "pair", "fewest"), [(font.TEXT, "+÷", 9), (font.KEYS, "*#", 25)]
)
def test_the_pairs_that_a_slip_would_cost_most_are_far_apart(glyphs, pair, fewest):
    assert pixels_apart(*map(glyphs.glyph, pair)) >= fewest


@pytest.mark.parametrize(("word", "bare"), [("résous", "resous"), ("Ça à ô ü ñ", "Ca a o u n")])
def test_an_accented_letter_is_our_own_and_no_wider(word, bare):
    assert TYPEFACE.can_draw(word)
    assert TYPEFACE.line(word).width == TYPEFACE.line(bare).width
    assert TYPEFACE.line(word).bits != TYPEFACE.line(bare).bits


def test_a_letter_that_we_lack_is_not_taken_from_the_chinese_font(player):
    assert not player.switch_on().canvas.typeface.can_draw("Ж")


@pytest.mark.parametrize(("entry", "slip"), [("type", "1#"), ("merge", "9")])
def test_a_remark_leaves_the_target_in_sight(player, entry, slip):
    player.resume(new_game("practice", target=100, entry=entry))
    player.tap(slip)
    assert player.shows("= 100?")


def test_a_remark_leaves_the_time_bar_whole(player):
    def bar():
        return [column & 0b0110_0000 for column in player.canvas.frame()[WIDTH : 2 * WIDTH]]

    whole = player.switch_on("classic") and bar()
    player.tap("1#")
    assert (player.verdict, bar()) == ("wrong_cards", whole)


def test_a_character_that_overhangs_its_square_loses_no_stroke(tmp_path):
    """As those of the outline fonts of Windows and macOS do."""
    pen = TTGlyphPen(None)
    for bottom in 1, 10:  # Two bars. The upper one lies above the square.
        corners = [(1, bottom), (1, bottom + 1), (9, bottom + 1), (9, bottom)]
        pen.moveTo((100, bottom * 100))
        for x, y in corners[1:]:
            pen.lineTo((x * 100, y * 100))
        pen.closePath()
    builder = FontBuilder(1200)
    builder.setupGlyphOrder([".notdef", "two"])
    builder.setupCharacterMap({ord("二"): "two"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "two": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1200, 0), "two": (1200, 100)})
    builder.setupHorizontalHeader(ascent=1200, descent=0)
    builder.save(tmp_path / "outline.ttf")
    assert system_typeface(str(tmp_path / "outline.ttf")).line("二").bits.bit_count() == 16
