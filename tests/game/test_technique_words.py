from fractions import Fraction

import pytest

from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.techniques import Method, Technique, method_of
from pocket24.game.technique_words import TITLES, hint_for
from pocket24.system_font import system_typeface
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH
from support.chinese_font import FONT, needs_font


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("(3+5)*(1+2)", "Look for 3 × 8"),
        ("4*7-3-1", "Go over, then subtract.\nLook for 28 − 4."),
        ("8/(3-8/3)", "Use a fraction.\nLook for 1/3."),
    ],
)
def test_a_hint_says_what_to_look_for(text, hint):
    assert Canvas(system_typeface(FONT)).words(hint_for(method_of(Solution(text)))) == hint


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(name, marks=needs_font) for name in ("zh-Hans", "zh-Hant"))]
)
def test_every_title_and_hint_fits_the_panel(language):
    canvas = Canvas(system_typeface(FONT), language)
    for technique in Technique:
        title = canvas.words(TITLES[technique])
        hint = canvas.words(hint_for(Method((technique,), (Fraction(144), "-", Fraction(120)))))
        assert canvas.width_of(title) <= WIDTH * 2 / 3, title
        assert canvas.typeface.wrap(hint, WIDTH) == hint.splitlines()
        assert canvas.typeface.can_draw(title + hint)
