"""The pages that teach the game."""

from functools import partial
from typing import NamedTuple

from pocket24.arithmetic.cards import Card, Hand
from pocket24.game.entry import Style
from pocket24.game.modes.base import Game
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.remarks import PICK_BY_PLACE
from pocket24.scenes.pages import Page
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cards import draw_hand
from pocket24.ui.table import draw_key_of


class _Lesson(NamedTuple):
    hand: Hand
    answer: str
    presses: str


_TYPING = _Lesson((1, 2, 3, 4), "(1+2+3)×4", "#1A2A3#C4#")
# No card is as low as 4, so a place can't be taken for a value.
_MERGING = _Lesson((5, 7, 8, 6), "(5+7−8)×6", "1A2B3C4")


def basics(style: Style) -> list[Page]:
    hand, answer, presses = _TYPING if style == "type" else _MERGING
    keying: list[Page]
    if style == "type":
        meanings = _("[#] brackets, then send"), _("[*] delete, or pause")
        keying = [partial(_keys, _("Type your sum"), meanings)]
    else:
        meanings = PICK_BY_PLACE, _("[*] undo, or pause")
        keying = [
            partial(_places, hand),
            partial(_keys, _("Card, sign, card: they merge"), meanings),
        ]
    keycaps = "".join(f"[{key}]" for key in presses)
    stuck = _("Some hands can't make 24. Then press [0] and [#]. For a hint, pause with [*].")
    return [
        partial(_example, hand, _("Make 24. Use each card once"), f"{answer} = 24"),
        *keying,
        partial(_example, hand, _("For {0}, press", answer), keycaps),
        partial(_text, _("Stuck?"), stuck),
    ]


def rules_of(mode: type[Game]) -> Page:
    return partial(_text, mode.title, mode.how_to)


def _example(hand: Hand, title: Phrase, line: Text, canvas: Canvas) -> None:
    widgets.header(canvas, title)
    draw_hand(canvas, tuple(map(Card, hand, "♠♥♣♦")))
    widgets.caption(canvas, line)


def _places(hand: Hand, canvas: Canvas) -> None:
    _example(hand, _("Each card has its key"), "", canvas)
    for place in range(len(hand)):
        draw_key_of(canvas, place)


def _keys(title: Phrase, meanings: tuple[Phrase, Phrase], canvas: Canvas) -> None:
    widgets.header(canvas, title)
    lines: list[Text] = ["[A] +    [B] −    [C] ×    [D] ÷", *meanings]
    for y, line in zip(widgets.BODY_LINES, lines, strict=True):
        canvas.text(2, y, line)


def _text(title: Phrase, text: Phrase, canvas: Canvas) -> None:
    widgets.header(canvas, title)
    widgets.paragraph(canvas, text)
