"""The pages that teach the game."""

from functools import partial

from pocket24.game.cards import Card
from pocket24.game.entry import Style
from pocket24.game.modes.base import Game
from pocket24.game.phrase import Phrase, Text, _
from pocket24.scenes.pages import Page
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cards import draw_hand

_EXAMPLE = tuple(map(Card, (1, 2, 3, 4), "♠♥♣♦"))
_SUM = "(1+2+3)×4"


def basics(style: Style) -> list[Page]:
    goal = partial(_example, _("Make 24. Use each card once"), f"{_SUM} = 24")
    stuck = _("Some hands can't make 24. Then press [0] and [#]. For a hint, pause with [*].")
    if style == "type":
        keys = _("[#] brackets, then send"), _("[*] delete, or pause")
        title, presses = _("Type your sum"), "#1A2A3#C4#"
    else:
        keys = _("[1] to [4] pick a card"), _("[*] undo, or pause")
        title, presses = _("Card, sign, card: they merge"), "1A2A3C4"
    return [
        goal,
        partial(_keys, title, keys),
        partial(_example, _("For {0}, press", _SUM), "".join(f"[{key}]" for key in presses)),
        partial(_text, _("Stuck?"), stuck),
    ]


def rules_of(mode: type[Game]) -> Page:
    return partial(_text, mode.title, mode.how_to)


def _example(title: Phrase, line: Text, canvas: Canvas) -> None:
    widgets.header(canvas, title)
    draw_hand(canvas, _EXAMPLE)
    widgets.caption(canvas, line)


def _keys(title: Phrase, meanings: tuple[Phrase, Phrase], canvas: Canvas) -> None:
    widgets.header(canvas, title)
    lines: list[Text] = ["[A] +    [B] −    [C] ×    [D] ÷", *meanings]
    for y, line in zip(widgets.BODY_LINES, lines, strict=True):
        canvas.text(2, y, line)


def _text(title: Phrase, text: Phrase, canvas: Canvas) -> None:
    widgets.header(canvas, title)
    widgets.paragraph(canvas, text)
