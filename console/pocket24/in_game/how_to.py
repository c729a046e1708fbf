"""The pages that teach the game."""

from functools import partial
from typing import NamedTuple

from pocket24.arithmetic.cards import TARGET, Card, Hand
from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solution import Solution
from pocket24.game.controls import pick_by_place
from pocket24.game.entry import Style
from pocket24.game.game import Game
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import new_round
from pocket24.in_game.try_out import TryOut
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move
from pocket24.scenes.navigation import go_to
from pocket24.scenes.pages import Doorway, Page
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.cards import CARDS_TOP, draw_hand
from pocket24.ui.sprite import WIDTH
from pocket24.ui.table import draw_piles


class _Example(NamedTuple):
    hand: Hand
    answer: str


_TYPING = _Example((1, 2, 3, 4), "(1+2+3)*4")
# No card is as low as 4, so a place can't be taken for a value.
_MERGING = _Example((5, 7, 8, 6), "(5+7-8)*6")


def basics(style: Style, target: int | None = TARGET) -> list[Page]:
    """With no `target`, only the keys are taught, and the aim is left to the mode's page."""
    hand, answer = _TYPING if style == "type" else _MERGING
    aim: Page = partial(_example, hand, _("Make 24. Use each card once"), f"{typeset(answer)} = 24")
    if target != TARGET:
        aim = partial(_text, _("Make {0}", target), _("Use each card once,\nwith + − × ÷."))
    keying: list[Page]
    if style == "type":
        meanings = _("[#] brackets, then send"), _("[*] delete; hold it to pause")
        keying = [partial(_keys, _("Type your sum"), meanings)]
    else:
        meanings = pick_by_place(len(hand)), _("[*] undo; hold it to pause")
        keying = [
            partial(_places, hand),
            partial(_keys, _("Card, sign, card: they merge"), meanings),
        ]

    def try_it() -> Move:
        return go_to(TryOut("help", new_round(_cards(hand), style), Solution(answer)))

    def invitation(canvas: Canvas) -> None:
        _example(hand, _("Want to try the keys?"), _("Press [1]. I will show you"), canvas)
        canvas.area("key_1", 0, CARDS_TOP, WIDTH, widgets.WORDED_LEGEND_Y - CARDS_TOP)

    keying.append(Doorway(invitation, Meaning("digit", "1"), try_it))
    if target is None:
        return keying
    stuck = _("No way to make {0}?\nPress [0], then [#].\nHold [*] to pause for a hint.", target)
    return [aim, *keying, partial(_text, _("Stuck?"), stuck)]


def rules_of(mode: type[Game]) -> Page:
    return partial(_text, mode.title, mode.how_to)


def _example(hand: Hand, title: Phrase, line: Text, canvas: Canvas) -> None:
    widgets.header(canvas, title)
    draw_hand(canvas, _cards(hand))
    widgets.caption(canvas, line)


def _places(hand: Hand, canvas: Canvas) -> None:
    widgets.header(canvas, _("Each card has its key"))
    draw_piles(canvas, new_round(_cards(hand), "merge"))


def _keys(title: Phrase, meanings: tuple[Phrase, Phrase], canvas: Canvas) -> None:
    widgets.header(canvas, title)
    lines: list[Text] = ["[A] +    [B] −    [C] ×    [D] ÷", *meanings]
    for y, line in zip(widgets.BODY_LINES, lines, strict=True):
        canvas.text(2, y, line)


def _text(title: Phrase, text: Phrase, canvas: Canvas) -> None:
    widgets.header(canvas, title)
    widgets.paragraph(canvas, text)


def _cards(hand: Hand) -> tuple[Card, ...]:
    return tuple(map(Card, hand, "♠♥♣♦"))
